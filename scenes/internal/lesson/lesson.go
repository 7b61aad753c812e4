// Package lesson reads lessons, and marks answers by running the engine. A
// lesson holds no answers and no results, only the names of facts to work out.
// docs/teaching.md describes the format.
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
)

// Version is the newest version of the format, and the one that is written.
const Version = 4

// A Lesson is a title and at least one page.
type Lesson struct {
	Title string
	Was   string // an earlier title, under which its pages may have been passed
	Pages []Page
}

// A Page is some text, perhaps beside a scene, and perhaps a question or a task.
type Page struct {
	Title                 string
	Text, Ask, Hint, Then string // with facts in braces
	Formula               string
	Bare                  bool // its scene is shown without the algorithm and the frontier
	Spec                  config.Spec
	Line                  int
	Source                string // as the newest version writes it

	lines    []string // of its text
	question question
	goals    []goal
	slips    []slip
	kept     []string // the settings that a task must leave alone
}

// A slip is a wrong answer that is foreseen, as a query or a word, and what to say to it.
type slip struct{ answer, reason string }

// Task reports whether the page asks for something to be done in its scene.
func (p Page) Task() bool { return len(p.goals) > 0 }

// Mystery reports whether the scene must not say which search it shows.
func (p Page) Mystery() bool { return p.question.kind == "which" }

// AsksNext reports whether its question is which node comes next.
func (p Page) AsksNext() bool { return p.question.kind == "next" }

// Marked reports whether it has an answer or a goal.
func (p Page) Marked() bool { return p.Task() || p.question.kind != "" }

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
	version, fenced, lines := 0, false, f.Lines()
	var problem strings.Builder // of the last page
	for i, raw := range lines {
		line := strings.TrimSpace(straighten(raw))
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
		case version == 0 && line != "":
			_, _ = fmt.Sscanf(strings.ToLower(line), "searchlab lesson %d", &version) // or it stays 0
			if version < 1 || version > Version {
				err = fmt.Errorf(`this release reads lessons that begin "searchlab lesson N", with N from 1 to %d`, Version)
			}
		case strings.HasPrefix(line, "##"):
			l.Pages = append(l.Pages, Page{Title: titleOf(raw, version), Line: i + 1})
			lines[i] = "## " + titleOf(raw, version)
		case strings.HasPrefix(line, "#") && page == nil:
			l.Title = strings.Trim(line, "# ")
		case page == nil && version > 2 && strings.HasPrefix(line, "was:"):
			l.Was = strings.TrimSpace(line[len("was:"):])
		case page != nil && version > 2 && strings.HasPrefix(line, "demo:"):
			err = page.Spec.Decode([]byte(strings.TrimSpace(raw)[len("demo:"):]))
		case page != nil && keyOf(line, version) != "":
			err = page.read(keyOf(line, version), line)
			if !strings.Contains(line, ":") { // which a key could once do without
				lines[i] = line + ":"
			}
		case page != nil:
			if version < escapesSince {
				lines[i] = upgrade(line, version)
			}
			err = page.readText(strings.TrimSpace(lines[i]))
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
		end := len(lines)
		if i+1 < len(l.Pages) {
			end = l.Pages[i+1].Line - 1
		}
		l.Pages[i].Source = strings.TrimSpace(strings.Join(lines[l.Pages[i].Line-1:end], "\n")) + "\n"
		if err := l.Pages[i].finish(version); err != nil {
			return l, f.Errorf(l.Pages[i].Line, 0, "%w", err)
		}
		if version < 4 {
			l.Pages[i].migrateScene(version)
		}
	}
	l.Title = cmp.Or(l.Title, f.Name)
	return l, nil
}

func checkFact(query []string) (string, error) { return "", checkQuery(query) }

func (p *Page) readText(line string) error {
	p.lines = append(p.lines, line)
	_, err := fillText(line, checkFact)
	return err
}

// read takes a line of a page that begins with a key.
func (p *Page) read(key, line string) (err error) {
	_, value, _ := strings.Cut(line, ":")
	value = strings.TrimSpace(value)
	switch key {
	case "keep":
		p.kept = splitWords(strings.ReplaceAll(strings.ToLower(value), "-", "_"))
		err = checkSettings(p.kept)
	case "formula":
		p.Formula = value
	case "panel":
		p.Bare = strings.EqualFold(value, "no")
	case "wrong":
		answer, reason, ok := strings.Cut(value, " | ")
		p.slips = append(p.slips, slip{answer, reason})
		if !ok {
			err = errors.New("wrong: takes an answer, a bar and a reason, as in: wrong: steps algo=bfs | That is the shortest")
		}
	case "show":
		p.Spec, err = apply(p.Spec, splitWords(value))
	case "ask":
		p.Ask = value
	case "hint":
		p.Hint = value
	case "then":
		p.Then = value
	case "answer":
		p.question, err = parseQuestion(splitWords(value))
	case "goal":
		var g goal
		g, err = parseGoal(splitWords(value))
		p.goals = append(p.goals, g)
	}
	_, fillErr := fill(line, checkFact)
	return cmp.Or(err, fillErr)
}

// finish tidies a page that has been read, and checks that its lines go together.
func (p *Page) finish(version int) error {
	p.Text = paragraphs(p.lines)
	textHasFacts := len(factsIn(p.Text)) > 0
	hasFacts := textHasFacts || strings.Contains(p.Ask+p.Hint+p.Then+p.Formula, "{")

	if p.Spec.Text != "" {
		p.Spec.Problem = cmp.Or(p.Spec.Problem, p.Title)
	}
	p.Spec.Scene = strings.ToLower(p.Spec.Scene)
	scenes := append([]string{"arcade", "maze", "graph", "puzzle", "gametree"}, words.Names(boards.All())...)
	switch asks := p.Marked(); {
	case version > 2 && !asks && p.Spec.Scene == "" && !hasFacts && reflect.ValueOf(p.Spec).IsZero(): // only text
	case p.Spec.Scene != "" && !slices.Contains(scenes, p.Spec.Scene):
		return fmt.Errorf("there is no scene %q: choose from %s", p.Spec.Scene, strings.Join(scenes, ", "))
	case p.Spec.Scene == "gametree" && p.Spec.Text == "":
		return errors.New("the page needs its tree, as in text=[[4,8],[9,3]]")
	case p.Spec.Scene == "connect4" && p.Spec.Depth == 0 && (asks || textHasFacts):
		return errors.New("the page needs a depth, as in depth=4, so that its facts do not depend on a clock")
	case p.Spec.Scene == "":
		return errors.New(`the page needs a line such as "show: scene=maze problem=lagoon"`)
	case p.Ask == "" && asks, p.Ask != "" && !asks && version < 3, p.Task() && p.question.kind != "":
		return errors.New("an ask: line goes with either one answer: line or some goal: lines")
	}
	return nil
}
