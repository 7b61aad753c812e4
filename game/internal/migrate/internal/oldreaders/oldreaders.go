// Package oldreaders reads a problem's text as it was read under demo 2, settings 2 and lesson 3,
// guesses and mistakes included. Only package migrate can import it.
//
// It is a frozen copy, without the messages. Never mend it: what people have stored depends on its faults.
// It calls today's readers only for the limits, and for mazes with a header, which leave nothing to guess.
// Today's readers are in game/internal/format, game/graph and game/mazefile.
package oldreaders

import "errors"

// Nobody is shown these errors. They only steer the choice of a format.
var (
	errRefused   = errors.New("the text has a fault")
	errUnfit     = errors.New("the text is of another kind")
	errWhichWay  = errors.New("the arcs may be one-way or two-way")
	errEstimates = errors.New("the text is a table of h")
)
