package level

import (
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/textfile"
)

// A new kind whose Par measures something other than its Score fails here.
func TestTheBestAttemptOfEveryKindScoresItsPar(t *testing.T) {
	t.Parallel()
	const rows = "%%%%%%%\n%P   .%\n% %%% %\n%.   G%\n%%%%%%%\n"
	board, err := lab.LevelBoard(textfile.File{Name: "a.lay", Text: rows})
	if err != nil {
		t.Fatal(err)
	}

	l := lab.New()
	for _, kind := range Kinds() {
		v, err := New(l, kind.Name, board, 4, config.Spec{})
		if err != nil {
			t.Fatal(err)
		}
		par := v.Par(t.Context(), l)
		try := v.Try(t.Context(), l, par.Attempt)
		if !par.Found || !try.Cleared() || try.Score() != par.Score {
			t.Errorf("%s: par is %+v, but that attempt scores %d", kind.Name, par, try.Score())
		}
	}
}
