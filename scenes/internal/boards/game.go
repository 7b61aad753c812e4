// Package boards holds the board games, one to a file. Each is a [Board]: its rules, its words and its picture.
package boards

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// All lists them. Each gets a tab under Games, a name in the move command, and a scene for lessons.
func All() []Game { return []Game{ticTacToe(), connectFour()} }

// A Board defines a game whose players take turns. A move is a number from 0 to 34.
type Board[S any] struct {
	About
	Start func(config.Spec) (adversarial.Game[S, int], S) // a win must be worth at least 1
	// Draw shows a position. The newest move, if it is not -1, has come by 0 to 1.
	Draw func(c *canvas.Canvas, r canvas.Rect, s S, newest int, come, opacity float64)

	Evaluate func(S) float64 // between -1 and 1; nil is 0
	Order    func(S, []int) []int
}

// About is the part of a Board that does not depend on the type of its states.
type About struct {
	words.Info
	Players  [2]string // Max and Min
	Noun     string    // what is clicked to move, such as cell
	MoveName func(move int) string
	Target   func(board canvas.Rect, move int) canvas.Rect // where to click
	Depth    int                                           // the furthest that a search should look, if not to the end

	// The rest is optional.
	EitherBegins         bool   // Start reads Spec.MinFirst
	HowTo                string // the rules, in a sentence
	Preview              func(c *canvas.Canvas, target canvas.Rect, mover adversarial.Player)
	Evaluation, Ordering string // what those do, as in "counts open lines" and "Tries the centre first"
	Wins                 string // how a sooner win is worth more, if the convention FlatWins can turn that off
	Keys                 string // as in "1 to 9: play a cell"
	Scored               bool   // for Connect Four alone: its tab shows a score under each column, in place of a tree
	Pick                 Picker // searches a position given as the moves played; its move counts from 1
	Command              Picker // for the move command, if that is given positions as Info.About says
}

// A Picker picks a move in a position that is written as text.
type Picker func(ctx context.Context, position string, spec config.Spec) (match.Choice, error)

// A Game is a Board with the type of its states hidden.
type Game struct {
	About
	Start func(config.Spec) Position
}

// Game hides the type of the states.
func (b Board[S]) Game() Game {
	g := Game{b.About, func(spec config.Spec) Position {
		rules, start := b.Start(spec)
		return position[S]{&definition[S]{b, rules}, start}
	}}
	if g.Pick == nil {
		g.Pick = func(ctx context.Context, text string, spec config.Spec) (match.Choice, error) {
			moves, err := g.Replay(text, spec)
			if err != nil {
				return match.Choice{}, err
			}
			return g.choose(ctx, After(g.Start(spec), moves), spec, 1)
		}
	}
	if g.Command == nil {
		g.Command = g.Pick
		g.Info.About = cmp.Or(g.Info.About, "the moves played so far, each from 1, as in 2,15,1; or - for none")
	}
	return g
}

// Replay reads the moves played so far: numbers from 1 between commas, or else a digit each, and after 9 a letter.
// It returns them counted from 0.
func (g Game) Replay(text string, spec config.Spec) (moves []int, err error) {
	p := g.Start(spec)
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" ,-.\n", r) })
	if !strings.Contains(text, ",") || g.Scored {
		words = strings.Split(strings.Join(words, ""), "")
	}
	for _, word := range words {
		move, err := strconv.Atoi(word)
		if err != nil && len(word) == 1 {
			move = strings.Index(digits, word) + 1
		}
		if p.Over() || !slices.Contains(p.Moves(nil), move-1) {
			return nil, fmt.Errorf("move %d of %.20q is not a %s that can be played", len(moves)+1, text, g.Noun)
		}
		p, moves = p.After(move-1), append(moves, move-1)
	}
	return moves, nil
}

const digits = "123456789abcdefghijklmnopqrstuvwxyz"

// Text writes moves as Replay reads them.
func Text(moves []int) (text string) {
	for _, move := range moves {
		text += digits[move : move+1]
	}
	return text
}

// Options returns the search that a Spec asks for.
func (g Game) Options(ctx context.Context, spec config.Spec) (adversarial.Options[Position, int], error) {
	spec.Depth = cmp.Or(spec.Depth, g.Depth)
	options, err := match.SearchOptions[Position, int](ctx, spec)
	options.Evaluate = Position.estimate
	if spec.Ordering {
		options.Order = Position.order
	}
	return options, err
}

// choose searches a position. first is the number that it gives to move 0.
func (g Game) choose(ctx context.Context, p Position, spec config.Spec, first int) (match.Choice, error) {
	options, err := g.Options(ctx, spec)
	if err != nil {
		return match.Choice{}, err
	}
	d := adversarial.Search(Rules{}, p, options)
	c := match.Choice{Value: d.Value, Exact: d.Exact, Nodes: d.Nodes}
	if math.Abs(d.Value) >= 1 {
		c.Value, c.Exact = math.Copysign(1, d.Value), true
	}
	if !p.Over() {
		c.Move = new(d.Action + first)
	}
	return c, ctx.Err()
}
