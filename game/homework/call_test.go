package homework

import (
	"fmt"
	"slices"
	"testing"

	"searchlab/game/python"
)

func TestAPlainFunctionIsJudgedByItsCases(t *testing.T) {
	t.Parallel()
	var cases []Case
	for _, c := range []struct{ given, want []int }{{[]int{}, []int{}}, {[]int{2, 0}, []int{0, 2}}} {
		cases = append(cases, Case{Arguments: []any{c.given}, Fault: func(answer python.Value) string {
			if got, ok := python.As[[]int](answer); ok && slices.Equal(got, c.want) {
				return ""
			}
			return fmt.Sprint("it should return ", c.want)
		}})
	}

	for _, c := range []struct {
		body    string
		verdict Verdict
		says    string
	}{
		{"return sorted(x)", Right, "No fault in 2 cases."},
		{"return tuple(float(n) for n in sorted(x))", Right, "No fault"},
		{"return set(x)", Right, "No fault"},
		{"return x", Wrong, "inOrder([2,0]) returns [2, 0], and it should return [0 2]."},
		{"x.sort()", Wrong, "inOrder([]) returns None"},
		{"return [n or None for n in sorted(x)]", Wrong, "returns [None, 2]"},
		{"return [n or False for n in sorted(x)]", Wrong, "returns [False, 2]"},
		{"return [float('nan')]", Wrong, "returns [nan]"},
		{"x.append(x); return x", Wrong, "inOrder([]) returns [["},
		{"return [x[0]]", Wrong, "The call was inOrder([])."},
		{"raise NotImplementedError", Missing, "not written"},
		{"import no_such_module", Untested, "could not be tested"},
	} {
		t.Run(c.body, func(t *testing.T) {
			f := load(t, "sort.py", files{"sort.py": "def inOrder(x):\n    " + c.body + "\n"})
			task := FunctionTask(f.Contents, "in_order", cases)
			expect(t, task.Run(t.Context(), f, Options{}, func(float64) {}), c.verdict, c.says)
		})
	}
}
