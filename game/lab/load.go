package lab

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"searchlab/game/config"
	"searchlab/game/internal/format"
	"searchlab/game/internal/migrate"
	"searchlab/game/link"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// Load fills spec.Text from the file that spec.Problem names, unless there is
// no such file and the name is built in. A demo or a link supplies every field that
// spec leaves empty. A Heuristic that names a file fills spec.Estimates likewise.
// Nothing else in a Spec reads a file.
func (l *Lab) Load(spec config.Spec) (config.Spec, error) {
	_, isNamed := words.Lookup(l.AllHeuristics(), spec.Heuristic)
	if !isNamed && isFile(spec.Heuristic) {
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
		_, isBuiltIn := words.Lookup(allBuiltins(), spec.Problem)
		if isBuiltIn || isDomain {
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

// loaded puts a file into a Spec. A link or a demo fills the fields that the Spec leaves empty.
// Any other file becomes its problem.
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
