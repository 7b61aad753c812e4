package multiagentscheck

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/game/gametree"
	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
	"searchlab/game/match"
	"searchlab/game/python/pythontest"
)

var (
	byPlayer = pythontest.MultiAgents
	byPly    = pythontest.MultiAgentsByPly
)

func checkAgent(t *testing.T, text, name, course string) homework.Check {
	t.Helper()
	return homeworktest.Check(t, Kind(), homeworktest.Load(t, "multiAgents.py", homeworktest.Files{"multiAgents.py": text}), name, homework.Options{Course: course})
}

func TestOurGameSearchesAgreeWithTheEngine(t *testing.T) {
	t.Parallel()
	for _, search := range gameSearches() {
		for _, g := range slices.Concat(treeGames()...) {
			root, err := gametree.Parse(g.written(treeState{}, search.ghosts).String())
			if err != nil {
				t.Fatal(err)
			}
			_, want, err := match.SearchTree(root, GameTree{Root: root, Algorithm: search.name}.Spec())
			got := search.right.run(g)
			if err != nil || !isSameValue(got.values[treeState{}], want.Value) || len(got.generated)+1 != want.Nodes {
				t.Fatalf("%s on %s: got %v, want %+v, %v", search.name, root, got.values, want, err)
			}
		}
	}
}

