// Package lesson reads lessons, and marks answers by running the engine. A
// lesson holds no answers and no results, only the names of facts to work out.
// docs/teaching.md describes the format.
package lesson

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/boards"
)

// A Lesson is a title and at least one page.
type Lesson struct {
	Title string
	Pages []Page
}

// A Page is some text beside a scene, and perhaps a question or a task.
type Page struct {
	Title                 string
	Text, Ask, Hint, Then string // with facts in braces
	Spec                  lab.Spec
	Line                  int

	question []string   // the words of its answer: line
	goals    [][]string // and of each goal: line
	kept     []string   // the settings that a task must leave alone
}

// Task reports whether the page asks for something to be done in its scene.
func (p Page) Task() bool { return len(p.goals) > 0 }

// Mystery reports whether the scene must not say which search it shows.
func (p Page) Mystery() bool { return len(p.question) > 0 && p.question[0] == "which" }

// Is reports whether a file is meant to be a lesson.
func Is(f textfile.File) bool {
	return f.Ext() == ".lesson" || regexp.MustCompile(`(?i)^\s*searchlab\s+lesson\b`).MatchString(f.Text[:min(len(f.Text), 200)])
}

// Parse reads a lesson. Its facts are checked by name here, and worked out when a page is opened.
func Parse(f textfile.File) (l Lesson, err error) {
	const maxSize = 1 << 20
	if len(f.Text) > maxSize {
		return l, f.Errorf(0, 0, "a lesson is limited to 1 MB")
	}
	version, fenced := "", false
	var text, problem strings.Builder // of the last page
	straighten := strings.NewReplacer("\u00a0", " ", "“", `"`, "”", `"`)
	for i, raw := range f.Lines() {
		line := strings.TrimSpace(straighten.Replace(raw))
		var page *Page
		if len(l.Pages) > 0 {
			page = &l.Pages[len(l.Pages)-1]
		}
		switch {
		case page != nil && strings.HasPrefix(line, "```"):
			fenced = !fenced
			problem.Reset()
			problem.WriteString(page.Spec.Text)
		case fenced:
			problem.WriteString(raw + "\n")
			page.Spec.Text = problem.String()
		case version == "" && line != "":
			version = strings.ToLower(strings.Join(strings.Fields(line), " "))
			if version != "searchlab lesson 1" && version != "searchlab lesson 2" {
				err = errors.New(`this release reads lessons that begin "searchlab lesson 1" or 2`)
			}
		case strings.HasPrefix(line, "##"):
			l.Pages = append(l.Pages, Page{Title: strings.Trim(line, "# "), Line: i + 1})
			text.Reset()
		case strings.HasPrefix(line, "#") && page == nil:
			l.Title = strings.Trim(line, "# ")
		case page != nil:
			err = page.read(line, &text, version == "searchlab lesson 2")
		case line != "":
			err = errors.New(`expected "# Title", and then "## Title" for each page`)
		}
		if err != nil {
			return l, f.Errorf(i+1, 0, "%w", err)
		}
	}
	if fenced {
		return l, f.Errorf(0, 0, "a ``` block is not closed")
	}
	if len(l.Pages) == 0 {
		return l, f.Errorf(0, 0, `the lesson has no pages: begin each with "## Title"`)
	}
	for i := range l.Pages {
		if err := l.Pages[i].finish(); err != nil {
			return l, f.Errorf(l.Pages[i].Line, 0, "%w", err)
		}
	}
	l.Title = cmp.Or(l.Title, f.Name)
	return l, nil
}

func (p *Page) read(line string, text *strings.Builder, version2 bool) (err error) {
	key, value, _ := strings.Cut(line, ":")
	value = strings.TrimSpace(value)
	key = strings.ToLower(strings.TrimSpace(key))
	if key == "keep" && version2 {
		p.kept = words(strings.ReplaceAll(strings.ToLower(value), "-", "_"))
		return checkSettings(p.kept)
	}
	switch key {
	case "show":
		p.Spec, err = apply(p.Spec, words(value))
	case "ask":
		p.Ask = value
	case "hint":
		p.Hint = value
	case "then":
		p.Then = value
	case "answer":
		p.question = words(value)
		if len(p.question) == 0 {
			return errors.New("answer: needs a fact")
		}
		_, _, _, err = parseQuestion(p.question)
	case "goal":
		p.goals = append(p.goals, words(value))
		_, _, _, err = parseGoal(words(value))
	default:
		text.WriteString(cmp.Or(line, "\n") + " ")
		p.Text = text.String()
	}
	_, fillErr := fill(line, func(query []string) (string, error) { return "", checkQuery(query) })
	return cmp.Or(err, fillErr)
}

