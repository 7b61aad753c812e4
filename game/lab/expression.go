package lab

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/vm"

	"searchlab/game/grid"
)

const maxExpression = 200

// variables is what a typed heuristic can read.
type variables struct {
	DX        float64               `expr:"dx"`
	DY        float64               `expr:"dy"`
	X         float64               `expr:"x"`
	Y         float64               `expr:"y"`
	Pellets   float64               `expr:"pellets"`
	Zero      float64               `expr:"zero"`
	Manhattan float64               `expr:"manhattan"`
	Euclidean float64               `expr:"euclidean"`
	Octile    float64               `expr:"octile"`
	Sqrt      func(float64) float64 `expr:"sqrt"`
}

// compile turns arithmetic into a heuristic. With several targets its value is
// the least for any of them. It gives NaN where the arithmetic fails.
func compile(text string, names []string) (func(Situation) float64, error) {
	if len(text) > maxExpression {
		return nil, fmt.Errorf("the heuristic is over the limit of %d characters", maxExpression)
	}
	var check arithmeticOnly
	options := []expr.Option{expr.Env(&variables{}), expr.AsFloat64(), expr.DisableAllBuiltins(), expr.Patch(&check)}
	for _, name := range []string{"abs", "min", "max", "floor", "ceil", "round"} {
		options = append(options, expr.EnableBuiltin(name))
	}
	source := strings.NewReplacer("×", "*", "·", "*", "−", "-").Replace(strings.ToLower(text))
	program, err := expr.Compile(source, options...)
	if place, ok := errors.AsType[*file.Error](err); ok {
		err = fmt.Errorf("%s at column %d", strings.Replace(place.Message, "token EOF", "end", 1), place.Column+1)
	} else if err == nil && check.broken {
		err = errors.New("only arithmetic is allowed")
	}
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return nil, fmt.Errorf("heuristic %q: %s; use a name (%s) by itself, or arithmetic such as 2*manhattan or dx+dy",
			text, cause, strings.Join(names, ", "))
	}

	var machine vm.VM
	v := &variables{Sqrt: math.Sqrt}
	evaluate := func(dx, dy int) float64 {
		v.DX, v.DY = float64(dx), float64(dy)
		v.Manhattan, v.Euclidean, v.Octile = grid.Manhattan(dx, dy), grid.Euclidean(dx, dy), grid.Octile(dx, dy)
		result, _ := machine.Run(program, v)
		if h, ok := result.(float64); ok {
			return h
		}
		return math.NaN()
	}
	return func(s Situation) float64 {
		x, y := s.Maze.XY(s.At)
		v.X, v.Y, v.Pellets = float64(x), float64(y), float64(s.Pellets)
		return s.Nearest(evaluate)
	}, nil
}

// arithmeticOnly notices the parts of the expression language that could use
// much memory or time: strings, lists and ranges.
type arithmeticOnly struct{ broken bool }

func (a *arithmeticOnly) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.IdentifierNode, *ast.UnaryNode, *ast.CallNode, *ast.BuiltinNode, *ast.ConditionalNode:
	case *ast.BinaryNode:
		a.broken = a.broken || slices.Contains([]string{"..", "in", "matches"}, n.Operator)
	default:
		a.broken = true
	}
}
