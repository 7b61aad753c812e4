package ui

import (
	"time"

	"searchlab/scenes/internal/canvas"
)

const (
	tipDelay        = 450 * time.Millisecond // how long the pointer rests before a tip shows
	noTipUntilMoved = -time.Hour             // a time of rest that is far from that
)

// Tip explains a widget once the pointer has rested on it.
func (u *UI) Tip(r canvas.Rect, text string) {
	if text != "" && u.Hover(r) && u.resting > tipDelay {
		u.Note(r, text)
	}
}

// Note is a Tip that shows at once.
func (u *UI) Note(r canvas.Rect, text string) { u.tip, u.tipFor = text, r }

func (u *UI) drawTip() {
	const widest, padX, padY = 440, 10, 5
	if u.tip == "" {
		return
	}

	style := canvas.Font(canvas.LabelText, u.Background)
	lines := u.Wrap(u.Spell(u.tip), style, min(widest, u.Screen.W-4*padX))
	width := 0.0
	for _, line := range lines {
		width = max(width, u.Width(line, style))
	}
	height := float64(len(lines)) * style.Leading()

	r := u.beside(u.tipFor, width+2*padX, height+2*padY)
	u.Fill(r, canvas.RowCorner, u.Text)
	r = r.Inset(padX, padY)
	for _, line := range lines {
		u.Write(r.CutTop(style.Leading()), canvas.Left, style, line)
	}
}
