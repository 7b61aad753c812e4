package canvas

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

// On paper a logical pixel is 1/96 of an inch, as it is in SVG and HTML.
const (
	PixelsPerInch  = 96
	pointsPerPixel = 72.0 / PixelsPerInch
)

// PDF writes pages of one size as shapes and real text. It embeds the letters that it uses from our fonts.
// The same pages always give the same bytes. If the fonts lack a letter, the error is a [MissingLetter].
func PDF(size Point, background Color, pages ...[]Op) ([]byte, error) {
	paper := fpdf.SizeType{Wd: size.X * pointsPerPixel, Ht: size.Y * pointsPerPixel}
	w := pdfWriter{file: fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: paper})}
	w.file.SetProducer("Searchlab", false)
	w.file.SetCreationDate(time.Unix(0, 0).UTC())
	w.file.SetModificationDate(time.Unix(0, 0).UTC())
	w.file.SetCatalogSort(true)
	w.file.SetLineCapStyle("round")
	w.file.SetLineJoinStyle("round")

	whole := Rect{0, 0, size.X, size.Y}
	fonts := newFonts()
	for _, ops := range pages {
		ops = withAccentsJoined(ops)
		if err := fonts.checkLetters(ops); err != nil {
			return nil, err
		}

		w.file.AddPage()
		w.opacity = opaque
		w.draw(&Op{Centre: whole.Centre(), Half: size.Mul(0.5), Color: background})
		for len(ops) > 0 {
			ops = w.drawClipped(ops)
		}
	}

	var file bytes.Buffer
	if err := w.file.Output(&file); err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	return file.Bytes(), nil
}

const opaque = 255

type pdfWriter struct {
	file     *fpdf.Fpdf
	embedded [3]bool // by Face
	opacity  uint8   // as last set
	images   int
}

// drawClipped draws the first Ops, which share a clip, and returns the rest.
func (w *pdfWriter) drawClipped(ops []Op) []Op {
	clip := ops[0].Clip
	x, y, width, height := inPoints(clip)
	w.file.ClipRect(x, y, width, height, false)
	for ; len(ops) > 0 && ops[0].Clip == clip; ops = ops[1:] {
		w.draw(&ops[0])
	}

	w.setOpacity(opaque)
	w.file.ClipEnd()
	return ops
}

func inPoints(r Rect) (x, y, width, height float64) {
	return r.X * pointsPerPixel, r.Y * pointsPerPixel, r.W * pointsPerPixel, r.H * pointsPerPixel
}

func (w *pdfWriter) setOpacity(opacity uint8) {
	if opacity != w.opacity {
		w.opacity = opacity
		w.file.SetAlpha(float64(opacity)/opaque, "Normal")
	}
}

func (w *pdfWriter) draw(op *Op) {
	if op.Kind == Pixels {
		w.drawPixels(op)
		return
	}

	red, green, blue := int(op.Color.R), int(op.Color.G), int(op.Color.B)
	w.setOpacity(op.Color.A)
	w.file.SetFillColor(red, green, blue)
	if op.Kind == Text {
		w.file.SetTextColor(red, green, blue)
		w.drawText(op)
		return
	}

	style := "F" // filled
	if op.Stroke > 0 {
		style = "D" // drawn
		w.file.SetDrawColor(red, green, blue)
		w.file.SetLineWidth(op.Stroke * pointsPerPixel)
	}
	w.trace(op)
	w.file.DrawPath(style)
}

// trace makes a shape's edge the current path. A stroke is centred on the path, so that lies further in.
func (w *pdfWriter) trace(op *Op) {
	half := op.Half.Sub(Pt(op.Stroke/2, op.Stroke/2))
	switch op.Kind {
	case Triangle:
		w.tracePolygon(op, Pt(half.X, 0), Pt(-half.X, half.Y), Pt(-half.X, -half.Y))
	case Pie:
		w.tracePolygon(op, pieCorners(half.X, op.Size)...)
	default:
		w.traceBox(op, half, max(op.Size-op.Stroke/2, 0))
	}
	w.file.ClosePath()
}

func (w *pdfWriter) tracePolygon(op *Op, corners ...Point) {
	w.file.MoveTo(onPage(op, corners[0]))
	for _, corner := range corners[1:] {
		w.file.LineTo(onPage(op, corner))
	}
}

// pieCorners goes from the back of a Pie's mouth round its rim, in steps too short to see.
func pieCorners(radius, jaw float64) []Point {
	const steps = 64
	lip := jaw + math.Asin(pieApex*math.Sin(jaw))
	corners := []Point{{-pieApex * radius, 0}}
	for i := range steps + 1 {
		corners = append(corners, Polar(radius, lip+2*(math.Pi-lip)*float64(i)/steps))
	}
	return corners
}

func (w *pdfWriter) traceBox(op *Op, half Point, radius float64) {
	const handle = 0.5523 // of the radius: a Bézier curve with such handles is a quarter of a circle
	corners := []Point{half, {-half.X, half.Y}, {-half.X, -half.Y}, {half.X, -half.Y}}
	if radius == 0 {
		w.tracePolygon(op, corners...)
		return
	}

	w.file.MoveTo(onPage(op, Pt(half.X, 0)))
	for i, corner := range corners {
		heading := float64(i+1) * math.Pi / 2 // of the side that leads to this corner
		from := corner.Sub(Polar(radius, heading))
		to := corner.Add(Polar(radius, heading+math.Pi/2))
		x1, y1 := onPage(op, from.Lerp(corner, handle))
		x2, y2 := onPage(op, to.Lerp(corner, handle))
		x, y := onPage(op, to)
		w.file.LineTo(onPage(op, from))
		w.file.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
	}
}

// onPage turns a point in a shape's own frame into points from the corner of the page.
func onPage(op *Op, p Point) (x, y float64) {
	at := op.place(p).Mul(pointsPerPixel)
	return at.X, at.Y
}

func (w *pdfWriter) drawText(op *Op) {
	family := [...]string{"GoRegular", "GoBold", "GoMono"}[op.Face]
	if !w.embedded[op.Face] {
		w.embedded[op.Face] = true
		w.file.AddUTF8FontFromBytes(family, "", bytes.Clone(op.Face.file())) // the library writes in it
	}

	w.file.SetFont(family, "", op.Size*pointsPerPixel)
	x, y := onPage(op, Point{})
	write := func(part string, rise float64) {
		w.file.Text(x, y-rise*op.Size*pointsPerPixel, part)
		x += w.file.GetStringWidth(part)
	}

	text := op.Text
	written := 0
	for i := range text {
		if isRaisedStar(text, i) {
			write(text[written:i], 0)
			write("*", starRise)
			written = i + 1
		}
	}
	if written < len(text) {
		write(text[written:], 0)
	}
}

// encodePDF writes a picture as one page.
func encodePDF(c *Canvas, size Point) ([]byte, error) {
	file, err := PDF(size, c.Background, c.Ops)
	return file, suggestSVG(err)
}

func (w *pdfWriter) drawPixels(op *Op) {
	var file bytes.Buffer
	_ = png.Encode(&file, op.Image) // a bytes.Buffer never fails
	w.images++
	name := fmt.Sprint(w.images)
	options := fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	w.file.RegisterImageOptionsReader(name, options, &file)

	w.setOpacity(opaque)
	x, y, width, height := inPoints(op.Bounds())
	w.file.ImageOptions(name, x, y, width, height, false, options, 0, "")
}
