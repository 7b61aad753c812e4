package formula

import (
	"math"
	"strings"
)

func comparisons() []string { return strings.Fields("< <= > >= == !=") }
func functions() []string   { return strings.Fields("abs ceil floor hypot max min pow round sqrt") }

func constant(x float64) Formula { return func() float64 { return x } }

// choose works out only the branch that it takes. A nil yes stands for the condition's own value.
func choose(condition, yes, no Formula) Formula {
	return func() float64 {
		switch c := condition(); {
		case c == 0:
			return no()
		case yes == nil || math.IsNaN(c):
			return c
		}
		return yes()
	}
}

// apply joins two formulas with an operator, or with a function of two values.
func apply(operator string, left, right Formula) Formula {
	return func() float64 {
		a, b := left(), right()
		if math.IsNaN(a) || math.IsNaN(b) {
			return math.NaN()
		}
		return operate(operator, a, b)
	}
}

func operate(operator string, a, b float64) float64 {
	switch operator {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return finite(a / b)
	case "%":
		return modulo(a, b)
	case "//":
		return math.Round((a - modulo(a, b)) / b)
	case "**", "pow":
		return finite(math.Pow(a, b))
	case "min":
		return min(a, b)
	case "max":
		return max(a, b)
	case "hypot":
		return math.Hypot(a, b)
	case "round":
		return math.RoundToEven(a*math.Pow(10, b)) / math.Pow(10, b)
	}
	return math.NaN()
}

// compare is 1 if each comparison of a chain holds, and otherwise 0.
// It works out each operand once, and none after a comparison that fails.
func compare(operators []string, operands []Formula) Formula {
	return func() float64 {
		left := operands[0]()
		for i, operator := range operators {
			right := operands[i+1]()
			if math.IsNaN(left) || math.IsNaN(right) {
				return math.NaN()
			}
			if !holds(operator, left, right) {
				return 0
			}
			left = right
		}
		return 1
	}
}

func holds(comparison string, a, b float64) bool {
	switch comparison {
	case "<":
		return a < b
	case "<=":
		return a <= b
	case ">":
		return a > b
	case ">=":
		return a >= b
	case "==":
		return a == b
	}
	return a != b
}

// finite turns an overflow, or a division by zero, into NaN.
func finite(x float64) float64 {
	if math.IsInf(x, 0) {
		return math.NaN()
	}
	return x
}

// modulo has the sign of b, as in Python.
func modulo(a, b float64) float64 {
	m := math.Mod(a, b)
	if m != 0 && (m < 0) != (b < 0) {
		return m + b
	}
	return m
}

// function applies a function to some arguments. It returns nil if the function cannot take that many.
func function(name string, arguments []Formula) Formula {
	ofOneValue := map[string]func(float64) float64{
		"abs":   math.Abs,
		"ceil":  math.Ceil,
		"floor": math.Floor,
		"round": math.RoundToEven,
		"sqrt":  math.Sqrt,
	}[name]
	takesTwo := name == "hypot" || name == "pow" || name == "round"
	takesAny := name == "min" || name == "max"

	f := arguments[0]
	switch {
	case ofOneValue != nil && len(arguments) == 1:
		return func() float64 { return ofOneValue(f()) }
	case takesAny, takesTwo && len(arguments) == 2:
		for _, argument := range arguments[1:] {
			f = apply(name, f, argument)
		}
		return f
	}
	return nil
}