func TestRightAgentsAreRightHoweverTheyAreWritten(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ about, name, text, says string }{
		{"by player", "minimax", byPlayer(), "own evaluation functions are not judged"},
		{"by player", "alphabeta", byPlayer(), "No fault in 360 game trees."},
		{"by player", "expectimax", byPlayer(), "no game.py"},
		{"by ply", "minimax", byPly(), ""},
		{"by ply", "alphabeta", byPly(), ""},
		{"by ply", "expectimax", byPly("getNextState", "generateChild"), ""},
		{"no numbers", "alphabeta", byPly("Actions(who)", "Actions()", "(who, move)", "(move)"), ""},
		{"snake case", "minimax", byPly("getAction", "get_action", "getNextState", "generate_successor"), ""},
		{"last of a tie", "alphabeta", byPlayer("worth > alpha", "worth >= alpha"), ""},
		{"copies", "minimax", byPly("state.getNextState", "__import__('copy').deepcopy(state).getNextState"), ""},
		{"a table", "minimax", byPly("def search", "import functools\n@functools.lru_cache(None)\ndef search"), ""},
		{"removes Stop", "alphabeta", byPlayer("high = -BIG\n        for action in state.getLegalActions(0)",
			"high, moves = -BIG, state.getLegalActions(0)\n        moves.remove('Stop')\n        for action in moves"),
			"It needs 'Stop'"},
	} {
		t.Run(c.about+" "+c.name, func(t *testing.T) {
			t.Parallel()
			got := checkAgent(t, c.text, c.name, "cs188")
			homeworktest.Expect(t, got, homework.Right, c.says)
			needsStop := c.about == "removes Stop"
			if got.Diagnosis != "" || got.Exhibit != nil || got.RefusedByCS188() != needsStop {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestOnlyCS188RefusesOtherStatesThanItsOwn(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, text string
		usually    homework.Verdict
		diagnosis  string
	}{
		{"alphabeta", byPly("a > b", "a >= b"), homework.Right, "equals the bound"},
		{"alphabeta", byPlayer("low < alpha", "low <= alpha"), homework.Right, "equals the bound"},
		{"minimax", byPlayer("prunes = False", "prunes = True"), homework.Right, "makes cuts"},
		{"minimax", byPly("    found = []", "    found = []; state.getScore()"), homework.Right, ""},
		{"alphabeta", byPlayer("1, 0, alpha, BIG", "1, 0, -BIG, BIG"), homework.Wasteful, "not passed down"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			usual := checkAgent(t, c.text, c.name, "")
			homeworktest.Expect(t, usual, c.usually, "")
			if c.usually == homework.Right {
				homeworktest.Expect(t, usual, homework.Right, "autograder would refuse")
				homeworktest.Expect(t, usual, homework.Right, cmp.Or(c.diagnosis, "Ask for a score only at a win"))
			}
			if usual.RefusedByCS188() != (c.usually == homework.Right) {
				t.Errorf("it is %s, with the refusal %q", usual.Verdict, usual.Refusal)
			}

			strict := checkAgent(t, c.text, c.name, "cs188")
			homeworktest.Expect(t, strict, homework.Wrong, "CS188's autograder")
			expectDiagnosis(t, strict, c.diagnosis)
		})
	}
}

func expectDiagnosis(t *testing.T, got homework.Check, says string) {
	t.Helper()
	if !strings.Contains(got.Diagnosis, says) || (says == "") != (got.Diagnosis == "") {
		t.Errorf("want the diagnosis %q, got %q, for: %s", says, got.Diagnosis, got.Reason)
	}
}

func TestAUsualFaultOfAGameSearchIsNamed(t *testing.T) {
	t.Parallel()
	const (
		limit     = "ply >= me.depth * agents"
		nextRound = "            agent, rounds = 0, rounds + 1"
		ghostCall = "agent + 1, rounds, alpha, beta))"
	)
	for i, c := range []struct {
		name, text string
		verdict    homework.Verdict
		mostStates int
		diagnosis  string
	}{
		{"alphabeta", byPlayer("low < alpha", "low > alpha"), homework.Wrong, 5, "wrong side"},
		{"alphabeta", byPlayer("high > beta", "high < beta"), homework.Wrong, 7, "wrong side"},
		{"alphabeta", byPlayer("low < alpha", "low < beta", "high > beta", "high > alpha"), homework.Wrong, 5, "wrong side"},
		{"alphabeta", byPly("if who == 0:", "if who != 0:"), homework.Wrong, 8, "wrong side"},
		{"alphabeta", byPly("ply + 1, a, b", "ply + 1, b, a"), homework.Wrong, 5, "wrong side"},

		{"alphabeta", byPlayer("1, 0, alpha, BIG", "1, 0, -BIG, BIG"), homework.Wasteful, 5, "not passed down"},
		{"alphabeta", byPly("a = max(a, found[-1][0])", "a = max(a, found[-1][0]) if ply else a"), homework.Wasteful, 5, "not passed down"},
		{"alphabeta", byPlayer(ghostCall, "agent + 1, rounds, alpha, BIG))"), homework.Wasteful, 7, "β never"},
		{"alphabeta", byPlayer(nextRound, nextRound+"; alpha, beta = -BIG, BIG"), homework.Wasteful, 8, "one round to the next"},
		{"alphabeta", byPly("for move in moves:\n        child = state.getNextState(who, move)",
			"for move, child in [(move, state.getNextState(who, move)) for move in moves]:"), homework.Wasteful, 5, "too late"},
		{"alphabeta", byPlayer("                return low", "                return alpha"), homework.Wasteful, 7, "returns the bound"},

		{"minimax", byPly(limit, "ply >= me.depth"), homework.Wrong, 4, "as one level of depth"},
		{"expectimax", byPly(limit, "ply >= me.depth * 2"), homework.Wrong, 5, "as one level of depth"},
		{"alphabeta", byPlayer(nextRound, "            agent = 0", "agent + 1, rounds,", "agent + 1, rounds + 1,"),
			homework.Wrong, 5, "as one level of depth"},
		{"minimax", byPlayer("rounds == self.depth", "rounds > self.depth"), homework.Wrong, 3, "one round too deep"},
		{"minimax", byPly(limit, "ply > me.depth * agents"), homework.Wrong, 3, "one move too deep"},
		{"minimax", byPly(limit, "False"), homework.Wrong, 3, "does not stop"},

		{"minimax", byPly("agents = state.getNumAgents()", "agents = 2"), homework.Wrong, 5, "Only one ghost"},
		{"alphabeta", byPlayer("agent == state.getNumAgents()", "agent == 2"), homework.Wrong, 5, "Only one ghost"},
		{"minimax", byPlayer("generateSuccessor(agent,", "generateSuccessor(1,"), homework.Wrong, 4, "Only one ghost"},

		{"minimax", byPlayer("high = -BIG", "high = 0"), homework.Wrong, 6, "starts at 0"},
		{"minimax", byPlayer("state.isWin() or ", ""), homework.Wrong, 3, "is won before"},
		{"minimax", byPly("(min if who else max)", "max"), homework.Wrong, 5, "take the maximum"},

		{"expectimax", byPly(`"chance")[1]`, `"plain")[1]`), homework.Wrong, 5, "take the minimum"},
		{"expectimax", byPlayer("total / len(actions)", "total"), homework.Wrong, 5, "do not divide"},
		{"expectimax", byPly("/ len(found)", ""), homework.Wrong, 5, "do not divide"},
		{"expectimax", byPly("/ len(found)", "/ agents"), homework.Wrong, 4, "not the number of their actions"},
		{"expectimax", byPlayer("total / len", "total // len"), homework.Wrong, 5, "whole number"},

		{"minimax", byPlayer("def pacman(self, state, rounds, alpha, beta", "def pacman(self, state, rounds, alpha, beta, seen=set()",
			"alpha = max(alpha, high)\n        return high", "seen.add(high)\n        return max(seen)"), homework.Wrong, 9, "default argument"},
		{"minimax", byPlayer("getAction(self, state)", "getAction(self, state, best=[-BIG, None])",
			"alpha, choice = -BIG, None", "alpha, choice = best", "return choice", "best[:] = alpha, choice; return choice"),
			homework.Wrong, 5, "default argument"},

		// No model has these faults, or two faults at once.
		{"minimax", byPly("for move in moves:", "for move in moves[:2]:"), homework.Wrong, 4, ""},
		{"minimax", byPlayer("high = -BIG", "high = 0", "state.isWin() or ", ""), homework.Wrong, 3, ""},
		{"minimax", byPlayer("getLegalActions(agent)", "getLegalActions(0)"), homework.Wrong, 3, ""},
		{"minimax", byPly(`"plain")[1]`, `"plain")[0]`), homework.Wrong, 2, ""},
	} {
		t.Run(fmt.Sprint(i, " ", c.diagnosis), func(t *testing.T) {
			t.Parallel()
			got := checkAgent(t, c.text, c.name, "")
			t.Log(got.Counterexample, got.Reason, got.Also, "|", got.Walkthrough.Seen)
			homeworktest.Expect(t, got, c.verdict, "")
			expectDiagnosis(t, got, c.diagnosis)

			tree, err := gametree.Parse(got.Counterexample)
			if err != nil || tree.Size() != got.States || got.States > c.mostStates {
				t.Errorf("%s has %d states, and %d are enough: %v", got.Counterexample, got.States, c.mostStates, err)
			}
			if w := got.Walkthrough; w.Seen == "" || w.Steps[w.FirstWrong].Line == 0 {
				t.Errorf("the walkthrough is %+v", w)
			}
		})
	}
}

func TestASearchThatNeverDiffersFromMinimaxBehavesLikeIt(t *testing.T) {
	t.Parallel()
	text := byPly(`"cuts")[1]`, `"plain")[1]`, `"chance")[1]`, `"plain")[1]`)
	for _, name := range []string{"alphabeta", "expectimax"} {
		got := checkAgent(t, text, name, "")
		homeworktest.Expect(t, got, homework.Wrong, "It behaves like minimax.")
		if got.BehavesLike != "minimax" {
			t.Errorf("%s behaves like %q", name, got.BehavesLike)
		}
	}
}

func TestAnAgentThatDoesNotReturn(t *testing.T) {
	t.Parallel()
	const body = `return search(self, state, "plain")[1]`
	for _, c := range []struct {
		old, new string
		verdict  homework.Verdict
		says     string
	}{
		{body, "util.raiseNotDefined()", homework.Missing, "not written"},
		{body, "pass", homework.Missing, "not written"},
		{"class MinimaxAgent", "class Other", homework.Missing, "has no MinimaxAgent"},
		{body, "return self.misspelt", homework.Wrong, "AttributeError"},
		{body, "return self.getAction(state)", homework.Wrong, "again and again"},
		{body, "state.generateSuccessor(0, 'Up')", homework.Wrong, "'Up' is not a legal action at A"},
		{body, "state.getGhostPositions()", homework.Untested, "GameState.getGhostPositions"},
		{body, "xrange(3)", homework.Untested, "Python 2"},
	} {
		t.Run(c.new, func(t *testing.T) {
			t.Parallel()
			homeworktest.Expect(t, checkAgent(t, byPly(c.old, c.new), "minimax", ""), c.verdict, c.says)
		})
	}
}

func TestAWalkthroughOpensWhereTheGameSearchStrays(t *testing.T) {
	t.Parallel()
	text := byPlayer("1, 0, alpha, BIG", "1, 0, -BIG, BIG")
	got := checkAgent(t, text, "alphabeta", "")
	if got.Counterexample != "A=max(B=1,C=min(D=0,E=0))" {
		t.Fatal(got.Counterexample)
	}

	w := got.Walkthrough
	step := w.Steps[w.FirstWrong]
	line := strings.Split(text, "\n")[step.Line-1]
	isAtTheCall := step.Says == "Your code moves ghost 1, and generates E." && strings.Contains(line, "low = min(")
	if !isAtTheCall || step.Printed != "low is 0.0\n" || !slices.Contains(step.Variables, [2]string{"alpha", "-inf"}) {
		t.Errorf("it opens at %+v", step)
	}

	tree := got.Exhibit.(GameTree)
	theirs, ours := tree.At(w.FirstWrong)
	if theirs.Current != "E" || theirs.Cut["E"] || !ours.Cut["E"] || !ours.Reached["D"] {
		t.Errorf("theirs is %+v, and ours %+v", theirs, ours)
	}
	if theirs, ours = tree.At(0); theirs.Reached["B"] || ours.Cut["E"] {
		t.Errorf("at first theirs is %+v, and ours %+v", theirs, ours)
	}

	if offer := gameTreeOffers(got)[0].Spec; offer.Scene != "gametree" || offer.Text != got.Counterexample {
		t.Errorf("it offers %+v", offer)
	}
}

func TestAnAgentThatChoosesAtRandomIsNotSaidToRemember(t *testing.T) {
	t.Parallel()
	const choose = "return __import__('random').SystemRandom().choice(state.getLegalActions(0))"
	got := checkAgent(t, byPlayer("return choice", choose), "minimax", "")
	if got.Verdict != homework.Wrong || strings.Contains(got.Reason, "keeps something") {
		t.Errorf("it is %s: %s", got.Verdict, got.Reason)
	}
}
