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
	sentences := map[python.Options]string{
		{Unconfined: true}:            "You have turned confinement off.",
		{Python: pythontest.Leaky(t)}: "It cannot be confined, because",
	}
	if runtime.GOOS == "linux" {
		sentences[python.Options{}] = "It will be confined."
	}

	for options, sentence := range sentences {
		u := newUser(t, config.Spec{})
		u.look(func() { u.app.Python = options })
		u.openFile(path)
		u.see(sentence)
		u.click("Run it")
		u.see("depthFirstSearch")
	}
}
