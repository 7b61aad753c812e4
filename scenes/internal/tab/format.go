package tab

import (
	"context"

	"searchlab/game/textfile"
)

// A Format is one way to save something. Its Write runs as a task, while the window waits.
type Format struct {
	Name, Ext string
	Note      string
	Write     func(ctx context.Context, progress func(float64)) ([]byte, error)
}

// TextFormat saves a text, unless that is too large to be opened again.
func TextFormat(name, ext, note, text string) Format {
	if err := textfile.CheckSize(text); err != nil {
		return RefusedFormat(name, ext, err)
	}
	return Format{name, ext, note, func(context.Context, func(float64)) ([]byte, error) { return []byte(text), nil }}
}

// RefusedFormat says why something cannot be saved in a format, and writes nothing.
func RefusedFormat(name, ext string, why error) Format {
	note := "This cannot be saved: " + why.Error() + "."
	return Format{name, ext, note, func(context.Context, func(float64)) ([]byte, error) { return nil, why }}
}
