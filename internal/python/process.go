package python

import (
	"bufio"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"searchlab/internal/process"
	"searchlab/internal/transcript"
)

//go:embed bridge.py
var bridge string

// ErrNoPython is the fault of a machine without it.
var ErrNoPython = errors.New("running a .py file needs Python 3.8 or later: install it from python.org or your package manager, or give its path with --python")

// A request is one line to the bridge, whose method Op answers it.
type request struct {
	transcript.Question
	Op      string  `json:"op"`
	Name    string  `json:"name,omitempty"` // of a function or a class
	Seconds float64 `json:"seconds"`        // of processor time
	File    string  `json:"file,omitempty"`
	State   int     `json:"state,omitempty"`
	Cases   []Case  `json:"cases,omitempty"`
}

// A reply is one line back: the answer, or a question about a state.
type reply struct {
	transcript.Transcript
	transcript.Page
	More     *int     `json:"more"`
	Contents []Thing  `json:"contents"`
	H        float64  `json:"h"`
	Answers  []string `json:"answers"`
}

// An interpreter is one Python, with the bridge running in it.
type interpreter struct {
	input   io.Writer
	output  *bufio.Reader
	stop    func()
	unwatch func() bool // ends its wait for the File to close
	spent   bool        // it has ended, or may be in no state to go on
}

// release is stop, for its owner.
func (in *interpreter) release() {
	in.unwatch()
	in.stop()
}

// start runs the bridge in a folder, with a given Python or else the first that works.
func start(ctx context.Context, python, folder string) (*interpreter, error) {
	names := []string{"python3", "python", "py"}
	if python != "" {
		names = []string{python}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			path, _ = filepath.Abs(path)
			if in, err := launch(ctx, path, folder); err == nil || ctx.Err() != nil {
				return in, err
			}
		}
	}
	if python != "" {
		return nil, fmt.Errorf("%s did not work: %w", python, ErrNoPython)
	}
	return nil, ErrNoPython
}

func launch(ctx context.Context, python, folder string) (*interpreter, error) {
	// The folder is kept off the path until our imports are done, since it may hold a queue.py or a random.py.
	cmd, kill, err := process.Command(python, "-B", "-c",
		fmt.Sprintf("import sys; sys.path = [p for p in sys.path if p]; exec(sys.stdin.buffer.read(%d))", len(bridge)))
	if err != nil {
		return nil, err
	}
	cmd.Dir = folder
	cmd.Env = append(os.Environ(), "PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1") // sets keep their order from run to run, and numpy fits the memory limit
	input, inErr := cmd.StdinPipe()
	output, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
		kill()
		return nil, err
	}
	in := &interpreter{input: input, output: bufio.NewReader(output), stop: sync.OnceFunc(func() { kill(); _ = cmd.Wait() })} // it was killed
	if _, err := in.exchange(ctx, []byte(bridge), 20*time.Second); err != nil {
		return nil, err
	}
	return in, nil
}

// exchange sends some text and reads a line. After an error the interpreter has been stopped.
func (in *interpreter) exchange(ctx context.Context, text []byte, patience time.Duration) (r reply, err error) {
	unwatch := context.AfterFunc(ctx, in.stop)
	defer unwatch()
	timer := time.AfterFunc(patience, in.stop)
	defer timer.Stop()
	var line []byte
	if _, err = in.input.Write(text); err == nil {
		line, err = in.output.ReadBytes('\n')
	}
	if err == nil {
		err = json.Unmarshal(line, &r)
	}
	if err != nil {
		in.spent = true
		in.stop()
	}
	return r, cmp.Or(ctx.Err(), err)
}

// ask makes a request, and gives it the pages that it asks for. Whatever goes wrong is the reply's Failure.
func (in *interpreter) ask(ctx context.Context, q request, more func(state int) transcript.Page) reply {
	patience := time.Duration((3*q.Seconds + 5) * float64(time.Second)) // for code that sleeps, or a busy machine
	for {
		text, err := json.Marshal(q)
		var r reply
		if err == nil {
			r, err = in.exchange(ctx, append(text, '\n'), patience)
		}
		if err == nil && r.More != nil {
			q.Page, q.Board = more(*r.More), nil
			continue
		}
		if err != nil {
			r.Failure = &transcript.Failure{Kind: "limit", Text: fmt.Sprintf("%s: it ended Python, or was still running after %g s", cmp.Or(q.Name, "its top level"), q.Seconds)}
		}
		in.spent = in.spent || ctx.Err() != nil
		return r
	}
}
