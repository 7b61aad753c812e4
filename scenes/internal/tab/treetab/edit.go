package treetab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/gametree"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (s *treeTab) askSubtree(title string, moves []int, old *gametree.Node) {
	help := "A number is a leaf, and [3,[5,1]] a choice in turn. Or write max(…), min(…) and chance(1/4: 8, 3/4: 2), with B = before a node to name it."
	if old.Children == nil {
		help = "A number, or [3,5] to give it two branches."
	}
	s.shell.UI().Ask(title, help, old.String(), func(text string) error {
		n, err := gametree.Parse(text)
		if err == nil {
			err = s.replace(moves, n)
		}
		return err
	})
}

func (s *treeTab) replace(moves []int, n *gametree.Node) error {
	root, err := parseShownTree(s.root.With(moves, n).String()) // which checks the limits
	if err != nil {
		return err
	}
	if len(moves) == 0 {
		s.history.Replace()
	} else {
		s.history.Record()
	}
	s.root, s.history.Made = root, true
	s.search()
	return nil
}

// nodeMenu offers the changes to one node.
func (s *treeTab) nodeMenu(id int) []ui.Item {
	n := s.story.Nodes[id].State.Node
	var moves []int
	for at := id; at > 0; at = s.story.Nodes[at].Parent {
		moves = slices.Insert(moves, 0, s.story.Nodes[at].Action)
	}
	change := func(edit func(*gametree.Node)) error {
		copied := *n
		edit(&copied)
		return s.replace(moves, &copied)
	}
	title := "Type this part"
	if n.Children == nil {
		title = "Change the value"
	}
	items := []ui.Item{
		{Label: title + "…", Do: func() { s.askSubtree(title, moves, n) }},
		{Label: "Name…", Do: func() {
			s.shell.UI().Ask("Its name", "One word, or nothing.", n.Name, func(name string) error {
				name = strings.TrimSpace(name)
				if strings.ContainsAny(name, " ()[],:=#") {
					return errors.New("a name is one word, with no brackets or punctuation")
				}
				return change(func(n *gametree.Node) { n.Name = name })
			})
		}},
		{Label: "Add a branch", Do: func() { s.shell.Report(change(addBranch)) }},
		{Label: "Remove", Disabled: id == 0, Do: func() { s.shell.Report(s.replace(moves, nil)) }},
	}
	for player, kind := range []gametree.Kind{gametree.Max, gametree.Min, gametree.Chance} {
		if n.Children != nil {
			items = append(items, tab.Choice(ui.Item{Label: []string{"MAX", "MIN", "Chance"}[player] + " moves here",
				On: int(gametree.Game{}.Player(s.story.Nodes[id].State)) == player,
				Do: func() { s.shell.Report(s.replace(moves, withKind(s.story.Nodes[id].State, kind))) }}))
		}
	}
	if n.Kind == gametree.Chance {
		items = append(items, ui.Item{Label: "Probabilities…", Do: func() { s.askOdds(n, change) }})
	}
	return items
}

func addBranch(n *gametree.Node) {
	if n.Children == nil {
		n.Children = []*gametree.Node{{Value: n.Value}}
	}
	n.Children = append(slices.Clone(n.Children), &gametree.Node{})
	if n.Odds != nil {
		n.Odds = append(slices.Clone(n.Odds), "0")
	}
}

// withKind changes who moves at one node, and leaves those below it as they are.
func withKind(p gametree.Position, kind gametree.Kind) *gametree.Node {
	var game gametree.Game
	n := &gametree.Node{Name: p.Name, Kind: kind}
	for i, child := range p.Children {
		if below := game.Result(p, i); child.Children != nil && child.Kind == gametree.InTurn {
			fixed := *child
			fixed.Kind, child = []gametree.Kind{gametree.Max, gametree.Min}[game.Player(below)], &fixed
		}
		n.Children = append(n.Children, child)
	}
	return n
}

func (s *treeTab) askOdds(n *gametree.Node, change func(func(*gametree.Node)) error) {
	var odds []string
	for i := range n.Children {
		odds = append(odds, n.Chance(i))
	}
	s.shell.UI().Ask("Probabilities", "One for each branch, from the left, such as 0.25 or 1/3.", strings.Join(odds, ", "), func(text string) error {
		typed := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
		if len(typed) != len(odds) {
			return fmt.Errorf("this node has %d branches, and that is %d", len(odds), len(typed))
		}
		if _, err := gametree.Parse("chance(" + strings.Join(typed, ":0,") + ":0)"); err != nil {
			return errors.Unwrap(err)
		}
		return change(func(n *gametree.Node) { n.Odds = typed })
	})
}
