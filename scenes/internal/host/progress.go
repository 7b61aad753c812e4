package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/lesson"
)

// ProgressExt ends the name of a progress file.
const ProgressExt = ".progress"

const progressVersion = 1

// Progress is what a user has earned and made, as a file that they can keep or take to another device.
// Its fields are those of Settings.
type Progress struct {
	Version     int                 `json:"searchlab_progress"`
	Stars       map[string]int      `json:"stars,omitempty"`
	Efforts     map[string]Effort   `json:"efforts,omitempty"`
	AllWorlds   bool                `json:"all_worlds,omitempty"`
	BestScores  map[string]int      `json:"best_scores,omitempty"`
	Passed      map[string]bool     `json:"passed,omitempty"`
	Skills      map[string]Skill    `json:"skills,omitempty"`
	Made        map[string]string   `json:"made,omitempty"`
	Decks       map[string]string   `json:"decks,omitempty"`
	Assignments []string            `json:"assignments,omitempty"`
	Homework    map[string]Homework `json:"homework,omitempty"`
	Answers     map[string]string   `json:"answers,omitempty"`
}

// ProgressFile returns the text of the user's progress file.
func (s *Settings) ProgressFile() string {
	text, _ := json.MarshalIndent(s.progress(), "", "\t") // it is plain data
	return string(text) + "\n"
}

func (s *Settings) progress() *Progress {
	return &Progress{
		Version:     progressVersion,
		Stars:       s.Stars,
		Efforts:     s.Efforts,
		AllWorlds:   s.AllWorlds,
		BestScores:  s.BestScores,
		Passed:      s.Passed,
		Skills:      s.Skills,
		Made:        s.Made,
		Decks:       s.Decks,
		Assignments: s.Assignments,
		Homework:    s.Homework,
		Answers:     s.Answers,
	}
}

var progressHeader = regexp.MustCompile(`^\s*\{\s*"searchlab_progress"`)

// IsProgress reports whether a file is meant to be a progress file.
func IsProgress(f textfile.File) bool {
	return f.Ext() == ProgressExt || progressHeader.MatchString(f.Text)
}

// ParseProgress reads a progress file. It refuses one that it cannot use in full.
func ParseProgress(f textfile.File) (*Progress, error) {
	var header struct {
		Version int `json:"searchlab_progress"`
	}
	err := json.Unmarshal([]byte(f.Text), &header)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return nil, f.Errorf(lineAt(f, syntax.Offset), 0, "the progress file is damaged or cut short")
	}
	switch {
	case err != nil || header.Version < 1:
		return nil, f.Errorf(0, 0, "this is not a progress file, because it has no version in \"searchlab_progress\"")
	case header.Version > progressVersion:
		return nil, f.Errorf(0, 0, "a newer release of Searchlab saved this progress file, so open it in that release")
	}

	var p Progress
	decoder := json.NewDecoder(strings.NewReader(f.Text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&p)
	if misfit, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return nil, f.Errorf(lineAt(f, misfit.Offset), 0, "%q has the wrong kind of value", misfit.Field)
	}
	if err == nil {
		err = p.check()
	}
	if err != nil {
		return nil, f.Errorf(0, 0, "the progress file cannot be used: %v", err)
	}
	return &p, nil
}

func lineAt(f textfile.File, offset int64) int {
	return 1 + strings.Count(f.Text[:min(int(offset), len(f.Text))], "\n")
}

func (p *Progress) check() error {
	const mostStars, mostRight = 3, 1_000_000
	for name, stars := range p.Stars {
		if stars < 0 || stars > mostStars {
			return fmt.Errorf("the level %q has %d stars, and a level can have 0 to %d", name, stars, mostStars)
		}
	}
	for name, skill := range p.Skills {
		if skill.Right < 0 || skill.Right > mostRight {
			return fmt.Errorf("the skill %q cannot have %d right answers", name, skill.Right)
		}
	}
	for key := range p.Decks {
		if !strings.HasPrefix(key, FirstDeck) {
			return fmt.Errorf("the key of the deck %q does not begin with %q", key, FirstDeck)
		}
	}
	if _, unnamed := p.Made[""]; unnamed {
		return errors.New("one of your levels has no name")
	}
	return nil
}

