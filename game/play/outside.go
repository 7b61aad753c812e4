package play

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"slices"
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
	return Agent{words.Info{Name: "outside", Title: "Your program", About: "Plays by asking: " + command}, func(p *Play) Player {
		return &program{command: command, patience: time.Duration(min(cmp.Or(p.Spec.Seconds, 5), 1e6) * float64(time.Second))}
	}}
}

type program struct {
	command  string
	patience time.Duration

	process  *exec.Cmd
	kill     func()
	input    io.WriteCloser
	lines    chan string // closed when its output ends
	stderr   tail
	deadline time.Time // for the answer; zero if nothing has been asked
	err      error

	speaksJSON bool   // so a bare move is only a stray print
	stray      string // the last line that was no answer
}

type percept struct {
	Version  int          `json:"version"`
	Rows     []string     `json:"rows"`
	Agent    [2]int       `json:"agent"`
	Legal    []string     `json:"legal"`
	Pellets  [][2]int     `json:"pellets"`
	Capsules [][2]int     `json:"capsules"`
	Ghosts   []ghostSight `json:"ghosts"`
	Score    int          `json:"score"`
	Moves    int          `json:"moves"`
}

type ghostSight struct {
	At     [2]int `json:"at"`
	Scared int    `json:"scared"`
}

func perceive(s arcade.State) percept {
	m := s.Board
	xy := func(c grid.Cell) [2]int {
		x, y := m.XY(c)
		return [2]int{x, y}
	}
	places := func(set arcade.Set) [][2]int {
		list := [][2]int{}
		for c := range set.All() {
			list = append(list, xy(c))
		}
		return list
	}
	p := percept{Version: 1, Agent: xy(s.Agent), Pellets: places(s.Pellets), Capsules: places(s.Capsules),
		Legal: []string{}, Ghosts: []ghostSight{}, Score: s.Score, Moves: s.Moves} // an empty list is [], not null
	for row := range slices.Chunk(m.Terrain, m.W) {
		marks := make([]byte, m.W)
		for x, terrain := range row {
			marks[x] = " ~=%%"[terrain]
		}
		p.Rows = append(p.Rows, string(marks))
	}
	for _, d := range grid.Order(false) {
		if s.CanMove(d) {
			p.Legal = append(p.Legal, d.String())
		}
	}
	for _, g := range s.Ghosts {
		p.Ghosts = append(p.Ghosts, ghostSight{xy(g.At), g.Scared})
	}
	return p
}

func (o *program) Act(s arcade.State) (grid.Dir, agent.Status) {
	if o.deadline.IsZero() && len(s.Reachable()) == 0 {
		return grid.Stay, agent.Stuck
	}
	if o.process == nil {
		if err := o.start(); err != nil {
			return o.fail("could not be started: %v", err)
		}
	}
	if o.deadline.IsZero() {
		o.deadline = time.Now().Add(o.patience)
		go json.NewEncoder(o.input).Encode(perceive(s)) // if it does not read, it will not answer either
	}
	select {
	case line, open := <-o.lines:
		if !open {
			o.Close()
			return o.fail("ended (%s) before move %d%s", o.process.ProcessState, s.Moves+1, o.stderr.lastWords())
		}
		if move, ok := o.answer(line); ok {
			o.deadline, o.stray = time.Time{}, ""
			return o.obey(move, s)
		}
		o.stray = fmt.Sprintf(", but printed %.60q", line)
	case <-time.After(time.Millisecond / 2):
	}
	if time.Now().After(o.deadline) {
		return o.fail(`gave no answer to move %d in %s%s; it must print a line such as {"move": "N"} and flush it`, s.Moves+1, o.patience, o.stray)
	}
	return grid.Stay, agent.Thinking
}

// answer takes {"move": "N"}, or just the move. Any other line is the program's own business.
func (o *program) answer(line string) (move string, ok bool) {
	var reply struct{ Move *string }
	start := max(strings.Index(line, `{"move"`), 0) // after any stray print that did not end its line
	if json.Unmarshal([]byte(line[start:]), &reply) == nil && reply.Move != nil {
		o.speaksJSON = true
		return *reply.Move, true
	}
	move = strings.Trim(line, "\" \t\r")
	_, isMove := parseMove(move)
	return move, isMove && !o.speaksJSON
}

func parseMove(move string) (grid.Dir, bool) {
	for d := grid.North; d <= grid.West; d++ {
		if strings.EqualFold(move, d.String()) || strings.EqualFold(move, d.Word()) {
			return d, true
		}
	}
	return grid.Stay, strings.EqualFold(move, "Stop")
}

// obey makes a move that the program has named, if it is legal.
func (o *program) obey(move string, s arcade.State) (grid.Dir, agent.Status) {
	if d, ok := parseMove(move); ok && (d == grid.Stay || s.CanMove(d)) {
		return d, agent.Acting
	}
	return o.fail(`answered %.60q at move %d; it must answer {"move": M} with M one of %s`,
		move, s.Moves+1, strings.Join(append(perceive(s).Legal, "Stop"), ", "))
}

func (o *program) start() error {
	cmd, err := process.Shell(o.command)
	if err != nil {
		return err
	}
	cmd.Stderr, cmd.WaitDelay = &o.stderr, time.Second/2
	input, inErr := cmd.StdinPipe()
	output, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr); err != nil {
		return err
	}
	kill, err := process.Start(cmd, process.Options{})
	if err != nil {
		return err
	}
	lines := make(chan string)
	o.process, o.kill, o.input, o.lines = cmd, kill, input, lines
	go func() {
		defer close(lines)
		reader := bufio.NewReader(output)
		for {
			line, _, err := reader.ReadLine() // a line that is too long comes in pieces
			if err != nil {
				return
			}
			lines <- string(line)
		}
	}()
	return nil
}

func (o *program) fail(format string, args ...any) (grid.Dir, agent.Status) {
	o.err = fmt.Errorf("the agent %q %s", o.command, fmt.Sprintf(format, args...))
	o.Close()
	return grid.Stay, agent.Stuck
}

func (o *program) Err() error { return o.err }

// Close stops the program, and whatever it started.
func (o *program) Close() error {
	if o.process == nil || o.process.ProcessState != nil {
		return nil
	}
	o.kill()
	err := o.process.Wait()
	for range o.lines { // so that their reader can end
	}
	return err
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	*t = append(*t, data...)
	*t = (*t)[max(len(*t)-1000, 0):]
	return len(data), nil
}

func (t tail) lastWords() string {
	text := bytes.TrimSpace(t)
	if len(text) == 0 {
		return ""
	}
	return fmt.Sprintf(": %.200s", text[bytes.LastIndexByte(text, '\n')+1:])
}
