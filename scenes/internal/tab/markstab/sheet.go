package markstab

import (
	"searchlab/game/config"
	"searchlab/scenes/internal/view/faultview"
	"searchlab/scenes/internal/worksheet"
)

// A sheet is a class's marks as the screen shows them, whether they are for answers or for code.
type sheet struct {
	title, summary string
	columns        []column
	rows           []row    // those that need a look come first
	ignored        []string // the paths that have no row

	mistakes  []mistake // the most frequent first
	homework  string    // tells it from other homework, in letters, digits and dashes
	fileName  string    // of the work, with no ending; the saved files are named after it
	deckTitle string    // it names no student

	handout  *config.Spec // opens the assignment, if there is one
	csv      func() []byte
	feedback func() []worksheet.Feedback
}

// A column is one question, or one function.
type column struct {
	name    string // no two share one
	heading string
}

// A row is one student.
type row struct {
	key   string // no two share one
	name  string
	cells []faultview.Sign // one for each column, or none
	score string           // "" if there is none
	look  string           // a short sentence on why a person should look, or ""
	notes []string         // all that the marker should know about the student

	explain func(column int) explanation // may be called only for a cell that is not empty
}

func (r row) cell(column int) faultview.Sign {
	if column >= len(r.cells) {
		return faultview.NoSign
	}
	return r.cells[column]
}

// An explanation says why one cell has its mark.
type explanation struct {
	headline string
	picture  faultview.Picture
	step     int // of the picture
	remarks  []string
}

// A mistake is a line of what the class got wrong, and a page of a deck. It holds nothing of any student's.
type mistake struct {
	headline string
	count    int // of students
	lesson   string
	example  config.Spec // it names no scene if there is nothing to show
}
