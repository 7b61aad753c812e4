package lab

import (
	"cmp"
	"fmt"
	"strings"

	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/internal/format"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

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
		fileName := spec.Problem[strings.LastIndexAny(spec.Problem, `/\`)+1:] // of a path on any system
		info := words.Info{Name: spec.Problem, Title: fileName}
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
	p, err := format.Read(format.File{
		File:    f,
		Ways:    spec.Ways,
		Answers: spec.Answers,
		From:    spec.From,
		To:      spec.To,
	})
	p.Info = info
	return p, err
}

// domainOf splits a name such as hanoi:4, and reports whether the Lab has such a domain.
func (l *Lab) domainOf(name string) (d domain.Domain, parameters string, ok bool) {
	name, parameters, _ = strings.Cut(name, ":")
	d, ok = words.Lookup(l.Domains, name)
	return d, parameters, ok
}
