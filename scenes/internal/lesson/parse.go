package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"searchlab/game/textfile"
)

// Parse reads a lesson. Its facts are checked by name here, and worked out when a page is opened.
func Parse(f textfile.File) (Lesson, error) {
	const maxSize = 1 << 20
	if len(f.Text) > maxSize {
		return Lesson{}, f.Errorf(0, 0, "a lesson is limited to 1 MB")
	}

	r := reader{lines: f.Lines()}
	for i := range r.lines {
		if err := r.readLine(i); err != nil {
			return r.Lesson, f.Errorf(i+1, 0, "%w", err)
		}
	}
	if r.fenced {
		return r.Lesson, f.Errorf(0, 0, "a ``` block is not closed")
	}
	if len(r.Pages) == 0 {
		return r.Lesson, f.Errorf(0, 0, `the lesson has no pages: begin each with "## Title"`)
	}

	for i := range r.Pages {
		page := &r.Pages[i]
		page.Source = r.sourceOf(i)
		if err := page.finish(r.version); err != nil {
			return r.Lesson, f.Errorf(page.Line, 0, "%w", err)
		}
		if r.version < 4 {
			page.keepOldProblem()
			page.migrateScene(r.version)
		}
	}
	r.Title = cmp.Or(r.Title, f.Name)
	return r.Lesson, nil
}

// A reader builds a lesson from its lines, and rewrites each as the newest version would have it.
type reader struct {
	Lesson
	lines   []string
	version int             // 0 until the first line has been read
	fenced  bool            // the line is in a ``` block, which holds the page's problem
	problem strings.Builder // of the last page
}

func (r *reader) readLine(i int) error {
	raw := r.lines[i]
	line := strings.TrimSpace(straighten(raw))

	switch {
	case r.version == 0 && line != "":
		return r.readVersion(line)
	case !r.fenced && strings.HasPrefix(line, "##"):
		title := titleOf(raw, r.version)
		r.Pages = append(r.Pages, Page{Title: title, Line: i + 1})
		r.lines[i] = "## " + title
		return nil
	case len(r.Pages) == 0:
		return r.readHeading(line)
	}
	return r.readPageLine(i, line)
}

func (r *reader) readVersion(line string) error {
	_, _ = fmt.Sscanf(strings.ToLower(line), "searchlab lesson %d", &r.version) // or it stays 0
	if r.version < 1 || r.version > Version {
		return fmt.Errorf(`this release reads lessons that begin "searchlab lesson N", with N from 1 to %d`, Version)
	}
	return nil
}

// readHeading takes a line that comes before the first page.
func (r *reader) readHeading(line string) error {
	switch {
	case r.version >= escapesSince && strings.HasPrefix(line, "# "): // a name may end in #, as C# does
		r.Title = strings.TrimSpace(line[len("# "):])
	case strings.HasPrefix(line, "#"):
		r.Title = strings.Trim(line, "# ")
	case r.version > 2 && strings.HasPrefix(line, "was:"):
		r.Was = strings.TrimSpace(line[len("was:"):])
	case r.version > 3 && strings.HasPrefix(line, "added:"):
		r.added = append(r.added, strings.TrimSpace(line[len("added:"):]))
	case r.version > 3 && strings.HasPrefix(line, "renamed:"):
		return r.readRenamed(line[len("renamed:"):])
	case line != "":
		return errors.New(`expected "# Title", and then "## Title" for each page`)
	}
	return nil
}

// readPageLine takes line i, which belongs to the last page. line is its tidied text.
func (r *reader) readPageLine(i int, line string) error {
	page, raw := &r.Pages[len(r.Pages)-1], r.lines[i]
	switch {
	case isFence(line):
		r.fenced = !r.fenced
		r.problem.Reset()
		r.problem.WriteString(page.Spec.Text)
		return nil
	case r.fenced:
		r.problem.WriteString(raw + "\n")
		page.Spec.Text = r.problem.String()
		return nil
	case r.version > 2 && strings.HasPrefix(line, "demo:"):
		return page.Spec.Decode([]byte(strings.TrimSpace(raw)[len("demo:"):]))
	case keyOf(line, r.version) == oldProblemKey:
		return page.readOldProblem(raw)
	}

	if key := keyOf(line, r.version); key != "" {
		if !strings.Contains(line, ":") { // an early version let a key do without its colon
			r.lines[i] = line + ":"
		}
		return page.read(key, line)
	}
	if r.version < escapesSince {
		r.lines[i] = upgrade(line, r.version)
	}
	return page.readText(strings.TrimSpace(r.lines[i]))
}

// sourceOf returns the lines of a page.
func (r *reader) sourceOf(page int) string {
	start, end := r.Pages[page].Line-1, len(r.lines)
	if page+1 < len(r.Pages) {
		end = r.Pages[page+1].Line - 1
	}
	return strings.TrimSpace(strings.Join(r.lines[start:end], "\n")) + "\n"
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
	case "search":
		p.HidesSearch = strings.EqualFold(value, "hidden")
		if !p.HidesSearch {
			err = errors.New("search: takes only the word hidden")
		}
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
	p.Spec.Scene = strings.ToLower(p.Spec.Scene)
	if p.Spec.Text != "" {
		p.Spec.Problem = cmp.Or(p.Spec.Problem, p.Title)
	}

	if version > 2 && p.isOnlyText() {
		return nil
	}
	if err := p.findScene(); err != nil {
		return err
	}

	unasked := p.Marked() && p.Ask == ""
	unmarked := p.Ask != "" && !p.Marked() && version < 3 // since then, a question may be left open
	markedTwice := p.Task() && p.question.kind != noQuestion
	if unasked || unmarked || markedTwice {
		return errors.New("an ask: line goes with either one answer: line or some goal: lines")
	}
	return nil
}

func (p *Page) isOnlyText() bool {
	hasFacts := len(factsIn(p.Text)) > 0 || strings.Contains(p.Ask+p.Hint+p.Then+p.Formula, "{")
	return !hasFacts && !p.Marked() && reflect.ValueOf(p.Spec).IsZero()
}

// findScene sets the page's Scene, and checks that the page gives it all that it needs.
func (p *Page) findScene() (err error) {
	if p.Spec.Scene == "" {
		return errors.New(`the page needs a line such as "show: scene=maze problem=lagoon"`)
	}
	if p.Scene, err = sceneOf(p.Spec); err != nil || p.Scene.check == nil {
		return err
	}
	return p.Scene.check(p)
}
