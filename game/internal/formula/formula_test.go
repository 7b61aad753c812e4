package formula

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func value(text string) (float64, error) {
	f, err := Parse(text, map[string]*float64{"dx": new(7.0), "dy": new(0.0)})
	if err != nil {
		return 0, err
	}
	return f(), nil
}

func TestKnownValues(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]float64{
		"dx//2": 3, "-dx//2": -4, "-dx%2": 1, "sqrt(max(0, dy-1))": 0, "2^3^2": 512, "-2**2": -4, "2**-1": 0.5, "round(2.5)": 2,
		"dx > 5 ? 1 : 2": 1, "1/dy if dy else 9": 9, "0 < dx < 5": 0, "3 × DX − 1": 20, "math.hypot(3, 4) # note": 5,
	} {
		if got, err := value(text); got != want || err != nil {
			t.Errorf("%s is %v, %v", text, got, err)
		}
	}
}

func TestFaultsAreInPlainWords(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"dx x 100":   `"x" at column 4 should be an operator`,
		"2*(dx+dy":   `it ends too soon: ")" should follow`,
		"2*dz":       `"dz" at column 3 should be a number or one of dx, dy, abs`,
		"sqrt(1, 2)": "wrong number of values",
		"":           "it ends too soon",
	} {
		if _, err := value(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func randomText(depth int, rng *rand.Rand) string {
	if depth == 0 {
		return strings.Fields("dx dy 0 1 2 3 2.5 -4 0.25")[rng.IntN(9)]
	}
	forms := strings.Split("_+_;_-_;_*_;_/_;_//_;_%_;(_)**2;-_;(_);_<_;_<=_;_==_;_!=_;_>_;_>=_;_ and _;_ or _;(not _);"+
		"(_ if _ else _);min(_,_);max(_,_,_);abs(_);sqrt(_);floor(_);ceil(_);round(_)", ";")
	return regexp.MustCompile("_").ReplaceAllStringFunc(forms[rng.IntN(len(forms))], func(string) string {
		return randomText(rng.IntN(depth), rng)
	})
}

func TestRandomFormulasAgreeWithPython(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Python is not installed")
	}
	rng, texts := rand.New(rand.NewPCG(1, 0)), make([]string, 5000)
	for i := range texts {
		texts[i] = randomText(4, rng)
	}
	python := exec.Command("python3", "-c", `
import sys
from math import sqrt, floor, ceil
dx, dy = 7, 0
for line in sys.stdin:
    try: print(float(eval(line)))
    except (ArithmeticError, ValueError): print("nan")`)
	python.Stdin = strings.NewReader(strings.Join(texts, "\n"))
	out, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, answer := range strings.Fields(string(out)) {
		want, _ := strconv.ParseFloat(answer, 64)
		if got, err := value(texts[i]); err != nil || math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > 1e-9 {
			t.Errorf("%s is %v, %v; Python has %v", texts[i], got, err, want)
		}
	}
}

// If each chain worked out its middle twice, this would take 2^100 steps.
func TestNestedChainsWorkOutEachPartOnce(t *testing.T) {
	t.Parallel()
	text := strings.Repeat("0<(", 100) + "dx" + strings.Repeat(")<9", 100)
	if got, err := value(text); got != 1 || err != nil {
		t.Errorf("its value is %v, %v", got, err)
	}
}
