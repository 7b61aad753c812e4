package hometab

import (
	"time"

	"searchlab/game/grid"
	"searchlab/game/stroll"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

const (
	turnTime     = 280 * time.Millisecond
	thinkingTime = 800 * time.Millisecond // the agent stands while its search spreads and its plan unrolls
	patience     = 2 * time.Minute        // left alone for this long, the agent rests, and so does the window
)

// A liveBoard plays a stroll in real time, and lets the user draw on it.
type liveBoard struct {
	shell tab.Shell
	*stroll.Stroll

	sinceTurn   time.Duration
	sinceSearch time.Duration
	sinceUser   time.Duration // since the pointer moved or a key was pressed
	searches    int           // as many as have been shown
	wasCut      bool          // a wall of the user's is why it made its plan

	eaten   grid.Cell                   // the last pellet
	drawnAt map[grid.Cell]time.Duration // when each wall was drawn
	erasing bool                        // the drag began on a drawn wall
}

func newLiveBoard(shell tab.Shell) liveBoard {
	return liveBoard{
		shell:   shell,
		Stroll:  stroll.New(1),
		eaten:   grid.Nowhere,
		drawnAt: map[grid.Cell]time.Duration{},
	}
}

// update lets time pass. With less motion the agent stands and only plans, so time passes only to free it.
func (b *liveBoard) update() {
	u := b.shell.UI()
	if u.Key(" ") && !b.ShutIn() {
		b.drawWall(b.Plan[(len(b.Plan)-1)/2])
	}

	b.sinceUser += u.In.Elapsed
	if u.Moved != (canvas.Point{}) || len(u.In.Keys) > 0 || u.In.Pressed[ui.Primary] {
		b.sinceUser = 0
	}
	b.noticeSearch()
	b.sinceSearch += u.In.Elapsed
	b.sinceTurn += u.In.Elapsed

	isResting := b.sinceUser > patience && b.sinceTurn >= turnTime && !b.isThinking()
	if (u.Still || isResting) && !b.ShutIn() {
		return
	}
	u.Wake()
	if b.sinceTurn >= turnTime && !b.isThinking() {
		b.takeTurn()
	}
}

func (b *liveBoard) takeTurn() {
	b.sinceTurn = 0
	if b.Turn() {
		b.eaten = b.At
	}
	if b.noticeSearch() {
		b.wasCut = false
	}
}

// noticeSearch begins to show a search, if there has been a new one.
func (b *liveBoard) noticeSearch() (isNew bool) {
	isNew = b.searches != b.Searches
	if isNew {
		b.searches = b.Searches
		b.sinceSearch = 0
	}
	return isNew
}

func (b *liveBoard) isThinking() bool { return b.progress(b.sinceSearch, thinkingTime) < 1 }

// progress returns how far a movement has come, from 0 to 1. With less motion it is over at once.
func (b *liveBoard) progress(elapsed, whole time.Duration) float64 {
	if b.shell.UI().Still {
		return 1
	}
	return min(float64(elapsed)/float64(whole), 1)
}

// answerPointer draws or erases along a drag.
func (b *liveBoard) answerPointer(board mazeview.Board, area canvas.Rect) {
	u := b.shell.UI()
	isRightDrag := u.Drag(area, ui.Secondary)
	if !u.Drag(area, ui.Primary) && !isRightDrag {
		return
	}
	u.TakeSwipe()

	x, y := board.Locate(u.In.Pointer)
	fromX, fromY := board.Locate(u.In.Pointer.Sub(u.Moved))
	if u.Press(area, ui.Primary) || u.Press(area, ui.Secondary) {
		fromX, fromY = x, y
		b.erasing = isRightDrag || b.Walls[b.Maze.At(x, y)] > 0
	}

	for cell := range b.Maze.Line(fromX, fromY, x, y) {
		if b.erasing {
			b.Erase(cell)
		} else {
			b.drawWall(cell)
		}
	}
	b.noticeSearch()
}

func (b *liveBoard) drawWall(cell grid.Cell) {
	if !b.Draw(cell) {
		return
	}
	b.drawnAt[cell] = b.shell.UI().Now
	b.shell.Sound(host.DropSound)
	if b.noticeSearch() {
		b.wasCut = true
	}
}
