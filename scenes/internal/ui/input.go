package ui

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"searchlab/scenes/internal/canvas"
)

// Input is what the user did since the last frame.
type Input struct {
	Pointer canvas.Point
	Down    [3]bool      // by Button
	Pressed [3]bool      // a quick click is Pressed without ever being Down
	Wheel   float64      // notches, away from the user
	Pan     canvas.Point // how far two fingers have slid
	Fingers []canvas.Point
	Swiping bool // the Primary button is a finger that has moved; see also [UI.SwipeByMouse]
	// Keys holds typed characters, and the names of Keystrokes, in order.
	Keys    []string
	Retyped *string  // the whole text of the field, from a phone's keyboard
	Dropped []string // paths, or links
	Elapsed time.Duration

	LostFocus bool // the user has turned to another window, or the page was hidden

	// Patience is how long the frame may wait for background work. A person has none. A script that must
	// take the same course on every machine has plenty.
	Patience time.Duration
}

// A Button is a mouse button.
type Button int

const (
	Primary Button = iota
	Secondary
	Middle
)

// A Keystroke is a key going down.
type Keystroke struct {
	Code        string // its place on a US keyboard, such as W, Digit1 or ArrowLeft
	Letter      string // what the user's own layout has there
	Ctrl, Shift bool
}

// Names returns what Input.Keys calls a keystroke, such as Home or Ctrl+Z.
// A key that types is named for its place: @w is where W is on a US keyboard.
// If it has no Latin letter, it also stands in for the US one, as ~w.
func (k Keystroke) Names() []string {
	prefix := ""
	if k.Ctrl {
		prefix = "Ctrl+"
	}
	if k.Shift {
		prefix += "Shift+"
	}

	switch code := strings.TrimPrefix(k.Code, "Arrow"); code {
	case "Left", "Right", "Up", "Down", "Tab":
		return []string{prefix + code}
	case "Enter", "NumpadEnter", "Escape", "Backspace", "Delete", "Home", "End", "PageUp", "PageDown", "F5", "F11":
		return []string{strings.TrimPrefix(code, "Numpad")}
	}

	us := usCharacter(k.Code)
	isDigit := strings.HasPrefix(k.Code, "Digit")
	isLatin := len(k.Letter) == 1
	switch {
	case k.Ctrl && isLatin && !isDigit:
		return []string{prefix + strings.ToUpper(k.Letter)}
	case us == "":
		return nil
	case k.Ctrl:
		return []string{prefix + strings.ToUpper(us)}
	case utf8.RuneCountInString(k.Letter) == 1 && !isLatin:
		return []string{"@" + us, "~" + us}
	}
	return []string{"@" + us}
}

// usCharacter returns what a key types on a US keyboard, or nothing if no shortcut uses it.
func usCharacter(code string) string {
	if name := strings.TrimPrefix(code, "Digit"); len(name) == 1 {
		return strings.ToLower(name)
	}
	signs := map[string]string{
		"Comma":        ",",
		"Period":       ".",
		"BracketLeft":  "[",
		"BracketRight": "]",
		"Minus":        "-",
		"Equal":        "=",
	}
	return signs[code]
}

// useUpScrolling keeps the wheel and the fingers from moving anything else in this frame.
func (in *Input) useUpScrolling() { in.Wheel, in.Pan = 0, canvas.Point{} }

// Key reports whether any of some keys was pressed, and uses it up.
// It is deaf while a field is being typed in.
func (u *UI) Key(names ...string) bool { return u.edit == nil && u.onTop() && u.take(names...) }

// take is Key for any layer, and even while a field is being typed in.
func (u *UI) take(names ...string) bool {
	i := slices.IndexFunc(u.In.Keys, func(key string) bool {
		return slices.Contains(names, strings.TrimPrefix(key, "~"))
	})
	if i >= 0 {
		u.In.Keys = slices.Concat(u.In.Keys[:i], u.In.Keys[i+1:])
	}
	return i >= 0
}

// Send presses a key on the next frame.
func (u *UI) Send(key string) {
	u.sent = append(u.sent, key)
	u.Wake()
}

// Spell names the keys in a text as this keyboard does.
func (u *UI) Spell(text string) string {
	if u.Mac {
		return strings.NewReplacer("Ctrl+", "⌘", "Wheel", "⌘ scroll", "Middle drag", "Scroll").Replace(text)
	}
	return text
}

// AsOnAMac follows a Mac's habits: Control makes a click a right one, and scrolling pans
// unless a modifier makes it zoom. The scroll is in pixels, since a trackpad has no notches.
func (in *Input) AsOnAMac(scroll canvas.Point, control, command bool) {
	if control && !in.Down[Secondary] {
		in.Down[Primary], in.Down[Secondary] = false, in.Down[Primary]
		in.Pressed[Primary], in.Pressed[Secondary] = false, in.Pressed[Primary]
	}

	const pixelsPerNotch = 50
	in.Wheel, in.Pan = 0, scroll
	if control || command {
		in.Wheel, in.Pan = scroll.Y/pixelsPerNotch, canvas.Point{}
	}
}
