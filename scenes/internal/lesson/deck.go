package lesson

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/textfile"
)

// A Deck is a lesson as pages of text, which can be added, moved and removed.
type Deck struct {
	Name  string // on one line; it is empty until the user gives one
	Pages []string
}

// UnnamedDeck is the title of a deck that has no name.
const UnnamedDeck = "My deck"

const beforeDeckTitle = "searchlab lesson 4\n# "

// ReadDeck takes a lesson apart. One that cannot be read stays whole, so that nothing is lost.
func ReadDeck(text string) (d Deck) {
	d = d.Named(DeckTitle(text))
	body := strings.TrimPrefix(text, beforeDeckTitle+d.Title()+"\n")

	l, err := Parse(textfile.File{Text: text})
	if err != nil && strings.TrimSpace(body) != "" {
		d.Pages = []string{body}
		return d
	}
	for _, p := range l.Pages {
		d.Pages = append(d.Pages, p.Source)
	}
	return d
}

// DeckTitle returns the title of a deck that String wrote, and does not read its pages.
func DeckTitle(text string) string {
	rest, hasTitle := strings.CutPrefix(text, beforeDeckTitle)
	if !hasTitle {
		return UnnamedDeck
	}
	title, _, _ := strings.Cut(rest, "\n")
	return title
}

// Title returns what the deck is called.
func (d Deck) Title() string { return cmp.Or(d.Name, UnnamedDeck) }

// Named returns the deck under another name.
func (d Deck) Named(name string) Deck {
	d.Name = strings.Join(strings.Fields(name), " ")
	if d.Name == UnnamedDeck {
		d.Name = ""
	}
	return d
}

// String writes the deck as a lesson file. It is empty if the deck has no name and no pages.
func (d Deck) String() string {
	if d.Name == "" && len(d.Pages) == 0 {
		return ""
	}
	return beforeDeckTitle + d.Title() + "\n\n" + WithoutFolders(strings.Join(d.Pages, "\n"))
}

// Lesson reads the deck.
func (d Deck) Lesson() (Lesson, error) {
	return Parse(textfile.File{Name: "your deck", Text: d.String()})
}

// WithScene adds a page that shows a scene.
func (d Deck) WithScene(title string, spec config.Spec) Deck {
	d.Pages = append(slices.Clone(d.Pages), heading(title)+"\n"+demoLine(spec))
	return d
}

// WithPage adds a page that has only a title.
func (d Deck) WithPage(title string) Deck {
	d.Pages = append(slices.Clone(d.Pages), heading(title))
	return d
}

// WithSceneOn gives a page another scene, and keeps its words and its question.
func (d Deck) WithSceneOn(page int, spec config.Spec) Deck {
	old := strings.Split(d.Pages[page], "\n")
	lines := []string{old[0], strings.TrimSpace(demoLine(spec))}
	fenced := false
	for _, raw := range old[1:] {
		line := strings.TrimSpace(straighten(raw))
		setsScene := strings.HasPrefix(line, "demo:") || keyOf(line, Version) == "show"
		switch {
		case isFence(line):
			fenced = !fenced
		case !fenced && keyOf(line, Version) == oldProblemKey:
			lines = append(lines, oldProblemFor(spec, raw))
		case !fenced && !setsScene:
			lines = append(lines, raw)
		}
	}

	d.Pages = slices.Clone(d.Pages)
	d.Pages[page] = strings.Join(lines, "\n")
	return d
}

func heading(title string) string {
	return "## " + strings.Join(textfile.File{Text: title}.Lines(), " ")
}

// parts takes a page apart.
// text has a line for each paragraph, and rest is the lines of its scene and its question.
func (d Deck) parts(page int) (title, text string, rest []string) {
	lines := strings.Split(d.Pages[page], "\n")
	var textLines []string
	fenced := false
	for _, raw := range lines[1:] {
		line := strings.TrimSpace(raw)
		if !fenced && isText(line) {
			textLines = append(textLines, line)
		} else {
			rest = append(rest, raw)
		}
		if strings.HasPrefix(line, "```") {
			fenced = !fenced
		}
	}
	return titleOf(lines[0], Version), paragraphs(textLines), rest
}

// Words returns a page's title and text as a person would type them, with a line for each paragraph.
func (d Deck) Words(page int) (title, text string) {
	title, text, _ = d.parts(page)
	return title, unescape(text, func(fact string) string { return fact })
}

// WithWords changes those, and keeps the page's scene and question.
// All that is typed is text, but for the facts that the page had already.
func (d Deck) WithWords(page int, title, text string) Deck {
	_, old, rest := d.parts(page)
	facts := factsIn(old)

	lines := append([]string{heading(title)}, rest...)
	for _, line := range (textfile.File{Text: text}).Lines() {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, escape(line, facts), "")
		}
	}

	d.Pages = slices.Clone(d.Pages)
	d.Pages[page] = strings.TrimSpace(strings.Join(lines, "\n")) + "\n"
	return d
}
