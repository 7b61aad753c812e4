//go:build unix

package process

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"testing"
)

const scratchVariable = "SEARCHLAB_TEST_SCRATCH"

func TestAProgramItsChildAndItsScratchFolderGoWhenWeAreKilled(t *testing.T) {
	t.Parallel()
	if scratch := os.Getenv(scratchVariable); scratch != "" { // this is the copy of the test that is killed
		cmd, _ := Shell("sleep 600 & echo started; wait")
		cmd.Stdout = os.Stdout
		kill, err := Start(cmd, Options{Scratch: scratch})
		if err != nil {
			t.Fatal(err)
		}
		defer kill()
		t.Fatal(cmd.Wait())
	}

	scratch := t.TempDir()
	us := exec.Command(os.Args[0], "-test.run="+t.Name())
	us.Env = append(os.Environ(), scratchVariable+"="+scratch)
	output, _ := us.StdoutPipe()
	if err := us.Start(); err != nil {
		t.Fatal(err)
	}
	if line, err := bufio.NewReader(output).ReadString('\n'); line != "started\n" {
		t.Fatal(line, err)
	}

	_ = us.Process.Kill()
	_, _ = io.Copy(io.Discard, output) // which ends when the last of them does
	_ = us.Wait()
	if _, err := os.Stat(scratch); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the scratch folder is still there: %v", err)
	}
}
