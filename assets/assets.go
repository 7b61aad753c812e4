// Package assets holds the built-in boards, mazes, graphs, levels, lessons and decks.
package assets

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed boards mazes graphs levels lessons decks
var files embed.FS

// An Asset is one built-in file.
type Asset struct {
	Name, Title string
	Point       string // what it shows
	File, Text  string
}

// List returns a folder's files in the order of its index.tsv, whose lines
// hold a file name, a title and the point that the file makes.
func List(folder string) []Asset {
	var list []Asset
	for line := range strings.Lines(read(folder, "index.tsv")) {
		f := strings.Split(strings.TrimSpace(line), "\t")
		list = append(list, Asset{strings.TrimSuffix(f[0], path.Ext(f[0])), f[1], f[2], f[0], read(folder, f[0])})
	}
	return list
}

// read returns "" for a missing file, which whoever parses it reports as empty.
func read(folder, name string) string {
	data, _ := fs.ReadFile(files, folder+"/"+name)
	return string(data)
}
