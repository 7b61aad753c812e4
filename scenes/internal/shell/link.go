package shell

import (
	"cmp"
	"errors"
	"image"
	"image/draw"
	"net"
	"net/url"
	"strings"

	"github.com/skip2/go-qrcode"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// site returns the address that links lead to.
func (a *App) site() string {
	if a.page != nil {
		return cmp.Or(a.settings.Site, a.page.Address())
	}
	return cmp.Or(a.settings.Site, "http://localhost:8188/")
}

// link packs the scene as it stands.
func (a *App) link(present bool) (string, error) {
	spec := a.scene()
	if a.Current.ShowsPython || runsYours(spec) {
		return "", errors.New("a link cannot carry your Python; choose one of our searches")
	}
	return link.Pack(a.site(), demoOf(spec), present)
}

// demoOf writes a scene as a demo. A scene may hold a lesson, whose own scenes must name no folders either.
func demoOf(spec config.Spec) string {
	if lesson.Is(textfile.File{Name: spec.Problem, Text: spec.Text}) {
		spec.Text = lesson.WithoutFolders(spec.Text)
	}
	return config.Demo(spec)
}

// isLocal reports whether an address leads only to the computer that opens it.
func isLocal(site string) bool {
	address, err := url.Parse(strings.ToLower(strings.TrimSpace(site)))
	if err != nil {
		return false
	}
	name := address.Hostname()
	ip := net.ParseIP(name)
	return name == "localhost" || strings.HasSuffix(name, ".localhost") || ip.IsLoopback() || ip.IsUnspecified()
}

func (a *App) AskCopyLink() {
	u, present, problem, site := a.ui, false, "", a.site()
	if a.framed() {
		t := a.Tab().Controls()
		t.PauseAt(t.At)
	}
	copyLink := func(string) {
		old := a.settings.Site
		site = strings.TrimSpace(site)
		if site != a.site() {
			a.settings.Site = site
		}
		text, err := a.link(present)
		if err != nil {
			a.settings.Site, problem = old, words.Sentence(err.Error())+"."
			return
		}
		u.Close()
		a.Copy(text, "the link")
	}
	u.OpenDialog("Copy link", 520, func(c *ui.Column) {
		c.Remark("The link holds this scene, level or whole deck, at this step. It opens in a browser, or pasted into Searchlab.")
		c.Chips(tab.Options(&present, tab.Nothing, tab.Labelled[bool]{Label: "With the tools"}, tab.Labelled[bool]{Label: "In Present", Value: true})...)
		c.Section("Your site")
		c.Input(ui.Field{Name: "Where you put the web folder", Value: site, Change: func(s string) { site = s }, Enter: copyLink})
		if isLocal(site) {
			c.Remark("Only this computer can reach that. For a class, put the web folder on any web host, and give its address here.")
		}
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), problem)
	}, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Copy", On: true, Do: func() { copyLink("") }}}
	})
}

// showQR lets a class scan the link from the projector.
func (a *App) showQR() {
	text, err := a.link(false)
	if err != nil {
		a.complain("There is no link to show", err)
		return
	}
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		a.complain("There is no QR code to show", errors.New("the link has "+words.Count(len(text))+" characters, and a code holds 2,953; hand it out by File → Copy link"))
		return
	}
	u, modules := a.ui, code.Image(-1) // a pixel each
	picture := image.NewRGBA(modules.Bounds())
	draw.Draw(picture, picture.Rect, modules, image.Point{}, draw.Src)

	height, warning := u.Screen.H-140, ""
	if isLocal(a.site()) {
		height -= 90
		warning = "Phones cannot open this code, because its address leads only to this computer. " +
			"Give your site's address in File → Copy link."
	}
	side := min(height, u.Screen.W-64)
	u.OpenDialog(strings.SplitN(a.site(), "//", 2)[1], max(side+40, 420), func(c *ui.Column) {
		if warning != "" {
			c.Prose(canvas.Font(canvas.LeadText, c.Pruned), warning)
		}
		c.Bitmap(c.Take(side).Fit(1, 1), picture, 0)
	}, func() []ui.Item { return []ui.Item{u.Dismiss("Close")} })
}
