package lab

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"searchlab/assets"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/internal/format"
	"searchlab/game/internal/migrate"
	"searchlab/game/link"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// A Builtin is a file that is compiled in.
type Builtin struct {
	words.Info
	File textfile.File
}

// Builtins lists the built-in "boards", "mazes", "graphs", "levels", "lessons" or "decks".
func Builtins(kind string) []Builtin {
	var list []Builtin
	for _, a := range assets.List(kind) {
		list = append(list, Builtin{words.Info{Name: a.Name, Title: a.Title, About: a.Point}, textfile.File{Name: a.File, Text: a.Text}})
	}
	return list
}

func allBuiltins() []Builtin {
	return slices.Concat(Builtins("boards"), Builtins("mazes"), Builtins("graphs"))
}

// Problems lists all that a name alone can open.
func (l *Lab) Problems() []words.Info {
	var list []words.Info
	for _, b := range allBuiltins() {
		list = append(list, b.Info)
	}
	for _, d := range l.Domains {
		list = append(list, words.Info{Name: d.Name + ":" + d.Parameters, Title: d.Describe().Title, About: d.About})
	}
	return list
}

// Load fills spec.Text from the file that spec.Problem names, unless there is
// no such file and the name is built in. A demo or a link supplies every field that
// spec leaves empty. A Heuristic that names a file fills spec.Estimates likewise. Nothing else in a Spec reads a file.
func (l *Lab) Load(spec config.Spec) (config.Spec, error) {
	if _, unknown := words.Find(l.AllHeuristics(), "", spec.Heuristic); unknown != nil && isFile(spec.Heuristic) {
		f, err := textfile.Read(spec.Heuristic)
		if err != nil {
			return spec, err
		}
		spec.Estimates = f.Text
	}
	if spec.Problem == "" && spec.Text != "" { // it comes from no file
		return loaded(spec, textfile.File{Name: "pasted", Text: spec.Text})
	}
	if link.Is(spec.Problem) {
		return loaded(spec, textfile.File{Text: spec.Problem})
	}
	if !isFile(spec.Problem) {
		_, _, isDomain := l.domainOf(spec.Problem)
		if _, err := words.Find(allBuiltins(), "", spec.Problem); err == nil || isDomain {
			return spec, nil
		}
	}
	f, err := format.Load(spec.Problem)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(spec.Problem, `./\`) {
		err = fmt.Errorf("%s: no such file or built-in problem: choose from %s",
			spec.Problem, strings.Join(words.Names(l.Problems()), ", "))
	}
	if err != nil {
		return spec, err
	}
	return loaded(spec, f)
}

// loaded puts a file into a Spec: a link or a demo under its fields, and any other as its problem.
func loaded(spec config.Spec, f textfile.File) (config.Spec, error) {
	if link.Is(f.Text) {
		demo, err := link.Unpack(f.Text)
		if err != nil {
			return spec, err
		}
		f = textfile.File{Name: "link.demo", Text: demo}
	}
	if config.IsDemo(f) {
		demo, version, err := config.ParseDemo(f)
		if err == nil && version <= migrate.LastOldDemo {
			demo.Ways = cmp.Or(spec.Ways, demo.Ways)
			demo = Migrate(demo)
		}
		spec.Problem, spec.Text = "", ""
		return spec.Over(demo), err
	}
	spec.Problem, spec.Text = f.Name, f.Text
	return spec, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// ErrEstimates is the fault of a table of h that is opened as a problem.
var ErrEstimates = format.ErrEstimates

// Open builds the problem of a Spec, with its From, To and Diagonal applied.
// If its text could mean several things, the error is a *textfile.Question: see Spec.WithAnswer.
func (l *Lab) Open(spec config.Spec) (run.Problem, error) {
	p, err := l.read(spec)
	if err != nil {
		return p, err
	}
	if err := domain.Place(p, spec); err != nil {
		return p, fmt.Errorf("%s: %w", p.Name, err)
	}
	if spec.Estimates == "" {
		return p, nil
	}
	if p.Graph == nil {
		return p, fmt.Errorf("%s: a file of heuristic values is for a graph, and %s is not one", spec.Heuristic, p.Name)
	}
	return p, format.AddEstimates(p.Graph, textfile.File{Name: cmp.Or(spec.Heuristic, "h"), Text: spec.Estimates})
}

// read builds a problem from a Spec's Text, or else from a domain or a built-in file.
func (l *Lab) read(spec config.Spec) (run.Problem, error) {
	if spec.Text != "" {
		info := words.Info{Name: spec.Problem, Title: spec.Problem[strings.LastIndexAny(spec.Problem, `/\`)+1:]}
		return readFile(info, textfile.File{Name: spec.Problem, Text: spec.Text}, spec)
	}
	if d, parameters, ok := l.domainOf(spec.Problem); ok {
		p, err := d.Open(cmp.Or(parameters, d.Example), spec.Seed)
		if err != nil {
			err = fmt.Errorf("%s: %w", spec.Problem, err)
		}
		p.Info = words.Info{Name: spec.Problem, Title: d.Describe().Title, About: d.About}
		return p, err
	}
	b, err := words.Find(allBuiltins(), "built-in problem", spec.Problem)
	if err != nil {
		return run.Problem{}, err
	}
	return readFile(b.Info, b.File, spec)
}

func readFile(info words.Info, f textfile.File, spec config.Spec) (run.Problem, error) {
	p, err := format.Read(format.File{File: f, Ways: spec.Ways, Answers: spec.Answers, From: spec.From, To: spec.To})
	p.Info = info
	return p, err
}

func (l *Lab) domainOf(name string) (d domain.Domain, parameters string, ok bool) {
	name, parameters, _ = strings.Cut(name, ":")
	d, err := words.Find(l.Domains, "", name)
	return d, parameters, err == nil
}
