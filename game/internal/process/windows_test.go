//go:build windows

package process

import (
	"slices"
	"testing"
)

func TestQuotedPathsStayWhole(t *testing.T) {
	t.Parallel()
	cmd, err := Shell(` "C:\Program Files\py.exe"  C:\O'Neil\a.py --map="D:\My Maps\b.lay" `)
	want := []string{`C:\Program Files\py.exe`, `C:\O'Neil\a.py`, `--map=D:\My Maps\b.lay`}
	if err != nil || !slices.Equal(cmd.Args, want) {
		t.Error(cmd, err)
	}
	if _, err := Shell(" "); err == nil {
		t.Error("an empty command is accepted")
	}
}
