package homework

import "searchlab/game/transcript"

// Stopped is the check of a call that did not return, on a tiny case. Each way to fail has its own sentence.
func Stopped(f *transcript.Failure) Check {
	var c Check
	switch f.Kind {
	case transcript.Python2:
		c = UntestedBecause("it needs Python 2", "It could not be tested.")
	case transcript.Lacking:
		c = UntestedBecause("it needs what we lack", "It could not be tested.")
	case transcript.Interrupted:
		c = UntestedBecause("it was interrupted", "It could not be tested.")
	case transcript.Unwritten:
		c = WrongBecause("a part is not written", "It is not finished.")
	case transcript.Exit:
		c = WrongBecause("it exits", "It ends the program, and it should return an answer.")
	case transcript.Recursion:
		c = WrongBecause("it recurses without end", "It calls itself again and again, and never returns.")
	case transcript.Endless, transcript.TooManyCalls:
		c = WrongBecause("it never ends", "It has a loop that never ends.")
	case transcript.OutOfMemory:
		c = WrongBecause("it fills the memory", "Something in it grows without end.")
	case transcript.Asleep:
		c = WrongBecause("it sleeps", "It sleeps, and it should return an answer.")
	case transcript.Waiting:
		c = WrongBecause("it waits for ever", "It waits for something that never comes, such as an item from an empty queue.")
	default:
		c = WrongBecause("it crashes", "It crashes.")
	}

	c.Reason += " " + f.Text + "."
	c.Line = f.Line
	return c
}

// StopAlike reports whether two calls that did not return were stopped in one way, and on one line.
func StopAlike(a, b *transcript.Failure) bool {
	neverEnds := func(f *transcript.Failure) bool {
		return f.Kind == transcript.Endless || f.Kind == transcript.TooManyCalls
	}
	sameWay := a.Kind == b.Kind || (neverEnds(a) && neverEnds(b))
	return sameWay && a.Line == b.Line
}
