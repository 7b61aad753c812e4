package castview

import (
	"math"

	"searchlab/scenes/internal/canvas"
)

// Drill is a barrel under a spinning bit. It judders, and points the bit where it goes.

func drillMove(p pen, pose Pose) pen { return p.moved(0.04*pose.swing(3), 0) }

const (
	bitBase  = -0.42
	bitTip   = -1.42
	bitWidth = 0.95
)

func bitPen(p pen, pose Pose) pen { return p.leaning(0.3 * pose.Facing.X) }

func drillBody(p pen, pose Pose) {
	bitPen(p, pose).spike(canvas.Pt(0, bitBase), canvas.Pt(0, bitTip), bitWidth, 0.04)
	p.box(canvas.Pt(0, 0.18), 1.62, 1.36, 0.62)
	p.feet(0.4, pose.swing(2))
}

func drillDetail(p pen, pose Pose) {
	const threads = 3
	bit := bitPen(p, pose)
	bit.in(steel).spike(canvas.Pt(0, bitBase-0.08), canvas.Pt(0, bitTip), bitWidth*0.9, 0.04)
	for i := range threads {
		up := (float64(i) + math.Mod(2*pose.phase()+0.6, 1)) / threads
		y := bitBase - 0.14 + up*(bitTip-bitBase+0.22)
		half := bitWidth * 0.38 * (1 - up)
		bit.darker(0.4).line(canvas.Pt(-half, y+half*0.25), canvas.Pt(half*0.9, y-half*0.25), 0.08)
	}
	bit.darker(0.4).line(canvas.Pt(-0.48, bitBase), canvas.Pt(0.48, bitBase), 0.17)

	face := p.turned(pose)
	face.eyes(canvas.Pt(0.32, 0.08), 0.27, pose)
	face.mouth(0.53, 0.46, 0.12, pose)
}

// Ripple is a blob of water in its own puddle, with waves that spread from it. It wobbles.

func rippleMove(p pen, pose Pose) pen { return p.squashed(0.1 * pose.swing(1)) }

func rippleBody(p pen, pose Pose) {
	if p.grow == 0 {
		rippleWaves(p, pose)
	}
	p.disc(canvas.Pt(0, 0.14), 0.78)
	p.box(canvas.Pt(0, 0.74), 2, 0.42, 0.21)
}

// rippleWaves draws the tops of rings, which fade as they spread.
func rippleWaves(p pen, pose Pose) {
	const waves, nearest, spread = 2, 0.92, 0.62
	middle := canvas.Pt(0, 0.14)
	above := p.point(canvas.Pt(0, -1.2)).Around(4*p.radius, 1.9*p.radius)
	defer p.canvas.Clip(above)()

	for i := range waves {
		out := (float64(i) + math.Mod(pose.phase()+0.5, 1)) / waves
		p.in(canvas.Fade(p.color, 1-out*out)).ring(middle, nearest+spread*out, 0.12)
	}
}

func rippleDetail(p pen, pose Pose) {
	p.lighter(0.65).line(canvas.Pt(-0.42, -0.3), canvas.Pt(-0.24, -0.43), 0.12)
	p.lighter(0.45).line(canvas.Pt(0.55, 0.78), canvas.Pt(0.8, 0.78), 0.08)

	face := p.turned(pose)
	face.eyes(canvas.Pt(0.3, 0.1), 0.26, pose)
	face.mouth(0.54, 0.36, 0.12, pose)
}

// Miser is a strongbox with a top hat and a monocle. It takes small, careful steps.

func miserMove(p pen, pose Pose) pen { return p.moved(0.05*pose.swing(1), 0) }

func miserHat(p pen, pose Pose) {
	hat := p.moved(0, -0.08*math.Abs(pose.swing(1)))
	hat.box(canvas.Pt(0, -0.94), 0.88, 0.72, 0.08)
	hat.box(canvas.Pt(0, -0.6), 1.4, 0.17, 0.08)
}

func miserBody(p pen, pose Pose) {
	miserHat(p, pose)
	p.box(canvas.Pt(0, 0.13), 1.64, 1.32, 0.2)
	p.feet(0.44, pose.swing(1))
}

