package homework_test

import (
	"fmt"
	"slices"
	"testing"

	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
	"searchlab/game/python"
)

func TestAPlainFunctionIsJudgedByItsCases(t *testing.T) {
	t.Parallel()
	var cases []homework.Case
	for _, c := range []struct{ given, want []int }{{[]int{}, []int{}}, {[]int{2, 0}, []int{0, 2}}} {
		cases = append(cases, homework.Case{Arguments: []any{c.given}, Fault: func(answer python.Value) string {
			if got, ok := python.As[[]int](answer); ok && slices.Equal(got, c.want) {
				return ""
			}
			return fmt.Sprint("it should return ", c.want)
		}})
	}

	for _, c := range []struct {
		body    string
		verdict homework.Verdict
		says    string
	}{
		{"return sorted(x)", homework.Right, "No fault in 2 cases."},
		{"return tuple(float(n) for n in sorted(x))", homework.Right, "No fault"},
		{"return set(x)", homework.Right, "No fault"},
		{"return x", homework.Wrong, "inOrder([2,0]) returns [2, 0], and it should return [0 2]."},
		{"x.sort()", homework.Wrong, "inOrder([]) returns None"},
		{"return [n or None for n in sorted(x)]", homework.Wrong, "returns [None, 2]"},
		{"return [n or False for n in sorted(x)]", homework.Wrong, "returns [False, 2]"},
		{"return [float('nan')]", homework.Wrong, "returns [nan]"},
		{"x.append(x); return x", homework.Wrong, "inOrder([]) returns [["},
		{"return [x[0]]", homework.Wrong, "The call was inOrder([])."},
		{"raise NotImplementedError", homework.Missing, "not written"},
		{"import no_such_module", homework.Untested, "could not be tested"},
	} {
		t.Run(c.body, func(t *testing.T) {
			f := homeworktest.Load(t, "sort.py", homeworktest.Files{"sort.py": "def inOrder(x):\n    " + c.body + "\n"})
			task := homework.FunctionTask(f.Contents, "in_order", cases)
			homeworktest.Expect(t, task.Run(t.Context(), f, homework.Options{}, func(float64) {}), c.verdict, c.says)
		})
	}
}
