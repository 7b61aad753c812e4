package tictactoecheck

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/tictactoe"
)

// An oracle knows what each position that can be reached is worth to X, and so every right answer.
type oracle map[tictactoe.Board]int

// A question is a call, and the answers that are right. If there are none, it must raise an exception.
type question struct {
	python.Case
	right []string
}

// positions lists those on which a function is tried. The emptiest come first, as they make the plainest
// examples. Only minimax starts from the fullest, where it is quick.
func (o oracle) positions(function string) []tictactoe.Board {
	if function == "initial_state" {
		return []tictactoe.Board{{}}
	}

	boards := slices.SortedFunc(maps.Keys(o), func(a, b tictactoe.Board) int {
		return cmp.Or(b.Free()-a.Free(), strings.Compare(b.String(), a.String()))
	})
	if function == "minimax" {
		slices.Reverse(boards)
	}
	return boards
}

// questions returns what to ask a function about a board. The course leaves player, actions and result
// open once a game is over, and utility until then.
func (o oracle) questions(function string, b tictactoe.Board) []question {
	ask := func(right ...string) []question { return []question{{python.Case{Board: b}, right}} }

	if (tictactoe.Game{}).Terminal(b) {
		switch function {
		case "terminal":
			return ask("True")
		case "winner":
			return ask([]string{"O", "None", "X"}[o[b]+1])
		case "utility":
			return ask(strconv.Itoa(o[b]))
		case "minimax":
			return ask("None")
		}
		return nil
	}

	switch function {
	case "initial_state":
		return ask(b.String())
	case "terminal":
		return ask("False")
	case "winner":
		return ask("None")
	case "player":
		return ask([]string{"X", "O"}[tictactoe.Game{}.Player(b)])
	case "actions":
		return ask("{" + strings.Join(writeMoves(moves(b)), ", ") + "}")
	case "minimax":
		return ask(writeMoves(BestMoves(o, b))...)
	case "result":
		return resultQuestions(b)
	}
	return nil
}

func resultQuestions(b tictactoe.Board) (list []question) {
	for cell := range 9 {
		q := question{Case: python.Case{Board: b, Move: python.MoveTo(cell)}}
		if b.Mark(cell) == '.' {
			q.right = []string{tictactoe.Game{}.Result(b, cell).String()}
		}
		list = append(list, q)
	}

	if b.Free() == 9 { // here, a move that wraps round cannot land on a taken cell and be refused for that
		for _, offTheBoard := range []python.Move{{-1, 0}, {0, -1}, {3, 0}, {0, 3}} {
			list = append(list, question{Case: python.Case{Board: b, Move: offTheBoard}})
		}
	}
	return list
}

func writeMoves(cells []int) (texts []string) {
	for _, cell := range cells {
		texts = append(texts, python.MoveTo(cell).String())
	}
	return texts
}

// A faultKind is one way for a call to go wrong.
type faultKind int

const (
	didNotReturn faultKind = iota
	wrongAnswer
	worseMove
	playsOffTheBoard
	playsOnATakenCell
	changesItsBoard
	wrongType
)

// A fault is the check of one call that went wrong.
type fault struct {
	homework.Check
	kind faultKind
}

func newFault(kind faultKind, brief, reason string) fault {
	return fault{homework.WrongBecause(brief, reason), kind}
}

// judge returns each fault in an answer.
func (o oracle) judge(function string, q question, answer python.Answer) (faults []fault) {
	add := func(f fault) { faults = append(faults, q.blame(function, f)) }

	if len(q.right) == 0 && !answer.Raised {
		add(acceptsIllegalMove(q))
	}
	if len(q.right) > 0 && !slices.Contains(q.right, answer.Text) {
		add(o.faultInAnswer(function, q, answer.Text))
	}
	if answer.Changed {
		add(newFault(changesItsBoard, "it changes its board", "It changes the board that it was given. It should work on a deep copy."))
	}
	if answer.Type != "" {
		wanted := map[string]string{"actions": "a set", "minimax": "a tuple", "initial_state": "three separate rows"}
		add(newFault(wrongType, "it returns the wrong type", fmt.Sprintf("It returns a %s, and the course asks for %s.", answer.Type, wanted[function])))
	}
	return faults
}

func acceptsIllegalMove(q question) fault {
	if _, onTheBoard := cellOf(q.Move); !onTheBoard {
		return newFault(playsOffTheBoard, "it plays off the board", "It accepts that move, which is off the board. It should raise an exception.")
	}
	return newFault(playsOnATakenCell, "it plays on a taken cell", "It accepts that move, which is taken. It should raise an exception.")
}

func cellOf(m python.Move) (cell int, onTheBoard bool) {
	return 3*m[0] + m[1], min(m[0], m[1]) >= 0 && max(m[0], m[1]) < 3
}

func (o oracle) faultInAnswer(function string, q question, answer string) fault {
	b := q.Board
	played := slices.Index(writeMoves(moves(b)), answer)
	if function != "minimax" || played < 0 {
		return newFault(wrongAnswer, "a wrong answer", fmt.Sprintf("It returns %s, and should return %s.", answer, strings.Join(q.right, " or ")))
	}

	cell := moves(b)[played]
	after := tictactoe.Game{}.Result(b, cell)
	f := newFault(worseMove, "a move that is not the best",
		fmt.Sprintf("It plays %s, which %s, but %s %s.", answer, Outcome(b, o[after]), q.right[0], Outcome(b, o[b])))
	f.Exhibit = Position{Board: b, Faults: []int{cell}, Better: BestMoves(o, b)}
	return f
}

// blame adds to a fault the call that shows it.
func (q question) blame(function string, f fault) fault {
	position := Position{Board: q.Board}
	switch function {
	case "initial_state":
	case "result":
		f.Reason = fmt.Sprintf("It is given the board %s and the move %s. %s", q.Board, q.Move, f.Reason)
		if cell, onTheBoard := cellOf(q.Move); onTheBoard {
			position.Faults = []int{cell}
		}
	default:
		f.Reason = fmt.Sprintf("It is given the board %s and goes wrong. %s", q.Board, f.Reason)
	}

	f.Counterexample = q.Board.String()
	f.States = 9 - q.Board.Free()
	if f.Exhibit == nil {
		f.Exhibit = position
	}
	return f
}
