package hometab

import (
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
)

const motto = "See how a computer finds its way. Then try to beat it."

// drawFrontPage draws the doors before the menus, so that Tab comes to Play first.
func (s *home) drawFrontPage(r canvas.Rect) {
	u := s.shell.UI()
	switch {
	case gamekit.Sideways(u):
		s.layOutSideways(r)
	case u.Narrow() || r.H > r.W:
		s.layOutUpright(r)
	default:
		s.layOutWide(r)
	}
}

// layOutWide is for a desktop: the name and the doors, beside the board.
func (s *home) layOutWide(r canvas.Rect) {
	const widest, tallest, menusWidth = 1180.0, 680.0, 270.0
	u := s.shell.UI()
	menus := r.CutTop(gamekit.ButtonHeight)
	r.CutTop(canvas.Margin)

	r = r.Centre().Around(min(r.W*0.96, widest), min(r.H, tallest))
	left := r.CutLeft(max(r.W*0.375, 300))
	r.CutLeft(r.W * 0.08)

	height := left.H
	drawName(u, left.CutTop(height*0.1))
	mottoStyle := canvas.Font(min(height/32, canvas.TitleText), u.Dim)
	u.Paragraph(left.CutTop(height*0.15), canvas.Left, mottoStyle, motto)
	left.CutTop(height * 0.02)
	left.CutBottom(height * 0.03)
	s.drawDoors(left, height/48)

	s.board.draw(r)
	gamekit.Buttons(u, menus.CutRight(menusWidth), s.shell.Menus()...)
}

// layOutUpright is for a phone: the board goes between the name and the doors.
func (s *home) layOutUpright(r canvas.Rect) {
	const leastDoorsHeight, mostDoorsHeight = 268.0, 380.0
	u := s.shell.UI()
	top := r.CutTop(gamekit.ButtonHeight)
	menu := top.CutRight(gamekit.ButtonHeight + canvas.Gap)

	drawName(u, top.Inset(canvas.TightGap, canvas.TightGap))
	u.Paragraph(r.CutTop(r.H*0.055), canvas.Centre, canvas.Font(canvas.LabelText, u.Dim), motto)
	s.drawDoors(r.CutBottom(canvas.Clamp(r.H*0.46, leastDoorsHeight, mostDoorsHeight)), 6)

	r.CutBottom(canvas.Gap)
	s.board.draw(r)
	gamekit.Button(u, menu, gamekit.MenuButton(s.shell.Menus))
}

// layOutSideways is for a phone on its side, and for very large text.
func (s *home) layOutSideways(r canvas.Rect) {
	u := s.shell.UI()
	left := r.CutLeft(r.W * 0.48)
	r.CutLeft(canvas.Margin)

	drawName(u, left.CutTop(gamekit.ButtonHeight).Inset(canvas.TightGap, canvas.TightGap))
	left.CutTop(canvas.Gap)
	s.drawDoors(left, 6)

	top := r.CutTop(gamekit.ButtonHeight)
	menu := top.CutRight(gamekit.ButtonHeight + canvas.Gap)
	u.Paragraph(top.Inset(canvas.TightGap, 0), canvas.Left, canvas.Font(canvas.LabelText, u.Dim), motto)
	r.CutTop(canvas.TightGap)
	s.board.draw(r)
	gamekit.Button(u, menu, gamekit.MenuButton(s.shell.Menus))
}

// drawName draws the logo and the name, as large as a rectangle's height allows.
func drawName(u *ui.UI, r canvas.Rect) {
	logo := r.CutLeft(r.H * 0.86)
	castview.Draw(u.Canvas, logo.Centre(), logo.W/2, "", castview.Pose{Facing: canvas.Pt(1, 0)})
	r.CutLeft(r.H * 0.22)
	u.Squeeze(r, canvas.Left, canvas.Font(r.H*0.74, u.Text).In(canvas.Bold), "Searchlab")
}
