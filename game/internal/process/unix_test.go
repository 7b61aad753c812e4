//go:build unix

package process

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestAProgramEndsWhenItsPipeFromUsCloses(t *testing.T) {
	t.Parallel()
	cmd, kill, _ := Shell("sleep 600")
	defer kill()
	theirs, ours, _ := os.Pipe() // stands for the one that our death would close
	cmd.ExtraFiles = []*os.File{theirs}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ours.Close()
	if err := cmd.Wait(); !strings.Contains(fmt.Sprint(err), "killed") {
		t.Error(err)
	}
}
