package shell

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"net"
	"net/url"
	"strings"

	"github.com/skip2/go-qrcode"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// ownSite returns the address of the user's site, or "" if they have none.
func (a *App) ownSite() string {
	if a.page != nil {
		return cmp.Or(a.settings.Site, a.page.Address())
	}
	return a.settings.Site
}

// site returns the address that links lead to.
func (a *App) site() string { return cmp.Or(a.ownSite(), link.LocalSite) }

// link packs the scene as it stands.
func (a *App) link(present bool) (string, error) {
	spec := a.asItStands()
	if a.Current.ShowsPython || runsYours(spec) {
		return "", errors.New("a link cannot carry your Python; choose one of our searches")
	}
	return link.Pack(a.site(), demoOf(spec), present)
}

// demoOf writes a scene as a demo. A scene may hold a lesson, whose own scenes must name no folders either.
func demoOf(spec config.Spec) string {
	if lesson.Is(tab.FileOf(spec)) {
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

// A linkDialog asks where a link should lead, and copies it.
type linkDialog struct {
	app     *App
	about   string // what the link opens
	pack    func(present bool) (string, error)
	site    string
	present bool
	refusal string // why the last try made no link
}

// AskCopyLink offers a link to the scene as it stands.
func (a *App) AskCopyLink() {
	a.pause()
	a.askForSite(cmp.Or(a.withheld(), "The link holds this scene, level or whole deck, at this step."), a.link)
}

// AskCopyLinkTo copies a link to some other scene than the one on show.
// It asks for the user's site first, unless it knows one that other computers can reach.
func (a *App) AskCopyLinkTo(spec config.Spec, about string) {
	pack := func(present bool) (string, error) { return link.Pack(a.site(), demoOf(spec), present) }
	if text, err := pack(false); err == nil && !isLocal(a.site()) {
		a.Copy(text, "the link, which leads to "+a.site())
		return
	}
	a.askForSite(about, pack)
}

// CopyResult copies a line to send to a friend, with a link to a Spec if another computer could open one.
// With no clipboard it shows typed, which is the line as a person could type it.
func (a *App) CopyResult(line, typed string, playIt config.Spec) {
	if address, err := link.Pack(a.site(), demoOf(playIt), false); err == nil && !isLocal(a.site()) {
		line += "\n" + address
	}
	a.copyOr(line, "your result", func(error) {
		a.tell("Your result", typed+"\n\nSearchlab could not copy it here, but you can type it for a friend.")
	})
}

func (a *App) askForSite(about string, pack func(present bool) (string, error)) {
	d := &linkDialog{app: a, about: about, pack: pack, site: a.ownSite()}
	copyButton := ui.Item{Label: "Copy", On: true, Do: d.copy}
	a.ui.OpenDialog("Copy link", 520, d.draw, buttons(a.ui.Dismiss("Cancel"), copyButton))
}

func (d *linkDialog) draw(c *ui.Column) {
	c.Remark(d.about + " Anyone can open it by pasting it into Searchlab.")
	if d.app.onTab() {
		c.Chips(eitherOr(&d.present, "With the tools", "In Present")...)
	}

	c.Section("Your site, if you have one")
	c.Input(ui.Field{
		Name:   "The address of your web folder",
		Value:  d.site,
		Change: func(site string) { d.site = site },
		Enter:  func(string) { d.copy() },
	})
	c.Remark(siteAdvice(strings.TrimSpace(d.site)))
	c.Prose(canvas.Font(canvas.BodyText, c.Pruned), d.refusal)
}

// siteAdvice says who can open a link to a site in a browser.
func siteAdvice(site string) string {
	const howTo = "put Searchlab's web folder on a web host, and type its address here."
	switch {
	case site == "":
		return "If you want the link to open in a browser too, " + howTo
	case isLocal(site):
		return "Only this computer can reach that address. For a class, " + howTo
	}
	return "The link also opens in a browser, on this site."
}

// copy keeps the site for next time, but only if a link could be made with it.
func (d *linkDialog) copy() {
	a := d.app
	oldSite := a.settings.Site
	d.site = strings.TrimSpace(d.site)
	if d.site != a.ownSite() {
		a.settings.Site = d.site
	}

	text, err := d.pack(d.present)
	if err != nil {
		a.settings.Site = oldSite
		d.refusal = words.Sentence(err.Error()) + "."
		return
	}
	a.ui.Close()
	a.Copy(text, "the link")
}

// showQR lets a class scan the link from the projector.
func (a *App) showQR() {
	if a.ownSite() == "" {
		a.tell("A QR code needs your site", "Phones cannot open this scene until Searchlab is on a site of yours. "+
			"Leave Present, and type the site's address in File → Copy link.")
		return
	}
	text, err := a.link(false)
	if err != nil {
		a.complain("There is no link to show", err)
		return
	}
	picture, err := qrCode(text)
	if err != nil {
		a.complain("There is no QR code to show", err)
		return
	}

	u := a.ui
	height, warning := u.Screen.H-140, ""
	if isLocal(a.site()) {
		height -= 90
		warning = "Phones cannot open this code, because its address leads only to this computer. " +
			"Give your site's address in File → Copy link."
	}
	side := min(height, u.Screen.W-64)

	body := func(c *ui.Column) {
		if warning != "" {
			c.Prose(canvas.Font(canvas.LeadText, c.Pruned), warning)
		}
		c.Bitmap(c.Take(side).Fit(1, 1), picture, 0)
	}
	_, address, _ := strings.Cut(a.site(), "//")
	u.OpenDialog(address, max(side+40, 420), body, buttons(u.Dismiss("Close")))
}

// qrCode draws a link with one pixel to each square.
func qrCode(link string) (*image.RGBA, error) {
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		const tooLong = "the link has %s characters, and a code holds 2,953; hand it out by File → Copy link"
		return nil, fmt.Errorf(tooLong, words.Count(len(link)))
	}

	squares := code.Image(-1)
	picture := image.NewRGBA(squares.Bounds())
	draw.Draw(picture, picture.Rect, squares, image.Point{}, draw.Src)
	return picture, nil
}
