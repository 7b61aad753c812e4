package cli

import (
	"io"
	"strings"
	"testing"

	"searchlab/game/lab"
)

func TestAFaultThatAFlagCanMendNamesTheFlag(t *testing.T) {
	for command, want := range map[string]string{
		"solve romania --diagonal":                                "romania: --diagonal is for mazes, and this problem is not a maze",
		"solve romania --from Paris":                              "romania: --from: ",
		"solve prim:5x5 --to 9,9":                                 "prim:5x5: --to: ",
		"solve prim:5x5 --algo jps":                               "prim:5x5: jump point search needs eight-way moves: add --diagonal",
		"solve hanoi:2 --to BB":                                   "hanoi:2: this problem's name already sets its start and goal: leave out --from and --to",
		"solve puzzle --to 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0": "puzzle: --to is not the same size as the puzzle",
	} {
		var got strings.Builder
		status := runCommand(t.Context(), lab.New(), strings.Fields(command), io.Discard, &got)
		if status != 2 || !strings.HasPrefix(got.String(), want) {
			t.Errorf("%s: status %d, %q; want 2, %q", command, status, got.String(), want)
		}
	}
}