func (p *Page) finish() error {
	var paragraphs []string
	for paragraph := range strings.Lines(p.Text) {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	p.Text = strings.Join(paragraphs, "\n")
	if p.Spec.Text != "" {
		p.Spec.Problem = cmp.Or(p.Spec.Problem, p.Title)
	}
	p.Spec.Scene = strings.ToLower(p.Spec.Scene)
	scenes := append([]string{"arcade", "maze", "graph", "puzzle", "gametree"}, lab.Names(boards.All())...)
	switch {
	case p.Spec.Scene != "" && !slices.Contains(scenes, p.Spec.Scene):
		return fmt.Errorf("there is no scene %q: choose from %s", p.Spec.Scene, strings.Join(scenes, ", "))
	case p.Spec.Scene == "gametree" && p.Spec.Text == "":
		return errors.New("the page needs its tree, as in text=[[4,8],[9,3]]")
	case p.Spec.Scene == "connect4" && p.Spec.Depth == 0:
		return errors.New("the page needs a depth, as in depth=4, so that its facts do not depend on a clock")
	case p.Spec.Scene == "":
		return errors.New(`the page needs a line such as "show: scene=maze problem=lagoon"`)
	case (p.Ask != "") != (p.Task() || p.question != nil), p.Task() && p.question != nil:
		return errors.New("an ask: line goes with either one answer: line or some goal: lines")
	}
	return nil
}

// words splits at spaces, except between double quotes.
func words(text string) []string {
	list := regexp.MustCompile(`(?:"[^"]*"|\S)+`).FindAllString(text, -1)
	for i, word := range list {
		list[i] = strings.ReplaceAll(word, `"`, "")
	}
	return list
}

// apply changes a Spec by settings such as algo=bfs. Their names are those of a demo's fields.
func apply(spec lab.Spec, settings []string) (lab.Spec, error) {
	spec = lab.Spec{}.Over(spec) // a copy that shares nothing
	for _, setting := range settings {
		name, value, ok := strings.Cut(setting, "=")
		name = strings.ReplaceAll(strings.ToLower(name), "-", "_")
		if name == "problem" {
			spec.Text = ""
		}
		if !ok || !set(&spec, name, value) {
			return spec, fmt.Errorf("%q is not a setting such as scene=graph, problem=romania, algo=bfs or depth=2", setting)
		}
	}
	return spec, nil
}

// setting finds a Spec's field by its JSON name.
func setting(spec *lab.Spec, name string) (reflect.Value, bool) {
	for field, value := range reflect.ValueOf(spec).Elem().Fields() {
		if tag, _, _ := strings.Cut(field.Tag.Get("json"), ","); tag == name {
			return value, true
		}
	}
	return reflect.Value{}, false
}

func checkSettings(names []string) error {
	for _, name := range names {
		if _, ok := setting(&lab.Spec{}, name); !ok {
			return fmt.Errorf("%q is not the name of a setting, such as algo, depth or text", name)
		}
	}
	return nil
}

// set reads a value as its field's type.
func set(spec *lab.Spec, name, value string) bool {
	target, ok := setting(spec, name)
	if !ok {
		return false
	}
	switch to := target.Addr().Interface().(type) {
	case *string:
		*to = value
	case *[]string:
		*to = strings.Split(value, ",")
	default:
		return json.Unmarshal([]byte(strings.ToLower(value)), to) == nil
	}
	return true
}

// fill replaces each {fact settings} in a text.
func fill(text string, value func(query []string) (string, error)) (filled string, err error) {
	if !strings.Contains(text, "{") {
		return text, nil
	}
	filled = regexp.MustCompile(`\{[^{}]*\}`).ReplaceAllStringFunc(text, func(braced string) string {
		v, valueErr := value(words(braced[1 : len(braced)-1]))
		err = cmp.Or(err, valueErr)
		return v
	})
	return filled, err
}
