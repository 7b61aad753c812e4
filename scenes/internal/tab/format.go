package tab

import "searchlab/game/textfile"

// A Format is one way to save something. write runs as a task.
type Format struct {
	Name, Ext string
	Note      string
	Write     func(progress func(float64) bool) ([]byte, error)
}

// TextFormat saves a text, unless that is too large to be opened again.
func TextFormat(name, ext, note, text string) Format {
	if err := textfile.CheckSize(text); err != nil {
		return RefusedFormat(name, ext, err)
	}
	return Format{name, ext, note, func(func(float64) bool) ([]byte, error) { return []byte(text), nil }}
}

// RefusedFormat says why something cannot be saved in a format, and writes nothing.
func RefusedFormat(name, ext string, why error) Format {
	note := "This cannot be saved: " + why.Error() + "."
	return Format{name, ext, note, func(func(float64) bool) ([]byte, error) { return nil, why }}
}
