package python

import (
	"fmt"

	"searchlab/game/transcript"
)

// A child is one Python, with the bridge running in a private copy of a program.
// It is a process on a desktop, and a worker in a browser. Runtime.start makes one.
type child interface {
	// converse sends a line, which allows the code some seconds, and returns the line that comes back.
	// It is first called with no line, to wait until the bridge is ready.
	// The error is io.EOF if Python has ended.
	converse(line []byte, seconds float64) ([]byte, error)
	// replays reports whether a further page of a problem makes it do all its work again.
	replays() bool
	// stop ends Python, and removes its files. Any goroutine may call it, again and again.
	stop()
	// causeOfDeath says why Python ended by itself, in a call that had some seconds.
	causeOfDeath(seconds float64) transcript.Failure
}

// These are the causes of a child's death.

func outOfTime(seconds float64) transcript.Failure {
	phrase := fmt.Sprintf("it was still running after %.3g s of processor time", seconds)
	return transcript.Failure{Kind: transcript.Endless, Text: phrase}
}

func stackOverflow() transcript.Failure {
	const phrase = "Python itself crashed, as it does when calls go too deep"
	return transcript.Failure{Kind: transcript.Recursion, Text: phrase}
}

func exited(status int) transcript.Failure {
	return transcript.Failure{Kind: transcript.Exit, Text: fmt.Sprintf("it ended Python, with status %d", status)}
}

func interrupted(phrase string) transcript.Failure {
	return transcript.Failure{Kind: transcript.Interrupted, Text: phrase}
}
