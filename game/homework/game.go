package homework

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"searchlab/ai/adversarial"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/game/tictactoe"
)

// Values returns what each position that can be reached is worth to X, by our own search.
func Values() map[tictactoe.Board]int {
	values, game := map[tictactoe.Board]int{}, tictactoe.Game{FlatWins: true}
	var visit func(b tictactoe.Board)
	visit = func(b tictactoe.Board) {
		if _, seen := values[b]; seen {
			return
		}
		values[b] = int(adversarial.Search(game, b, adversarial.Options[tictactoe.Board, int]{Prune: true}).Value)
		for _, cell := range moves(b) {
			visit(game.Result(b, cell))
		}
	}
	visit(tictactoe.Board{})
	return values
}

func moves(b tictactoe.Board) []int {
	if (tictactoe.Game{}).Terminal(b) {
		return nil
	}
	return tictactoe.Game{}.AppendActions(nil, b)
}

// BestMoves lists those that keep a position's value.
func BestMoves(values map[tictactoe.Board]int, b tictactoe.Board) []int {
	return slices.DeleteFunc(moves(b), func(cell int) bool { return values[tictactoe.Game{}.Result(b, cell)] != values[b] })
}

// Outcome words a value for the player who is to move.
func Outcome(b tictactoe.Board, value int) string {
	if (tictactoe.Game{}).Player(b) == adversarial.Min {
		value = -value
	}
	return []string{"loses", "draws", "wins"}[value+1]
}

// A question is a call, and the answers that are right.
type question struct {
	python.Case
	right []string
}

// questions returns what to ask a function about a board. The course leaves player and actions open once a game is over, and utility until then.
func questions(function string, b tictactoe.Board, values map[tictactoe.Board]int) (list []question) {
	game, free := tictactoe.Game{}, moves(b)
	ask := func(right ...string) []question { return []question{{python.Case{Board: b}, right}} }
	written := func(cells []int) (texts []string) {
		for _, cell := range cells {
			texts = append(texts, python.Move(cell))
		}
		return texts
	}
	switch over := free == nil; {
	case function == "terminal" && over:
		return ask("True")
	case function == "terminal":
		return ask("False")
	case function == "winner" && over:
		return ask([]string{"'O'", "None", "'X'"}[values[b]+1])
	case function == "winner", function == "minimax" && over:
		return ask("None")
	case function == "utility" && over:
		return ask(strconv.Itoa(values[b]))
	case over:
	case function == "player":
		return ask([]string{"'X'", "'O'"}[game.Player(b)])
	case function == "actions":
		return ask("{" + strings.Join(written(free), ", ") + "}")
	case function == "minimax":
		return ask(written(BestMoves(values, b))...)
	case function == "result":
		for cell := range 9 {
			right := "an exception"
			if slices.Contains(free, cell) {
				right = game.Result(b, cell).String()
			}
			list = append(list, question{python.Case{Board: b, Move: cell}, []string{right}})
		}
	}
	return list
}

func gameTasks(f *python.File, budget time.Duration) (tasks []Task) {
	values := sync.OnceValue(Values)
	for _, name := range []string{"player", "actions", "result", "winner", "terminal", "utility", "minimax"} {
		task := Task{Name: name, Function: name}
		if _, found := f.Find(name); found {
			task.run = func(ctx context.Context, progress func(float64)) Check {
				return examineGame(ctx, f, name, values(), budget, progress)
			}
		}
		tasks = append(tasks, task)
	}
	return tasks
}

