package castview

import "searchlab/scenes/internal/canvas"

// gaze returns the way that a character's eyes look.
func gaze(pose Pose) canvas.Point {
	if pose.Thinking {
		return canvas.Pt(0.6, -0.8)
	}
	return pose.Facing
}

// turned returns the pen for a face, which slides a little the way that the character goes.
func (p pen) turned(pose Pose) pen { return p.moved(pose.Facing.X*0.1, pose.Facing.Y*0.05) }

func (p pen) eye(at canvas.Point, size float64, pose Pose) {
	p.in(white).disc(at, size)

	pupil := at.Add(gaze(pose).Mul(size * 0.38))
	if pose.Scared {
		p.in(ink).disc(pupil, size*0.3)
		return
	}
	p.in(ink).disc(pupil, size*0.58)
	p.in(white).disc(pupil.Add(canvas.Pt(-0.2, -0.22).Mul(size)), size*0.17)
}

// eyes draws a pair, one at a point and one at its mirror image.
func (p pen) eyes(right canvas.Point, size float64, pose Pose) {
	for _, side := range sides() {
		p.eye(canvas.Pt(side*right.X, right.Y), size, pose)
	}
}

// mouth draws a smile, or a frown if its curve is below 0. Fear and thought change it.
func (p pen) mouth(y, width, curve float64, pose Pose) {
	const thickness = 0.075
	p = p.in(ink)

	switch {
	case pose.Scared:
		p.box(canvas.Pt(0, y+0.03), 0.22, 0.28, 0.11)
	case pose.Thinking:
		p.line(canvas.Pt(-width/3, y+0.03), canvas.Pt(width/3, y-0.02), thickness)
	default:
		const pieces = 4
		point := func(i int) canvas.Point {
			x := 2*float64(i)/pieces - 1
			return canvas.Pt(x*width/2, y+curve*(0.5-x*x))
		}
		for i := range pieces {
			p.line(point(i), point(i+1), thickness)
		}
	}
}

// feet draws two, which take turns to lift as step goes from -1 to 1.
func (p pen) feet(apart, step float64) {
	for _, side := range sides() {
		lift := 0.16 * max(side*step, 0)
		p.box(canvas.Pt(side*apart, 0.84-lift), 0.46, 0.3, 0.15)
	}
}
