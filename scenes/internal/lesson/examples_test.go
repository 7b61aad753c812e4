package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/gametree"
	"searchlab/game/lab"
	"searchlab/game/match"
	"searchlab/game/words"
)

// builtinPages returns the pages of the course and of the decks, each with its source on one line.
func builtinPages(t *testing.T) (pages []Page) {
	t.Helper()
	for _, builtin := range slices.Concat(lab.Builtins("decks"), lab.Builtins("lessons")) {
		l, err := Parse(builtin.File)
		if err != nil {
			t.Fatal(err)
		}
		for _, page := range l.Pages {
			page.Source = strings.ReplaceAll(page.Source, "\n", " ")
			pages = append(pages, page)
		}
	}
	return pages
}

func TestTheSumsInTheLessonsAreRight(t *testing.T) {
	t.Parallel()
	sum := regexp.MustCompile(`([\d/]+(?: [+−×÷] [\d/]+)+) = (\d+)`)
	checked := 0
	for _, page := range builtinPages(t) {
		for _, found := range sum.FindAllStringSubmatch(page.Source, -1) {
			if got := calculate(strings.Fields(found[1])); got != number(found[2]) {
				t.Errorf("%s says %s, but it is %v", page.Title, found[0], got)
			}
			checked++
		}
	}
	if checked == 0 {
		t.Error("no sum was found")
	}
}

// calculate multiplies and divides before it adds and subtracts.
func calculate(terms []string) float64 {
	sum, product := 0.0, fraction(terms[0])
	for i := 1; i < len(terms); i += 2 {
		switch operand := fraction(terms[i+1]); terms[i] {
		case "+":
			sum, product = sum+product, operand
		case "−":
			sum, product = sum+product, -operand
		case "×":
			product *= operand
		case "÷":
			product /= operand
		}
	}
	return sum + product
}

// fraction reads a number such as 3 or 1/4.
func fraction(text string) float64 {
	if above, below, ok := strings.Cut(text, "/"); ok {
		return number(above) / number(below)
	}
	return number(text)
}

func TestEachWorkedGAndFBelongsToANodeOfThePagesSearch(t *testing.T) {
	t.Parallel()
	claim := regexp.MustCompile(`\b([A-Z]),? (?:has|had|with) ((?:f = \d+ \+|g =) \d+)`)
	e := engine{ctx: t.Context(), lab: lab.New()}
	checked := 0
	for _, page := range builtinPages(t) {
		for _, found := range claim.FindAllStringSubmatch(page.Source, -1) {
			if !nodeNumbers(t, e, page)[found[1]+" "+found[2]] {
				t.Errorf("%s says %q, but its search makes no such node", page.Title, found[0])
			}
			checked++
		}
	}
	if checked == 0 {
		t.Error("no worked example was found")
	}
}

// nodeNumbers lists what can be said of the nodes of a page's search, such as "A g = 1" and "A f = 1 + 6".
func nodeNumbers(t *testing.T, e engine, page Page) map[string]bool {
	t.Helper()
	r, err := e.search(page.Spec, search.KeepDropped)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(100)

	said := map[string]bool{}
	for i := range r.Len() {
		id := search.NodeID(i)
		g := r.Node(id).G
		f, _ := r.Algorithm.Order.Priority(r.Node(id))
		said[fmt.Sprintf("%s g = %v", r.Label(id), g)] = true
		said[fmt.Sprintf("%s f = %v + %v", r.Label(id), g, f-g)] = true
	}
	return said
}

func TestTheWorkedGameTreesAgreeWithTheEngine(t *testing.T) {
	t.Parallel()
	pages := map[string]Page{}
	for _, page := range builtinPages(t) {
		pages[page.Title] = page
	}

	for _, example := range []struct{ page, soFar, says, pruned string }{
		{"Some leaves do not matter", "[[4,8,5],[9,3,7]]", "MAX can get {value}", "7, 4 and 6"},
		{"Alpha: the best so far for MAX", "[[5,7],[3,9]]", "α is still %s", "9"},
		{"Beta: the best so far for MIN", "[[4,2],[7,9]]", "as β = %s", "9"},
		{"Alpha and beta together", "[[[5,6],[7,4]]]", "the root sets its α = %s", "4, 9 and 8"},
		{"A bound is not a value", "[[6,8]]", "MAX can get %s on the left", "1"},
	} {
		page := pages[example.page]
		value, err := engine{ctx: t.Context(), lab: lab.New()}.fact(page.Spec, []string{"value", "text=" + example.soFar})
		if says := strings.ReplaceAll(example.says, "%s", value); err != nil || !strings.Contains(page.Source, says) {
			t.Errorf("%s does not say %q: %v", example.page, says, err)
		}
		if got := prunedOn(t, page); got != example.pruned {
			t.Errorf("%s prunes %s, but its text says %s", example.page, got, example.pruned)
		}
	}
}

func prunedOn(t *testing.T, page Page) string {
	t.Helper()
	root, err := gametree.Parse(page.Spec.Text)
	if err != nil {
		t.Fatal(err)
	}
	story, _, err := match.SearchTree(root, page.Spec)
	if err != nil {
		t.Fatal(err)
	}

	var leaves []string
	for _, value := range match.Skipped(story) {
		leaves = append(leaves, words.Number(value))
	}
	return words.List(leaves)
}
