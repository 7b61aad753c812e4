//go:build !window

package scenes

import (
	"os"
	"path/filepath"
	"testing"

	"searchlab/game/config"
)

func TestAFileThatLeavesThingsOpenAsksForEach(t *testing.T) {
	parallel(t)
	const roads = "from,to,km,minutes\nS,A,2,7\nA,G,3,8\n"
	path := filepath.Join(t.TempDir(), "roads.csv")
	if err := os.WriteFile(path, []byte(roads), 0o600); err != nil {
		t.Fatal(err)
	}

	named := newUser(t, config.Spec{Source: config.Source{Problem: path}})
	dropped := newUser(t, config.Spec{Scene: "graph"})
	dropped.hands.(*scripted).in.Dropped = []string{path}
	pasted := newUser(t, config.Spec{Scene: "maze"})
	pasted.paste(roads)
	for _, u := range []*user{named, dropped, pasted} {
		u.see("Which is the cost?")
		u.click("minutes")
		u.see("Which way do the arcs go?")
		u.click("One-way")
		u.until("the file", func() bool { u.pass(); return !u.app.Busy() }) // keys are not heard until then
		u.see("Graph: ")
		u.press("End")
		u.see("that costs 15")
	}
}

func TestATypedGraphAsksWhichColumnIsTheCost(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "graph"})
	u.click("Type")
	u.see("on each line")
	u.enter("S G 2 7")
	u.click("Draw it")
	u.see("Which is the cost?")
	u.click("column 4")
	u.see("Graph: Typed")
	u.press("End")
	u.see("that costs 7")
}
