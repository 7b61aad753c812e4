package treetab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/gametree"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

const treeHelp = "A number is a leaf. In a list such as [3,[5,1]], the players take turns. You can also write max(…), min(…) or chance(1/4: 8, 3/4: 2). To name a node, put B = before it."

// askTree takes a whole new tree.
func (s *treeTab) askTree() {
	s.shell.UI().Ask("Type a tree", treeHelp, s.explicit().String(), func(text string) error {
		root, err := parseShownTree(text)
		if err == nil {
			s.setTree(root)
			s.history.Made = true
		}
		return err
	})
}

// askSubtree takes new text for one node. The node keeps its name, unless the text gives another.
func (s *treeTab) askSubtree(title string, moves []int, old *gametree.Node) {
	help := treeHelp
	if old.Children == nil {
		help = "Type a number. Or type [3,5] to give this node two branches."
	}
	nameless := *old
	nameless.Name = ""

	s.shell.UI().Ask(title, help, nameless.String(), func(text string) error {
		n, err := gametree.Parse(text)
		if err != nil {
			return err
		}
		n.Name = cmp.Or(n.Name, old.Name)
		return s.replace(moves, n)
	})
}

// replace edits the node at the end of some moves, or removes it if n is nil.
func (s *treeTab) replace(moves []int, n *gametree.Node) error {
	root := s.root.With(moves, n)
	if _, err := parseShownTree(root.String()); err != nil { // which checks the limits
		return err
	}
	s.history.Edit()
	s.root = root
	s.search()
	return nil
}

// change edits a copy of one node, and puts that in its place.
func (s *treeTab) change(moves []int, n *gametree.Node, edit func(*gametree.Node)) error {
	copied := *n
	edit(&copied)
	return s.replace(moves, &copied)
}

// nodeMenu offers the changes to one node. The first is to type it again.
func (s *treeTab) nodeMenu(id int) []ui.Item {
	position, moves := s.story.Nodes[id].State, s.story.MovesTo(id)
	n := position.Node
	title := "Type this part"
	if n.Children == nil {
		title = "Change the value"
	}

	items := []ui.Item{
		{Label: title + "…", Do: func() { s.askSubtree(title, moves, n) }},
		{Label: "Name…", Do: func() { s.askName(moves, n) }},
		{Label: "Add a branch", Do: func() { s.shell.Report(s.change(moves, n, addBranch)) }},
		{Label: "Remove", Disabled: id == 0, Do: func() { s.shell.Report(s.replace(moves, nil)) }},
	}
	if n.Children != nil {
		items = append(items, s.moverChoices(moves, position)...)
	}
	if n.Kind == gametree.Chance {
		items = append(items, ui.Item{Label: "Probabilities…", Do: func() { s.askOdds(moves, n) }})
	}
	return items
}

// moverChoices offers to change who moves at an inner node.
func (s *treeTab) moverChoices(moves []int, p gametree.Position) []ui.Item {
	choice := func(name string, player adversarial.Player) ui.Item {
		return tab.Choice(ui.Item{
			Label: name + " moves here",
			On:    gametree.Game{}.Player(p) == player,
			Do:    func() { s.shell.Report(s.replace(moves, withKind(p, kindOf(player)))) },
		})
	}
	return []ui.Item{
		choice("MAX", adversarial.Max),
		choice("MIN", adversarial.Min),
		choice("Chance", adversarial.Chance),
	}
}

// kindOf returns the kind of node at which a player moves.
func kindOf(player adversarial.Player) gametree.Kind {
	switch player {
	case adversarial.Max:
		return gametree.Max
	case adversarial.Min:
		return gametree.Min
	}
	return gametree.Chance
}

func (s *treeTab) askName(moves []int, n *gametree.Node) {
	s.shell.UI().Ask("Its name", "Type one word, or leave this empty.", n.Name, func(name string) error {
		name = strings.TrimSpace(name)
		if strings.ContainsAny(name, " ()[],:=#") {
			return errors.New("a name is one word, with no brackets or punctuation")
		}
		return s.change(moves, n, func(n *gametree.Node) { n.Name = name })
	})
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
			fixed.Kind = kindOf(game.Player(below))
			child = &fixed
		}
		n.Children = append(n.Children, child)
	}
	return n
}

func (s *treeTab) askOdds(moves []int, n *gametree.Node) {
	var odds []string
	for i := range n.Children {
		odds = append(odds, n.Chance(i))
	}

	s.shell.UI().Ask("Probabilities", "Type one probability for each branch, from the left, such as 0.25 or 1/3.", strings.Join(odds, ", "), func(text string) error {
		typed := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
		if len(typed) != len(odds) {
			return fmt.Errorf("this node has %d branches, but you typed %d probabilities", len(odds), len(typed))
		}
		// The reader checks them, as those of a small tree.
		if _, err := gametree.Parse("chance(" + strings.Join(typed, ":0,") + ":0)"); err != nil {
			return errors.Unwrap(err) // This leaves out the place, which is in a text that the user never saw.
		}
		return s.change(moves, n, func(n *gametree.Node) { n.Odds = typed })
	})
}
