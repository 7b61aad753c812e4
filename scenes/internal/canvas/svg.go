package canvas

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image/png"
	"math"
)

// SVG writes the picture as one svg element. Its text stays text. Ids in it
// begin with prefix, so that several can share a page.
func (c *Canvas) SVG(size Point, prefix string) []byte {
	var b bytes.Buffer
	b.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `)
	fmt.Fprintf(&b, `width="%g" height="%g" viewBox="0 0 %[1]g %[2]g">`+"\n", size.X, size.Y)
	fmt.Fprintf(&b, `<rect width="100%%" height="100%%" %s/>`+"\n<g>\n", paint("fill", c.Background))

	clip := Rect{0, 0, size.X, size.Y}
	for i := range c.Ops {
		op := &c.Ops[i]
		if op.Clip != clip {
			clip = op.Clip
			id := fmt.Sprint(prefix, i)
			fmt.Fprintf(&b, `</g><clipPath id="%s">`, id)
			fmt.Fprintf(&b, `<rect x="%.2f" y="%.2f" width="%.2f" height="%.2f"/>`, clip.X, clip.Y, clip.W, clip.H)
			fmt.Fprintf(&b, `</clipPath><g clip-path="url(#%s)">`+"\n", id)
		}
		svgOp(&b, op)
	}

	b.WriteString("</g></svg>\n")
	return b.Bytes()
}

// svgOp writes one shape around the origin, and moves it into place by a transform.
func svgOp(b *bytes.Buffer, op *Op) {
	degrees := op.Angle * 180 / math.Pi
	style := fmt.Sprintf(`transform="translate(%.2f %.2f) rotate(%.2f)" `, op.Centre.X, op.Centre.Y, degrees)
	if op.Stroke > 0 {
		style += fmt.Sprintf(`fill="none" stroke-linejoin="round" stroke-width="%.2f" `, op.Stroke)
		style += paint("stroke", op.Color)
	} else {
		style += paint("fill", op.Color)
	}

	x, y := op.Half.X-op.Stroke/2, op.Half.Y-op.Stroke/2 // SVG centres a stroke on the edge
	switch op.Kind {
	case Box:
		fmt.Fprintf(b, `<rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" rx="%.2f" %s/>`,
			-x, -y, 2*x, 2*y, max(op.Size-op.Stroke/2, 0), style)
	case Triangle:
		fmt.Fprintf(b, `<path d="M%.2f 0L%.2f %.2fV%.2fz" %s/>`, x, -x, y, -y, style)
	case Pie:
		lip := Polar(x, op.Size+math.Asin(pieApex*math.Sin(op.Size)))
		fmt.Fprintf(b, `<path d="M%.2f 0L%.2f %.2fA%.2[4]f %.2[4]f 0 1 1 %.2[2]f %.2[5]fz" %[6]s/>`,
			-pieApex*x, lip.X, lip.Y, x, -lip.Y, style)
	case Text:
		fmt.Fprintf(b, `<text %s font-size="%.1f" textLength="%.2f" lengthAdjust="spacingAndGlyphs" %s>`,
			svgFont(op.Face), op.Size, 2*x, style)
		_ = xml.EscapeText(b, []byte(op.Text)) // a bytes.Buffer never fails
		b.WriteString("</text>")
	case Pixels:
		var file bytes.Buffer
		_ = png.Encode(&file, op.Image)
		fmt.Fprintf(b, `<image x="%.2f" y="%.2f" width="%.2f" height="%.2f" `, op.Centre.X-x, op.Centre.Y-y, 2*x, 2*y)
		b.WriteString(`preserveAspectRatio="none" style="image-rendering:pixelated" `)
		fmt.Fprintf(b, `xlink:href="data:image/png;base64,%s"/>`, base64.StdEncoding.EncodeToString(file.Bytes()))
	}
	b.WriteByte('\n')
}

// svgFont returns the attributes that choose a face, or the nearest that the reader has.
func svgFont(face Face) string {
	const sans = `font-family="Go, Lucida Sans, Helvetica, Arial, sans-serif"`
	switch face {
	case Bold:
		return sans + ` font-weight="bold"`
	case Mono:
		return `font-family="Go Mono, monospace"`
	}
	return sans
}

// paint returns the attributes that give a fill or a stroke its colour.
func paint(attribute string, c Color) string {
	text := fmt.Sprintf(`%s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 255 {
		text += fmt.Sprintf(` opacity="%.2f"`, float64(c.A)/255)
	}
	return text
}
