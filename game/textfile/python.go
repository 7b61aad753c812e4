package textfile

import "errors"

// ErrPython refuses to open a program as if it were a problem.
var ErrPython = errors.New("this is Python, which runs only when you ask: drop it on the window")
