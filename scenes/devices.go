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
	const mostNotches = 5
	x, y := ebiten.CursorPosition()
	across, wheel := ebiten.Wheel()
	in := ui.Input{
		Pointer: canvas.Pt(float64(x), float64(y)),
		Wheel:   min(max(wheel, -mostNotches), mostNotches),
		Keys:    d.typed(),
		Dropped: droppedFiles(),
	}

	buttons := []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle}
	for i, button := range buttons {
		in.Down[i] = ebiten.IsMouseButtonPressed(button)
		in.Pressed[i] = inpututil.IsMouseButtonJustPressed(button)
	}

	if mac {
		const pixelsPerNotch = 10 // of the trackpad
		in.AsOnAMac(canvas.Pt(across, wheel).Mul(pixelsPerNotch), controlHeld(), commandHeld())
		in.Pan = in.Pan.Mul(density)
	}
	return in
}

func droppedFiles() (paths []string) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}

	entries, _ := fs.ReadDir(dropped, ".") // what cannot be listed cannot be opened
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}

// typed returns the characters typed and the names of the keys pressed.
func (d *devices) typed() (names []string) {
	for _, r := range ebiten.AppendInputChars(nil) {
		names = append(names, string(r))
	}

	ctrl := (controlHeld() || commandHeld()) && !held(ebiten.KeyAltRight) // Windows reports AltGr as both
	shift := held(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)
	for _, key := range d.pressedKeys() {
		stroke := ui.Keystroke{Code: key.String(), Letter: ebiten.KeyName(key), Ctrl: ctrl, Shift: shift}
		names = append(names, stroke.Names()...)
	}
	return names
}

// pressedKeys repeats a key that is held down. Characters repeat by themselves, but keys do not.
func (d *devices) pressedKeys() []ebiten.Key {
	const firstRepeat, laterRepeats = 450 * time.Millisecond, 40 * time.Millisecond
	keys, now := inpututil.AppendJustPressedKeys(nil), time.Now()

	if len(keys) > 0 {
		d.repeating = keys[len(keys)-1]
		d.repeatAt = now.Add(firstRepeat)
	} else if ebiten.IsKeyPressed(d.repeating) && now.After(d.repeatAt) {
		keys = append(keys, d.repeating)
		d.repeatAt = now.Add(laterRepeats)
	}
	return keys
}

func controlHeld() bool { return held(ebiten.KeyControlLeft, ebiten.KeyControlRight) }
func commandHeld() bool { return held(ebiten.KeyMetaLeft, ebiten.KeyMetaRight) }

// held counts keys that have just come up, since a quick chord is over within one frame.
func held(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(key ebiten.Key) bool {
		return ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key)
	})
}
