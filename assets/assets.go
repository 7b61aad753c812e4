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
	Group       string // the part of its folder that it belongs to, if the folder has parts
	File, Text  string
}

// List returns a folder's files in the order of its index.tsv, whose lines
// hold a file name, a title, the point that the file makes, and perhaps a group.
func List(folder string) []Asset {
	var list []Asset
	for line := range strings.Lines(read(folder, "index.tsv")) {
		file, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
		asset := Asset{Name: strings.TrimSuffix(file, path.Ext(file)), File: file, Text: read(folder, file)}
		asset.Title, rest, _ = strings.Cut(rest, "\t")
		asset.Point, asset.Group, _ = strings.Cut(rest, "\t")
		list = append(list, asset)
	}
	return list
}

// read returns "" for a missing file, which whoever parses it reports as empty.
func read(folder, name string) string {
	data, _ := fs.ReadFile(files, folder+"/"+name)
	return string(data)
}
