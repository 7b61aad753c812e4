package lesson

import (
	"encoding/json"
	"slices"
	"strings"

	"searchlab/game/lab"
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
func (d Deck) WithScene(title string, spec lab.Spec) Deck {
	data, _ := json.Marshal(spec) // a Spec is plain data
	return Deck{append(slices.Clone(d.Pages), "## "+title+"\ndemo: "+string(data)+"\n")}
}

// Words returns a page's title, and the lines of it that a person would type.
func (d Deck) Words(page int) (title, text string) {
	title, text, _ = strings.Cut(d.Pages[page], "\n")
	if strings.HasPrefix(text, "demo:") {
		_, text, _ = strings.Cut(text, "\n")
	}
	return strings.Trim(title, "# "), strings.TrimSpace(text)
}

// WithWords changes those, and keeps the page's scene.
func (d Deck) WithWords(page int, title, text string) Deck {
	d.Pages = slices.Clone(d.Pages)
	lines := []string{"## " + title}
	if old := strings.Split(d.Pages[page], "\n"); strings.HasPrefix(old[1], "demo:") {
		lines = append(lines, old[1])
	}
	d.Pages[page] = strings.TrimSpace(strings.Join(append(lines, text), "\n")) + "\n"
	return d
}
