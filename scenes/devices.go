package scenes

import (
	"io/fs"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// devices reads a desktop's mouse and keyboard.
type devices struct {
	repeating ebiten.Key
	repeatAt  time.Time
}

func (d *devices) read(mac bool, density float64) ui.Input {
	x, y := ebiten.CursorPosition()
	across, wheel := ebiten.Wheel()
	in := ui.Input{Pointer: canvas.Pt(float64(x), float64(y)), Wheel: min(max(wheel, -5), 5), Keys: d.typed()}
	for i, b := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		in.Down[i], in.Pressed[i] = ebiten.IsMouseButtonPressed(b), inpututil.IsMouseButtonJustPressed(b)
	}
	if mac { // where a step of the wheel is ten pixels of the trackpad
		in.AsOnAMac(canvas.Pt(across, wheel).Mul(10), held(ebiten.KeyControlLeft, ebiten.KeyControlRight), held(ebiten.KeyMetaLeft, ebiten.KeyMetaRight))
		in.Pan = in.Pan.Mul(density)
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		entries, _ := fs.ReadDir(dropped, ".") // what cannot be listed cannot be opened
		for _, entry := range entries {
			if file, ok := entry.(ebiten.AbsPather); ok {
				in.Dropped = append(in.Dropped, file.AbsPath())
			}
		}
	}
	return in
}

// typed returns the characters typed and the names of the keys pressed.
// Characters repeat by themselves; keys have to be repeated here.
func (d *devices) typed() (names []string) {
	for _, r := range ebiten.AppendInputChars(nil) {
		names = append(names, string(r))
	}
	keys, now := inpututil.AppendJustPressedKeys(nil), time.Now()
	if n := len(keys); n > 0 {
		d.repeating, d.repeatAt = keys[n-1], now.Add(450*time.Millisecond)
	} else if ebiten.IsKeyPressed(d.repeating) && now.After(d.repeatAt) {
		keys, d.repeatAt = append(keys, d.repeating), now.Add(40*time.Millisecond)
	}
	ctrl := held(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight) && !held(ebiten.KeyAltRight)
	for _, key := range keys {
		stroke := ui.Keystroke{Code: key.String(), Letter: ebiten.KeyName(key), Ctrl: ctrl, Shift: held(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)}
		names = append(names, stroke.Names()...)
	}
	return names
}

// held counts keys that have just come up, since a quick chord is over within one frame.
func held(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(k ebiten.Key) bool { return ebiten.IsKeyPressed(k) || inpututil.IsKeyJustReleased(k) })
}
