//go:build !window

package scenes

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
)

// A display is a size of window, and a size of text in percent.
type display struct {
	name     string
	size     canvas.Point
	textSize int
}

func phoneDisplay() display { return display{"360x640", canvas.Pt(360, 640), 100} }

func smallDisplays() []display {
	return []display{
		phoneDisplay(),
		{"800x600", canvas.Pt(800, 600), 100},
		{"1024x768", canvas.Pt(1024, 768), 100},
		{"200% text", canvas.Pt(1280, 800), 200},
	}
}

func userAt(t *testing.T, d display, spec config.Spec) *user {
	u := newUser(t, spec)
	u.hands.(*scripted).size = d.size
	u.app.Settings().TextSize = d.textSize
	u.app.Settings().Still = true
	u.pass()
	return u
}

// awaitPage waits until a lesson's page, if one is on show, has worked out its facts.
func (u *user) awaitPage() {
	u.until("the page", func() bool {
		u.pass()
		book, isBook := u.app.Scene().(interface{ Working() bool })
		return !u.app.Busy() && !(isBook && book.Working())
	})
}

func (u *user) tabToTheBoard() {
	u.until("the board's turn", func() bool {
		u.press("Tab")
		return u.app.UI().HasFocus("the board")
	})
}

func TestTheKeyboardAloneDrawsOnAMazeAndOnABoard(t *testing.T) {
	t.Parallel()
	const room = "%%%%%%%\n%P    %\n%     %\n%    .%\n%%%%%%%\n"
	for _, scene := range []string{"maze", "arcade"} {
		u := newUser(t, config.Spec{Scene: scene, Source: config.Source{Problem: write(t, "room.lay", room)}})
		u.app.Tab().Controls().PauseAt(0)
		u.tabToTheBoard()
		u.press(" ", "Right", "Enter", "Up", "Up", "Up", "Up", "Down", " ", " ")

		m := u.maze()
		if m.Terrain[m.At(3, 2)] != grid.Wall || m.Terrain[m.At(4, 2)] != grid.Wall || !m.Open(m.At(4, 1)) {
			t.Errorf("the %s should have gained walls at 3,2 and 4,2 alone:\n%s", scene, u.shown().Text)
		}
		if u.shown().Agent == play.You {
			t.Error("an arrow took over from the agent while the board had the focus")
		}

		u.press("Escape", "Left")
		if scene == "arcade" && u.shown().Agent != play.You {
			t.Error("an arrow did not take over from the agent once the board had lost the focus")
		}
	}
}

func TestTheLegendKeepsTheCostsOfWater(t *testing.T) {
	t.Parallel()
	for _, d := range smallDisplays() {
		u := userAt(t, d, config.Spec{Scene: "maze", Source: config.Source{Problem: "lagoon"}})
		if page := u.page(); !strings.Contains(page, "costs 3") || !strings.Contains(page, "costs 8") {
			t.Errorf("at %s the window shows only: %s", d.name, page)
		}
	}
}

func minimaxPractice() config.Spec {
	spec := config.Spec{Scene: "lessons", Source: config.Source{Problem: "practice"}}
	spec.Algo = "minimax"
	spec.Seed = 1
	return spec
}

func TestACorrectedAnswerReplacesTheWrongOne(t *testing.T) {
	t.Parallel()
	u := newUser(t, minimaxPractice())
	u.click("a number")
	u.enter("77")
	u.press("8", "8")
	u.click("Check")
	u.press("9")
	if typed := u.saved().Reply.Typed; typed != "9" {
		t.Errorf("77, 88 and then 9 left %q in the box", typed)
	}
}

func TestAPhoneShowsTheAnswerBoxWithThePicture(t *testing.T) {
	t.Parallel()
	u := userAt(t, phoneDisplay(), minimaxPractice())
	u.awaitPage()
	u.until("the answer box", func() bool {
		u.press("Down")
		return strings.Contains(u.page(), "a number")
	})
	if stage := u.area(); stage.Y < 0 || stage.H < 120 {
		t.Errorf("the picture is at %.0f", stage)
	}
}
