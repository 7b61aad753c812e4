package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A library is someone else's work that is compiled into the program.
type library struct{ name, folder string }

// goFonts names a library whose licence is not that of its module.
const goFonts = "The Go fonts"

// writeNotices prints the licences of all that is in the program for a target, such as js/wasm.
func writeNotices(w io.Writer, target string) error {
	libraries, err := librariesIn(target)
	if err != nil {
		return err
	}

	text := "Searchlab contains the following works, under these terms.\n"
	for _, l := range libraries {
		notice, err := l.notice()
		if err != nil {
			return err
		}
		text += notice
	}
	_, err = io.WriteString(w, text)
	return err
}

// librariesIn asks Go for the name and the folder of each library in the program.
func librariesIn(target string) (libraries []library, err error) {
	goos, goarch, _ := strings.Cut(target, "/")
	cmd := exec.Command("go", "list", "-deps", "-f", `{{if .Standard}}Go	{{.Root}}
		{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}	{{.Module.Dir}}
			{{if eq .Name "goregular"}}`+goFonts+`	{{.Dir}}/../ttfs{{end}}
		{{end}}`, "searchlab")
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the packages for %s: %w", target, err)
	}

	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(out)))) {
		if name, folder, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			libraries = append(libraries, library{name, folder})
		}
	}
	return libraries, nil
}

// notice joins a library's licence and whatever must go with it.
func (l library) notice() (string, error) {
	licence := regexp.MustCompile(`(?i)^(licen[cs]e|copying)`)
	extra := regexp.MustCompile(`(?i)^(notice|patents)`)
	if l.name == goFonts {
		licence = regexp.MustCompile(`^README$`)
	}
	entries, err := os.ReadDir(l.folder)
	if err != nil {
		return "", fmt.Errorf("%s: %w", l.name, err)
	}

	text, licensed := "", false
	for _, e := range entries {
		if !e.IsDir() && (licence.MatchString(e.Name()) || extra.MatchString(e.Name())) {
			data, err := os.ReadFile(filepath.Join(l.folder, e.Name()))
			if err != nil {
				return "", fmt.Errorf("%s: %w", l.name, err)
			}
			text += fmt.Sprintf("\n== %s: %s\n\n%s", l.name, e.Name(), data)
			licensed = licensed || licence.MatchString(e.Name())
		}
	}
	if !licensed {
		return "", fmt.Errorf("%s has no licence in %s", l.name, l.folder)
	}
	return text, nil
}
