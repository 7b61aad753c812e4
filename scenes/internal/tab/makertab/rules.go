package makertab

import (
	"fmt"

	"searchlab/game/cast"
	"searchlab/game/level"
	"searchlab/game/words"
	"searchlab/scenes/internal/ui"
)

// rules returns a menu for each choice that the level's kind has.
func (s *maker) rules() []ui.Item {
	items := []ui.Item{s.kindMenu(), s.sizeMenu()}
	switch {
	case s.draft.HasGhosts():
		items = append(items, s.huntersMenu())
	case s.draft.HasWalker():
		items = append(items, s.walkerMenu())
	}
	if s.draft.Kind.Input == level.Builds {
		items = append(items, s.wallsMenu())
	}
	return items
}

// menu makes a button that shows the present choice.
func menu(name, choice string, items []ui.Item) ui.Item {
	return ui.Item{Label: choice + " ▼", Name: name, Tip: name, Menu: func() []ui.Item { return items }}
}

func (s *maker) kindMenu() ui.Item {
	var items []ui.Item
	for _, kind := range level.Kinds() {
		items = append(items, ui.Item{
			Label: kind.Title,
			Tip:   kind.About,
			On:    kind.Name == s.draft.Kind.Name,
			Do:    func() { s.change(s.draft.WithKind(kind)) },
		})
	}
	return menu("The kind of level", s.draft.Kind.Title, items)
}

func (s *maker) sizeMenu() ui.Item {
	sizes := []struct {
		title string
		w, h  int
	}{{"Tiny", 7, 7}, {"Small", 11, 9}, {"Medium", 13, 11}, {"Large", 17, 13}}

	board := s.draft.Board
	var items []ui.Item
	for _, size := range sizes {
		items = append(items, ui.Item{
			Label: fmt.Sprintf("%s, %d × %d", size.title, size.w, size.h),
			On:    size.w == board.W && size.h == board.H,
			Do:    func() { s.change(s.draft.Resized(size.w, size.h)) },
		})
	}
	empty := ui.Item{Label: "Clear the board", Do: func() { s.change(s.draft.WithBoard(board.Cleared())) }}
	return menu("The size of the board", fmt.Sprintf("%d × %d", board.W, board.H), append(items, empty))
}

func (s *maker) wallsMenu() ui.Item {
	var items []ui.Item
	for walls := 1; walls <= level.MostWalls; walls++ {
		items = append(items, ui.Item{Label: words.Plural(walls, "wall"), On: walls == s.draft.Walls, Do: func() {
			draft := s.draft
			draft.Walls = walls
			s.change(draft)
		}})
	}
	return menu("How many walls the player may place", words.Plural(s.draft.Walls, "wall"), items)
}

func (s *maker) walkerMenu() ui.Item {
	walker := s.draft.Walker()
	items := characters(walker, func(search string) { s.change(s.draft.WithWalker(search)) })
	return menu("Who walks among the walls", nameOf(walker, "Walker"), items)
}

// huntersMenu offers the characters for the one ghost, or has a menu for each if there are several.
func (s *maker) huntersMenu() ui.Item {
	const name = "Who hunts the player"
	choicesFor := func(ghost int, current string) []ui.Item {
		return characters(current, func(search string) { s.change(s.draft.WithHunter(ghost, search)) })
	}

	hunters := s.draft.Hunters()
	if len(hunters) <= 1 {
		search := s.draft.NextHunter()
		if len(hunters) == 1 {
			search = hunters[0].Search
		}
		return menu(name, nameOf(search, "Ghost"), choicesFor(0, search))
	}

	var items []ui.Item
	for i, ghost := range hunters {
		items = append(items, ui.Item{
			Label: fmt.Sprintf("Ghost %d: %s", i+1, nameOf(ghost.Search, ghost.Search)),
			Menu:  func() []ui.Item { return choicesFor(i, ghost.Search) },
		})
	}
	return menu(name, words.Plural(len(hunters), "ghost"), items)
}

func characters(current string, choose func(search string)) (items []ui.Item) {
	for _, who := range cast.All() {
		items = append(items, ui.Item{
			Label: who.Title,
			Tip:   who.About + ".",
			On:    who.Search == current,
			Do:    func() { choose(who.Search) },
		})
	}
	return items
}

// nameOf names the character of a search, or gives another word if it has none.
func nameOf(search, otherwise string) string {
	if who, found := cast.Of(search); found {
		return who.Title
	}
	return otherwise
}