// examineGame asks about the emptiest boards first, which make the plainest examples. Only minimax starts from the fullest, where it is quick.
func examineGame(ctx context.Context, f *python.File, function string, values map[tictactoe.Board]int, budget time.Duration, progress func(float64)) Check {
	boards := slices.SortedFunc(maps.Keys(values), func(a, b tictactoe.Board) int {
		return cmp.Or(b.Free()-a.Free(), strings.Compare(b.String(), a.String()))
	})
	batch, deadline := 200, time.Now().Add(budget)
	if function == "minimax" {
		slices.Reverse(boards)
		batch = 1
	}
	tried := 0
	for some := range slices.Chunk(boards, batch) {
		var asked []question
		var cases []python.Case
		for _, b := range some {
			for _, q := range questions(function, b, values) {
				asked, cases = append(asked, q), append(cases, q.Case)
			}
		}
		seconds, slow := 10.0, function == "minimax" && some[0].Free() > 7 // a right one may take long
		if slow {
			seconds = time.Until(deadline).Seconds()
		}
		progress(float64(tried) / float64(len(boards)))
		if seconds <= 0 || function == "minimax" && time.Now().After(deadline) {
			break
		} else if cases == nil {
			tried += len(some)
			continue
		}
		answers, failure := f.Play(ctx, function, cases, seconds)
		for i, answer := range answers {
			if !slices.Contains(asked[i].right, answer) {
				return misplay(function, asked[i], answer, values, tried+slices.Index(some, asked[i].Board)+1)
			}
		}
		if failure != nil && failure.Kind == "unwritten" {
			return notWritten()
		} else if failure != nil && slow && failure.Kind == "limit" {
			break
		} else if failure != nil {
			b := asked[min(len(answers), len(asked)-1)].Board
			return Check{Verdict: Wrong, Brief: map[string]string{"crash": "it crashes", "limit": "it never ends"}[failure.Kind], Line: failure.Line,
				Reason: fmt.Sprintf("On %s it stopped at %s.", b, failure.Text), Counterexample: b.String(), States: 9 - b.Free(), Tried: tried + 1}
		}
		tried += len(some)
	}
	c := Check{Verdict: Right, Brief: "right", Tried: tried, Untried: len(boards) - tried, Reason: "No fault in all " + lab.Plural(tried, "position") + "."}
	if c.Untried > 0 {
		c.Brief = "right, with " + lab.Count(c.Untried) + " untried"
		c.Reason = fmt.Sprintf("No fault in %s. Time ran out with %s untried, which have %d or more free cells.",
			lab.Plural(tried, "position"), lab.Count(c.Untried), boards[tried].Free())
	}
	if function == "result" {
		if answers, _ := f.Play(ctx, function, []python.Case{{Move: -3}}, 1); len(answers) > 0 && answers[0] != "an exception" {
			c.Notes = []string{"It accepts the move (-1, 0), which is off the board."}
		}
	}
	return c
}

func misplay(function string, q question, answer string, values map[tictactoe.Board]int, tried int) Check {
	b := q.Board
	c := Check{Verdict: Wrong, Brief: "a wrong answer", Counterexample: b.String(), States: 9 - b.Free(), Tried: tried,
		Reason: fmt.Sprintf("On %s it returns %s, and should return %s.", b, answer, strings.Join(q.right, " or "))}
	played := slices.IndexFunc(moves(b), func(cell int) bool { return python.Move(cell) == answer })
	switch {
	case function == "minimax" && played >= 0:
		cell := moves(b)[played]
		c.Brief, c.Cells, c.Better = "a move that is not the best", []int{cell}, BestMoves(values, b)
		c.Reason = fmt.Sprintf("On %s it plays %s, which %s, but %s %s.", b, answer, Outcome(b, values[tictactoe.Game{}.Result(b, cell)]), q.right[0], Outcome(b, values[b]))
	case function != "result":
	case q.right[0] == "an exception":
		c.Brief, c.Cells = "it plays on a taken cell", []int{q.Move}
		c.Reason = fmt.Sprintf("On %s it accepts %s, which is taken. It should raise an exception.", b, python.Move(q.Move))
	case answer == "changed":
		c.Brief, c.Cells = "it changes its board", []int{q.Move}
		c.Reason = fmt.Sprintf("On %s, to play %s, it changes the board that it was given. It should change a deep copy.", b, python.Move(q.Move))
	default:
		c.Cells, c.Reason = []int{q.Move}, fmt.Sprintf("On %s, to play %s, it returns %s, and should return %s.", b, python.Move(q.Move), answer, q.right[0])
	}
	return c
}