func miserDetail(p pen, pose Pose) {
	miserHat(p.darker(0.42), pose)
	p.moved(0, -0.08*math.Abs(pose.swing(1))).in(gold).box(canvas.Pt(0, -0.77), 0.88, 0.15, 0)

	face := p.turned(pose)
	left := canvas.Pt(-0.34, 0.02)
	right := canvas.Pt(0.32, 0)
	face.eye(left, 0.23, pose)
	if !pose.Scared {
		face.box(canvas.Pt(left.X, -0.16), 0.52, 0.2, 0)
		face.in(ink).line(canvas.Pt(-0.57, -0.07), canvas.Pt(-0.11, -0.07), 0.06)
	}
	face.darker(0.55).line(canvas.Pt(0.62, 0.16), canvas.Pt(0.64, 0.6), 0.04)
	face.darker(0.55).disc(right, 0.39)
	face.in(gold).disc(right, 0.35)
	face.eye(right, 0.26, pose)
	face.mouth(0.54, 0.42, -0.06, pose)
}

// Dart is an arrowhead with fins. It leans into its run, and lunges at each cell.

func dartMove(p pen, pose Pose) pen {
	lunge := pose.Facing.Mul(0.16 * pose.swing(1))
	return p.moved(lunge.X, lunge.Y).leaning(0.24 * pose.Facing.X).squashed(-0.05 * pose.swing(1))
}

func dartBody(p pen, _ Pose) {
	p.spike(canvas.Pt(0, 0.56), canvas.Pt(0, -1.1), 1.56, 0.13)
	for _, side := range sides() {
		p.spike(canvas.Pt(side*0.45, 0.42), canvas.Pt(side*0.92, 0.92), 0.5, 0.07)
	}
}

func dartDetail(p pen, pose Pose) {
	p.lighter(0.5).line(canvas.Pt(-0.02, -0.96), canvas.Pt(-0.18, -0.6), 0.09)

	p.eyes(canvas.Pt(0.27, 0.06), 0.24, pose)
	if !pose.Scared {
		for _, side := range sides() {
			p.in(ink).line(canvas.Pt(side*0.09, -0.12), canvas.Pt(side*0.46, -0.28), 0.11)
		}
	}
	p.mouth(0.46, 0.42, 0.1, pose)
}

// Star is a plump star. It floats, and rocks from one point to the other.

func starMove(p pen, pose Pose) pen {
	rock := pose.swing(0.5)
	return p.moved(0, -0.14*math.Abs(rock)).leaning(0.3 * rock)
}

func starBody(p pen, _ Pose) {
	const points = 5
	middle := canvas.Pt(0, 0.04)
	for i := range points {
		angle := 2*math.Pi*float64(i)/points - math.Pi/2
		p.spike(middle.Add(canvas.Polar(0.3, angle)), middle.Add(canvas.Polar(1, angle)), 0.7, 0.12)
	}
	p.disc(middle, 0.5)
}

func starDetail(p pen, pose Pose) {
	p.lighter(0.6).line(canvas.Pt(-0.01, -0.85), canvas.Pt(-0.12, -0.58), 0.09)

	face := p.turned(pose)
	face.eyes(canvas.Pt(0.26, -0.04), 0.23, pose)
	face.mouth(0.35, 0.38, 0.12, pose)
}

// The plain ghost is a jellyfish with one eye. Its legs trail behind it.

func ghostMove(p pen, pose Pose) pen { return p.moved(0, -0.06*pose.swing(1)) }

func ghostBody(p pen, pose Pose) {
	p.box(canvas.Pt(0, -0.22), 1.8, 1.4, 0.68)
	trail := 0.1*pose.swing(1) - 0.2*pose.Facing.X
	for _, x := range []float64{-0.52, 0, 0.52} {
		p.line(canvas.Pt(x, 0.3), canvas.Pt(x*1.15+trail, 0.82), 0.3)
	}
}

func ghostDetail(p pen, pose Pose) { p.turned(pose).eye(canvas.Pt(0, -0.24), 0.42, pose) }
