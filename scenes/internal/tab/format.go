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

	Saved func() // is called once the file is written; it may be nil
}

// TextFormat saves a text, unless that is too large to be opened again.
func TextFormat(name, ext, note, text string) Format {
	if err := textfile.CheckSize(text); err != nil {
		return RefusedFormat(name, ext, err)
	}
	write := func(context.Context, func(float64)) ([]byte, error) { return []byte(text), nil }
	return Format{Name: name, Ext: ext, Note: note, Write: write}
}

// RefusedFormat says why something cannot be saved in a format, and writes nothing.
func RefusedFormat(name, ext string, why error) Format {
	note := "This cannot be saved: " + why.Error() + "."
	refuse := func(context.Context, func(float64)) ([]byte, error) { return nil, why }
	return Format{Name: name, Ext: ext, Note: note, Write: refuse}
}
