package lesson

import (
	"encoding/json"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/textfile"
)

// A Deck is a lesson as pages of text, which can be added, moved and removed.
type Deck struct{ Pages []string }

const deckHeader = "searchlab lesson 4\n# My deck\n"

// ReadDeck takes a lesson apart. One that cannot be read stays whole, so that nothing is lost.
func ReadDeck(text string) (d Deck) {
	l, err := Parse(textfile.File{Text: text})
	if rest := strings.TrimPrefix(text, deckHeader); err != nil && strings.TrimSpace(rest) != "" {
		return Deck{[]string{rest}}
	}
	for _, p := range l.Pages {
		d.Pages = append(d.Pages, p.Source)
	}
	return d
}

func (d Deck) String() string {
	if len(d.Pages) == 0 {
		return ""
	}
	return deckHeader + "\n" + WithoutFolders(strings.Join(d.Pages, "\n"))
}

// Lesson reads the deck.
func (d Deck) Lesson() (Lesson, error) {
	return Parse(textfile.File{Name: "your deck", Text: d.String()})
}

// WithScene adds a page that shows a scene.
func (d Deck) WithScene(title string, spec config.Spec) Deck {
	data, _ := json.Marshal(spec) // a Spec is plain data
	return Deck{append(slices.Clone(d.Pages), heading(title)+"\ndemo: "+string(data)+"\n")}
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
