package worksheet

import (
	"bytes"
	_ "embed"
	"fmt"
	"html"
)

//go:embed sheet.css
var styleSheet string

// An htmlPage is a document on its way to being one file that needs no other.
type htmlPage struct {
	bytes.Buffer
	figures int // so that each has IDs of its own
}

func (d document) html() []byte {
	var page htmlPage
	page.WriteString("<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n")
	page.WriteString("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n")
	page.element("title", "", d.title)
	fmt.Fprintf(&page, "<style>\n%s</style>\n</head>\n<body>\n<header>", styleSheet)
	page.element("h1", "", d.title)
	page.element("span", "", d.corner)
	page.WriteString("</header>\n")

	for _, blocks := range d.sections {
		page.WriteString("<section>\n")
		for _, b := range blocks {
			b.writeHTML(&page)
		}
		page.WriteString("</section>\n")
	}
	page.WriteString("</body>\n</html>\n")
	return page.Bytes()
}

// element is the only way for text to enter the page, other than in a figure.
func (page *htmlPage) element(tag, attributes, text string) {
	fmt.Fprintf(page, "<%s%s>%s</%[1]s>\n", tag, attributes, html.EscapeString(text))
}

func (p paragraph) writeHTML(page *htmlPage) {
	switch p.kind {
	case headingText:
		page.element("h2", "", p.text)
	case strongText:
		page.element("p", ` class="strong"`, p.text)
	case smallText:
		page.element("p", ` class="small"`, p.text)
	default:
		page.element("p", "", p.text)
	}
}

func (f figure) writeHTML(page *htmlPage) {
	page.figures++
	fmt.Fprintf(page, `<figure style="width: %.0fpx">`, f.size.X*f.reduction)
	page.Write(f.drawn.SVG(f.size, fmt.Sprint("p", page.figures, "-"))) // SVG escapes its text
	page.WriteString("</figure>\n")
}

func (t table) writeHTML(page *htmlPage) {
	page.WriteString("<table>\n")
	for _, share := range t.shares {
		fmt.Fprintf(page, `<col style="width: %.0f%%">`, 100*share)
	}
	if t.title != "" {
		page.row("th", fmt.Sprintf(` colspan="%d"`, len(t.shares)), []string{t.title})
	}
	if t.head != nil {
		page.row("th", "", t.head)
	}

	height := ""
	if t.lines > 0 {
		height = fmt.Sprintf(` style="height: %dpx"`, t.lines*handwriting)
	}
	for _, cells := range t.rows {
		page.row("td", height, cells)
	}
	page.WriteString("</table>\n")
}

func (page *htmlPage) row(tag, attributes string, cells []string) {
	page.WriteString("<tr>")
	for _, cell := range cells {
		page.element(tag, attributes, cell)
	}
	page.WriteString("</tr>\n")
}

func (tables tableRow) writeHTML(page *htmlPage) {
	page.WriteString(`<div class="across">`)
	for _, t := range tables {
		t.writeHTML(page)
	}
	page.WriteString("</div>\n")
}
