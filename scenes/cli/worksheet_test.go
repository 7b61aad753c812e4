package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

func makeWorksheet(t *testing.T, flags ...string) (reply worksheetReply) {
	t.Helper()
	out, _ := command(t, append([]string{"worksheet", "--json", "--graphs=0"}, flags...)...)
	if err := json.Unmarshal([]byte(out), &reply); err != nil {
		t.Fatal(out)
	}
	return reply
}

func TestTheSeedIsRandomAndOnlyOnTheKey(t *testing.T) {
	t.Chdir(t.TempDir())
	first := makeWorksheet(t)
	seed := fmt.Sprint(first.Seed)
	sheet := contents(t, first.Files[0])
	if strings.Contains(first.Files[0]+sheet, seed) || !strings.Contains(contents(t, first.Files[1]), seed) {
		t.Error("the key must show the seed, and the sheet must not")
	}

	if makeWorksheet(t).Seed == first.Seed {
		t.Error("two sheets have the same seed")
	}
	if again := makeWorksheet(t, "--seed", seed); contents(t, again.Files[0]) != sheet {
		t.Error("the seed did not give the same sheet again")
	}
	if zero := makeWorksheet(t, "--seed", "0"); zero.Seed != 0 {
		t.Errorf("the seed 0 became %d", zero.Seed)
	}
}

func TestAWorksheetWithNoNameReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "worksheet-2-key.html", "mine")
	for _, want := range []string{"worksheet.html", "worksheet-3.html"} {
		if got := makeWorksheet(t).Files[0]; got != want {
			t.Errorf("the sheet is %s, want %s", got, want)
		}
	}
}

func TestASheetIsNeverLeftBesideAnotherSheetsKey(t *testing.T) {
	t.Chdir(t.TempDir())
	makeWorksheet(t, "-o", "w.html")
	seed := makeWorksheet(t, "-o", "w.html").Seed
	before := contents(t, "w.html") + contents(t, "w-key.html")
	if !strings.Contains(before, fmt.Sprint(seed)) {
		t.Error("our own key was not replaced")
	}

	for _, locked := range []string{"w.html", "w-key.html"} {
		if err := os.Chmod(locked, 0o444); err != nil {
			t.Fatal(err)
		}
		out, status := command(t, "worksheet", "-o", "w.html")
		if status != 2 || contents(t, "w.html")+contents(t, "w-key.html") != before {
			t.Errorf("with %s read-only: status %d: %s", locked, status, out)
		}
		if err := os.Chmod(locked, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