// Restore adds some progress to the user's own, and takes nothing away. To restore it again changes nothing.
// It returns how many answers to homework it left out, because the user has other answers to those questions.
func (s *Settings) Restore(p *Progress) (answersLeftOut int) {
	higher := func(ours, theirs int) int { return max(ours, theirs) }
	s.Stars = join(s.Stars, p.Stars, higher)
	s.BestScores = join(s.BestScores, p.BestScores, higher)
	s.Efforts = join(s.Efforts, p.Efforts, joinEfforts)
	s.AllWorlds = s.AllWorlds || p.AllWorlds
	s.Passed = join(s.Passed, p.Passed, func(ours, theirs bool) bool { return ours || theirs })
	s.Skills = join(s.Skills, p.Skills, furtherSkill)

	s.addMade(p.Made)
	s.restoredLevels = append(s.restoredLevels, p.Made)
	for _, key := range slices.Sorted(maps.Keys(p.Decks)) {
		s.addDeck(key, p.Decks[key])
	}

	s.Assignments = slices.Concat(s.Assignments, without(p.Assignments, s.Assignments))
	s.Homework = join(s.Homework, p.Homework, func(ours, theirs Homework) Homework {
		if ours.Student == "" {
			ours.Student = theirs.Student
		}
		return ours
	})
	s.Answers = join(s.Answers, p.Answers, func(ours, theirs string) string {
		if ours != theirs {
			answersLeftOut++
		}
		return ours
	})
	return answersLeftOut
}

// join adds their entries to ours. choose settles a key that both have.
func join[V any](ours, theirs map[string]V, choose func(ours, theirs V) V) map[string]V {
	for key, value := range theirs {
		if own, ok := ours[key]; ok {
			value = choose(own, value)
		}
		if ours == nil {
			ours = map[string]V{}
		}
		ours[key] = value
	}
	return ours
}

func joinEfforts(a, b Effort) Effort {
	return Effort{Tries: max(a.Tries, b.Tries), Hinted: a.Hinted || b.Hinted, Watched: a.Watched || b.Watched}
}

func furtherSkill(ours, theirs Skill) Skill {
	if theirs.Right > ours.Right {
		return theirs
	}
	return ours
}

func (s *Settings) addMade(levels map[string]string) {
	for _, name := range namesIn(levels) {
		s.Made = withMade(s.Made, name, levels[name])
	}
}

// withMade adds a level to some others. It gets a number after its name if another level has that name.
func withMade(levels map[string]string, wanted, text string) map[string]string {
	name := wanted
	for n := 2; levels[name] != "" && levels[name] != text; n++ {
		name = fmt.Sprint(wanted, " ", n)
	}

	if levels == nil {
		levels = map[string]string{}
	}
	levels[name] = text
	return levels
}

// RememberMade returns a function that puts the player's levels back as they are now, for Undo.
// It does not take away those that have come from a progress file since.
func (s *Settings) RememberMade() (putBack func()) {
	made, restoredSoFar := maps.Clone(s.Made), len(s.restoredLevels)
	return func() {
		s.Made = maps.Clone(made)
		for _, levels := range s.restoredLevels[restoredSoFar:] {
			s.addMade(levels)
		}
	}
}

// addDeck joins a deck to ours of the same key, page by page.
// It stays a deck of its own if the two have different titles, or would not make one lesson.
func (s *Settings) addDeck(key, theirs string) {
	for ; ; key += "+" {
		ours := s.Decks[key]
		if ours == "" || ours == theirs {
			s.Decks = withDeck(s.Decks, key, theirs)
			return
		}
		if lesson.DeckTitle(ours) != lesson.DeckTitle(theirs) {
			continue
		}

		joined := mergeDecks("", theirs, ours)
		if _, err := lesson.Parse(textfile.File{Text: joined}); err == nil {
			s.Decks = withDeck(s.Decks, key, joined)
			return
		}
	}
}
