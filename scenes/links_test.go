package scenes

import (
	"reflect"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
)

func (u *user) copyLink(choices ...string) string {
	if u.app.Tab() == nil {
		u.click("•••", "Copy link…")
	} else {
		u.click("File", "Copy link…")
	}
	_ = u.app.Clipboard.Write("") // the message about an earlier link may still be on show
	u.click(append(choices, "Copy")...)
	u.see("Copied the link")

	var text string
	u.until("the link", func() bool {
		u.pass()
		text, _ = u.app.Clipboard.Read()
		return text != ""
	})
	return text
}

func (u *user) follow(link string) {
	_ = u.app.Clipboard.Write(link)
	u.press("Ctrl+V")
}

func (u *user) standing() (spec config.Spec) {
	u.look(func() { spec = tab.AsItStands(u.app.Scene()); spec.Scene = u.app.Current.Name })
	return spec
}

func TestALinkOpensAtTheSameStep(t *testing.T) {
	parallel(t)
	for _, c := range []struct {
		spec config.Spec
		keys string
	}{
		{config.Spec{
			Scene:    "arcade",
			Players:  config.Players{Agent: "survivor"},
			Progress: config.Progress{Step: -1},
		}, ". . ."},
		{config.Spec{Scene: "maze", Search: config.Search{Algo: "greedy"}}, ". . . ."},
		{config.Spec{
			Scene:  "graph",
			Source: config.Source{Problem: "jugs:4,3,2"},
			Search: config.Search{Course: "cs188-exam"},
		}, ". ."},
		{config.Spec{Scene: "gametree"}, ". . ."},
		{config.Spec{Scene: "tictactoe", Players: config.Players{You: config.BothSides}}, "5 1"},
		{config.Spec{Scene: "levels", Source: config.Source{Problem: "tour-2"}}, "Right Right Left"},
		{config.Spec{Scene: "lessons", Source: config.Source{Problem: "astar"}, Progress: config.Progress{Step: 2}}, ". ."},
	} {
		t.Run(c.spec.Scene, func(t *testing.T) {
			u := newUser(t, c.spec)
			for key := range strings.FieldsSeq(c.keys) {
				u.press(key)
				u.until("a pause", func() (still bool) {
					u.look(func() { still = u.app.Tab() == nil || !u.app.Tab().Controls().Moving() })
					return still
				})
			}
			link := u.copyLink()
			want := u.standing()
			v := newUser(t, config.Spec{Scene: "puzzle"})
			v.follow(link)
			defer func() { t.Logf("\n got %+v\nwant %+v", v.standing(), want) }()
			v.until("the same scene", func() bool { return reflect.DeepEqual(v.standing(), want) })
		})
	}
}

func TestALinkCarriesTheDeckAndNoFolder(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "testdata/version2.demo"}})
	u.press("Ctrl+D", "Ctrl+6")
	u.click("My deck")
	u.see("1 of 1")
	v := newUser(t, config.Spec{Source: config.Source{Problem: u.copyLink("In Present")}})
	v.see("Leave")
	v.press("Escape")
	v.see("Add to my deck")

	u = newUser(t, config.Spec{Source: config.Source{Problem: "../assets/graphs/romania.dot"}})
	if demo, _ := link.Unpack(u.copyLink()); strings.Contains(demo, "assets") || !strings.Contains(demo, `"romania.dot"`) {
		t.Errorf("the link holds %.80s", demo)
	}
}

func TestALinkLosesNoWork(t *testing.T) {
	parallel(t)
	theirs := newUser(t, config.Spec{Scene: "maze", Source: config.Source{Problem: "prim:21x11"}}).copyLink()
	u := newUser(t, config.Spec{Scene: "maze"})
	u.drag(u.cell(1, 1), u.cell(5, 1))
	mine := u.saved().Text
	u.follow(theirs[:len(theirs)-9])
	u.see("was cut short")
	u.click("OK")
	u.follow(theirs)
	u.until("their maze", func() bool { return u.saved().Text != mine })
	if u.press("Ctrl+Z"); u.saved().Text != mine || mine == "" {
		t.Error("Undo did not bring back the visitor's maze")
	}
}

func TestTheSiteIsASetting(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "graph"})
	u.click("File", "Copy link…")
	u.see("If you want the link to open in a browser too")
	if strings.Contains(u.page(), "localhost") {
		t.Error("the dialog speaks of localhost:", u.page())
	}
	u.click("The address of your web folder")
	u.enter("example.org")
	u.see("must begin with https://")
	u.click("example.org")
	u.enter("https://example.org/lab/")
	u.see("Copied the link")
	if text, _ := u.app.Clipboard.Read(); !strings.HasPrefix(text, "https://example.org/lab/#v2.") {
		t.Errorf("the link is %s", text)
	}
	u.press("F5", "q")
	u.see("example.org/lab/")
	u.until("a QR code", func() (drawn bool) {
		u.look(func() {
			for _, op := range u.app.UI().Ops {
				drawn = drawn || op.Kind == canvas.Pixels && op.Half.X > 100
			}
		})
		return drawn
	})
	u.press("Escape", "Escape")
}
