package leveltab

import (
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/game/world"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// mostMoves is how much of a saved walk is read.
const mostMoves = 10_000

// Open shows the level in a Spec, or the map if it names none.
// Undo leads back to the level that was on show, or else to the player's own attempt at this one.
func (s *levels) Open(spec config.Spec) error {
	replaced, replaces := tab.AsItStands(s), s.visit != nil
	if own := s.shell.Settings().Levels[keyOf(spec)].Spec; !replaces && differentWork(own, spec) {
		replaced, replaces = own, true
	}

	if err := s.enter(spec); err != nil {
		return err
	}
	if replaces && spec.Problem+spec.Text != "" {
		back := func() { s.shell.Report(s.enter(replaced)) }
		s.history.Past = slices.Insert(s.history.Past, 0, tab.Step{Restore: back, Replaced: true})
	}
	return nil
}

// differentWork reports whether one Spec holds an attempt that another does not.
func differentWork(own, other config.Spec) bool {
	hasAttempt := len(own.Moves)+len(own.Picks) > 0
	return hasAttempt && (own.Moves != other.Moves || !slices.Equal(own.Picks, other.Picks))
}

// enter goes to the level in a Spec, or to the map, and remembers the level that is left.
func (s *levels) enter(spec config.Spec) error {
	_, isDaily := world.DayOf(spec.Problem)
	switch {
	case spec.Text == "" && spec.Problem == "":
		s.leave()
	case spec.Text == "" && isDaily:
		s.leave()
		s.coming = s.makePuzzle(spec)
	default:
		v, err := s.find(spec)
		if err != nil {
			return err
		}
		s.leave()
		s.arrive(v, spec)
		s.tellDoubts(v.Doubts)
	}
	return nil
}

// tellDoubts lists the lines of an old file that had no effect, since its author may have meant them to.
func (s *levels) tellDoubts(doubts []error) {
	if len(doubts) == 0 {
		return
	}
	u := s.shell.UI()
	list := func(c *ui.Column) {
		for _, doubt := range doubts {
			c.Prose(canvas.Font(canvas.LeadText, c.Text), doubt.Error())
		}
	}
	u.OpenDialog("Some lines were not read", 560, list, func() []ui.Item { return []ui.Item{u.Dismiss("Play")} })
}

func (s *levels) leave() {
	if s.visit != nil {
		s.shell.UI().DropLater() // a click and a key may come in one frame
	}
	s.cameFrom = nil
	if s.visit != nil && s.visit.origin == fromTheMap {
		s.cameFrom = &s.visit.place
	}

	s.remember()
	s.Close()
	s.visit = nil
	s.coming = nil
	s.history.Past = nil
	s.mapScrolled = false
}

// find reads the level in a Spec's text, or finds the built-in one that it names.
func (s *levels) find(spec config.Spec) (*visit, error) {
	if spec.Text != "" {
		parsed, err := level.Parse(s.shell.Lab(), textfile.File{Name: spec.Problem, Text: spec.Text})
		info := words.Info{Name: spec.Problem, Title: ownTitle(spec)}
		return &visit{Stop: world.Stop{Info: info, Level: parsed}, origin: fromAFile, text: spec.Text}, err
	}

	stop, err := world.Named(s.shell.Lab(), spec.Problem)
	if err != nil {
		return nil, err
	}
	if place, onTheMap := s.atlas.Find(stop.Name); onTheMap {
		return &visit{Stop: s.atlas.At(place), origin: fromTheMap, place: place}, nil
	}
	return &visit{Stop: stop, origin: fromThePast}, nil
}

func ownTitle(spec config.Spec) string {
	return strings.TrimSuffix(filepath.Base(spec.Problem), ".level")
}

// arrive shows a level with the attempt that a Spec holds.
func (s *levels) arrive(v *visit, spec config.Spec) {
	s.visit = v
	v.lab = s.shell.Lab()
	v.begin()
	v.setAttempt(v.attemptIn(spec))
	v.counted = true // it was counted when it was made
	v.wanted = view(spec.Help)

	v.asOpened = true
	v.playback = playback{}
	if v.Builds() {
		v.playback.opensAt = max(spec.Step, 0)
	} else {
		v.playback.openAt(spec.Step, v.try.Moves())
	}

	// A reopened attempt can still be undone.
	undoTo := func(earlier level.Attempt) {
		s.history.Past = append(s.history.Past, tab.Step{Restore: s.restorer(earlier)})
	}
	for i := range v.attempt.Moves {
		undoTo(level.Attempt{Moves: v.attempt.Moves[:i]})
	}
	for i := range v.attempt.Walls {
		undoTo(level.Attempt{Walls: v.attempt.Walls[:i]})
	}
}

// attemptIn takes the legal part of the attempt in a Spec.
func (v *visit) attemptIn(spec config.Spec) (attempt level.Attempt) {
	if !v.Builds() {
		attempt.Moves = level.ParseMoves(spec.Moves[:min(len(spec.Moves), mostMoves)])
		return attempt
	}

	for _, pick := range spec.Picks {
		cell := grid.Cell(pick)
		onBoard := pick >= 0 && pick < len(v.Board.Items)
		isFree := onBoard && v.TakesWall(cell) && !slices.Contains(attempt.Walls, cell)
		if isFree && len(attempt.Walls) < v.Walls {
			attempt.Walls = append(attempt.Walls, cell)
		}
	}
	return attempt
}

func (s *levels) Save() config.Spec {
	if s.coming != nil {
		return s.coming.spec
	}
	v := s.visit
	if v == nil {
		return config.Spec{}
	}

	spec := config.Spec{Source: config.Source{Problem: v.Name, Text: v.text}}
	spec.Moves = v.attempt.MovesText()
	for _, cell := range v.attempt.Walls {
		spec.Picks = append(spec.Picks, int(cell))
	}
	spec.Step = v.playback.opensAt
	if !v.Builds() || v.playback.paused {
		spec.Step = v.turnInPlay()
	}
	spec.Help = string(v.view)
	if v.wanted != playing {
		spec.Help = string(v.wanted)
	}
	return spec
}

// restoreView shows the view that the level was opened with, as soon as par is known.
func (s *levels) restoreView() {
	v := s.visit
	if v.wanted == playing || v.par == nil || v.trying != nil {
		return
	}
	wanted := v.wanted
	v.wanted = playing

	switch {
	case wanted == hinted:
		s.askHint()
	case wanted == bestShown && v.hasPar():
		s.watchTheBest()
	case wanted == thoughtSeen:
		s.watchItThink()
	case (wanted == cardShown || wanted == endingShown) && v.earned() > 0:
		v.setView(wanted)
	}
}
