package shell

import (
	"cmp"
	"errors"
	"image"
	"image/draw"
	"slices"
	"strings"

	"github.com/skip2/go-qrcode"

	"searchlab/game/lab"
	"searchlab/internal/link"
	"searchlab/scenes/internal/canvas"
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
	if spec.Scene == "python" || runsYours(spec) {
		return "", errors.New("a link cannot carry your Python; choose one of our searches")
	}
	return link.Pack(a.site(), lab.Demo(withoutFolders(spec)), present)
}

// withoutFolders keeps the names of the user's folders out of a link.
func withoutFolders(spec lab.Spec) lab.Spec {
	base := func(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }
	if spec.Text != "" {
		spec.Problem = base(spec.Problem)
	}
	if spec.Estimates != "" {
		spec.Heuristic = base(spec.Heuristic)
	}
	spec.Changes = slices.Clone(spec.Changes)
	for i := range spec.Changes {
		spec.Changes[i].Spec = withoutFolders(spec.Changes[i].Spec)
	}
	return spec
}

func (a *App) askCopyLink() {
	u, present, problem, site := a.ui, false, "", a.site()
	t := a.Tab().Controls()
	t.PauseAt(t.At)
	copyLink := func(string) {
		old := a.settings.Site
		site = strings.TrimSpace(site)
		if site != a.site() {
			a.settings.Site = site
		}
		text, err := a.link(present)
		if err != nil {
			a.settings.Site, problem = old, lab.Sentence(err.Error())+"."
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
		if strings.Contains(site, "//localhost") || strings.Contains(site, "//127.") {
			c.Remark("Only this computer can reach that. For a class, put the web folder on any web host, and give its address here.")
		}
		c.Prose(canvas.Font(14, c.Pruned), problem)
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
		a.complain("There is no QR code to show", errors.New("the link has "+lab.Count(len(text))+" characters, and a code holds 2,953; hand it out by File → Copy link"))
		return
	}
	u, modules := a.ui, code.Image(-1) // a pixel each
	picture := image.NewRGBA(modules.Bounds())
	draw.Draw(picture, picture.Rect, modules, image.Point{}, draw.Src)
	side := min(u.Screen.H-140, u.Screen.W-64)
	u.OpenDialog(strings.SplitN(a.site(), "//", 2)[1], side+40, func(c *ui.Column) { c.Bitmap(c.Take(side).Fit(1, 1), picture, 0) },
		func() []ui.Item { return []ui.Item{u.Dismiss("Close")} })
}
