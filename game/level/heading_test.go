package level

import (
	"strings"
	"testing"

	"searchlab/game/lab"
	"searchlab/game/textfile"
)

func TestNoLineIsPassedOverInSilence(t *testing.T) {
	l := lab.New()
	const board = "%%%%%%%\n%P   .%\n% %%% %\n%     %\n%%%%%%%\n"
	for _, c := range []struct{ heading, complaint, meaningInVersion1 string }{
		{"kind: guide\nwalls: 1\nwalls: 2\nboard:", "a.level:3: walls is set again", "kind: guide\nwalls: 2\nboard:"},
		{"kind: tour\nwalls: 2\nboard:", "a.level:3: a tour has no use for walls", "kind: tour\nboard:"},
		{"kind: chase\nalgo: dfs\nboard:", "a.level:3: a chase has no use for algo", "kind: chase\nboard:"},
		{"kind: chase\nghost-algo\nboard:", "a.level:3: ghost-algo has no value", "kind: chase\nboard:"},
		{"kind: tour\nboard: %%%%%%%", "a.level:3: the text after board:", "kind: tour\nboard:"},
		{"kind: tour\n: dfs\nboard:", "a.level:3: this setting has no name", "kind: tour\nboard:"},
		{"kind: guide\nboard:", "a.level:3: a guide needs a line", "kind: guide\nwalls: 0\nboard:"},
	} {
		parse := func(version, heading string) (Level, error) {
			return Parse(l, textfile.File{Name: "a.level", Text: version + "\n" + heading + "\n" + board})
		}

		if _, err := parse(header, c.heading); err == nil || !strings.HasPrefix(err.Error(), c.complaint) {
			t.Errorf("%q: %v", c.heading, err)
		}

		old, err := parse(headerOfVersion1, c.heading)
		if err != nil || len(old.Doubts) != 1 || !strings.HasPrefix(old.Doubts[0].Error(), c.complaint) {
			t.Fatalf("%q in version 1: %v, %v", c.heading, err, old.Doubts)
		}
		if meant, err := parse(header, c.meaningInVersion1); err != nil || meant.Text() != old.Text() {
			t.Errorf("%q in version 1 is read as\n%s", c.heading, old.Text())
		}
	}
}

func TestEachVersionsSampleOpens(t *testing.T) {
	l := lab.New()
	newest, _ := textfile.Read("testdata/version2.level")
	for _, name := range []string{"testdata/version1.level", "testdata/version2.level"} {
		f, _ := textfile.Read(name)
		v, err := Parse(l, f)
		if err != nil || v.Text() != newest.Unix() || v.Doubts != nil || v.Par(t.Context(), l).Score != 39 {
			t.Errorf("%s: %+v, %v", name, v, err)
		}
	}
}
