package scenes

import (
	"runtime"
	"testing"

	"searchlab/game/config"
	"searchlab/game/python"
	"searchlab/game/python/pythontest"
)

func TestTheWindowSaysWhetherCodeWillBeConfined(t *testing.T) {
	parallel(t)
	path := pythontest.Save(t, "search.py", pythontest.Search())
	sentences := map[string]python.Options{
		"You have turned confinement off.": {Unconfined: true},
		"It cannot be confined, because":   {Python: pythontest.Leaky(t)},
	}
	if runtime.GOOS == "linux" {
		sentences["It will be confined."] = python.Options{}
	}

	for sentence, options := range sentences {
		u := newUser(t, config.Spec{})
		u.look(func() { u.app.Python = options })
		u.openFile(path)
		u.see(sentence)
		u.click("Run it")
		u.see("depthFirstSearch")
	}
}
