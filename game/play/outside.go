package play

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/internal/process"
	"searchlab/game/words"
)

// Outside returns an agent that is another program, which reads one line of
// JSON for each move and answers with one. docs/extending.md has the protocol.
func Outside(command string) Agent {
	return Agent{
		Info: words.Info{Name: "outside", Title: "Your program", About: "Plays by asking: " + command},
		New: func(p *Play) Player {
			seconds := min(cmp.Or(p.Spec.Seconds, usualSeconds), mostSeconds)
			return &program{command: command, patience: time.Duration(seconds * float64(time.Second))}
		},
	}
}

// These say how long a program may take over a move.
const (
	usualSeconds = 5
	mostSeconds  = 1e6 // A much larger number would overflow a Duration.
)

// A program is the player that asks another process. It starts that process at its first move.
type program struct {
	command  string
	patience time.Duration

	process  *exec.Cmd
	kill     func()
	input    io.WriteCloser
	lines    chan string // closed when its output ends
	stderr   tail
	deadline time.Time // for the answer; zero if nothing has been asked
	lastPoll time.Time // when the game last looked for that answer
	err      error

	speaksJSON bool   // it has answered in JSON, so a bare move is only a stray print
	stray      string // the last line that was no answer
}

// Act answers Thinking until the program has replied, so that the window never waits for it.
func (o *program) Act(s arcade.State) (grid.Dir, agent.Status) {
	asked := !o.deadline.IsZero()
	if !asked && len(s.Reachable()) == 0 {
		return grid.Stay, agent.Stuck
	}
	if o.process == nil {
		if err := o.start(); err != nil {
			return o.fail("could not be started: %v", err)
		}
	}
	if asked {
		o.allowForPause()
	} else {
		o.deadline = time.Now().Add(o.patience)
		go json.NewEncoder(o.input).Encode(perceive(s)) // A program that does not read will miss its deadline.
	}
	o.lastPoll = time.Now()

	select {
	case line, open := <-o.lines:
		if !open {
			o.Close()
			return o.fail("ended (%s) before move %d%s", o.process.ProcessState, s.Moves+1, o.stderr.lastWords())
		}
		if move, ok := o.answer(line); ok {
			o.deadline = time.Time{}
			o.stray = ""
			return o.obey(move, s)
		}
		o.stray = fmt.Sprintf(", but printed %.60q", line)
	case <-time.After(time.Millisecond / 2):
	}

	if time.Now().After(o.deadline) {
		return o.fail(`gave no answer to move %d in %s%s; it must print a line such as {"move": "N"} and flush it`,
			s.Moves+1, o.patience, o.stray)
	}
	return grid.Stay, agent.Thinking
}

// allowForPause moves the deadline on if the game has been paused. Nobody read the program's lines then.
func (o *program) allowForPause() {
	const shortestPause = time.Second
	if pause := time.Since(o.lastPoll); pause >= shortestPause {
		o.deadline = o.deadline.Add(pause)
	}
}

// answer reads a line that is {"move": "N"}, or just the move. For any other line it reports false.
func (o *program) answer(line string) (move string, ok bool) {
	var reply struct{ Move *string }
	start := max(strings.Index(line, `{"move"`), 0) // A stray print may not have ended its line.
	if json.Unmarshal([]byte(line[start:]), &reply) == nil && reply.Move != nil {
		o.speaksJSON = true
		return *reply.Move, true
	}

	move = strings.Trim(line, "\" \t\r")
	_, isMove := parseMove(move)
	return move, isMove && !o.speaksJSON
}

// obey makes a move that the program has named, if it is legal.
func (o *program) obey(move string, s arcade.State) (grid.Dir, agent.Status) {
	if d, ok := parseMove(move); ok && (d == grid.Stay || s.CanMove(d)) {
		return d, agent.Acting
	}
	return o.fail(`answered %.60q at move %d; it must answer {"move": M} with M one of %s`,
		move, s.Moves+1, strings.Join(append(legalMoves(s), "Stop"), ", "))
}

// start runs the command, and begins to read its lines.
func (o *program) start() error {
	cmd, err := process.Shell(o.command)
	if err != nil {
		return err
	}
	cmd.Stderr = &o.stderr
	cmd.WaitDelay = time.Second / 2
	input, inErr := cmd.StdinPipe()
	output, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr); err != nil {
		return err
	}

	kill, err := process.Start(cmd, process.Options{})
	if err != nil {
		return err
	}
	o.process = cmd
	o.kill = kill
	o.input = input
	o.lines = make(chan string)
	go sendLines(output, o.lines)
	return nil
}

// sendLines closes the channel when the output ends. A line that is too long is sent in pieces.
func sendLines(output io.Reader, lines chan<- string) {
	defer close(lines)
	reader := bufio.NewReader(output)
	for {
		line, _, err := reader.ReadLine()
		if err != nil {
			return
		}
		lines <- string(line)
	}
}

// fail stops the program, and keeps the reason for Err.
func (o *program) fail(format string, args ...any) (grid.Dir, agent.Status) {
	o.err = fmt.Errorf("the agent %q %s", o.command, fmt.Sprintf(format, args...))
	o.Close()
	return grid.Stay, agent.Stuck
}

// Err says why the program is stuck, or is nil.
func (o *program) Err() error { return o.err }

// Close stops the program, and whatever it started.
func (o *program) Close() error {
	if o.process == nil || o.process.ProcessState != nil {
		return nil
	}
	o.kill()
	err := o.process.Wait()
	for range o.lines { // Taking the rest lets sendLines end.
	}
	return err
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const keptBytes = 1000
	*t = append(*t, data...)
	*t = (*t)[max(len(*t)-keptBytes, 0):]
	return len(data), nil
}

// lastWords returns a colon and the last line, or "" if nothing was written.
func (t tail) lastWords() string {
	text := bytes.TrimSpace(t)
	if len(text) == 0 {
		return ""
	}
	return fmt.Sprintf(": %.200s", text[bytes.LastIndexByte(text, '\n')+1:])
}
