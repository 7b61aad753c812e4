package worksheet

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"searchlab/game/textfile"
)

// Files are the paths of a sheet and its key.
type Files struct{ Sheet, Key string }

// ChooseFiles returns where a sheet that the user has named will go, with its key beside it.
// The user did not name the key, so only a key of ours may be in its place.
// With no name it picks files that do not exist, since an old key may be the only record of its seed.
func ChooseFiles(name string) (Files, error) {
	if name == "" {
		return unusedFiles(), nil
	}

	ext := strings.ToLower(filepath.Ext(name))
	if ext != ".html" && ext != ".htm" {
		return Files{}, fmt.Errorf("%s: a worksheet's name must end in .html", name)
	}

	files := filesFor(name)
	if exists(files.Key) && !isOurKey(files.Key) {
		return Files{}, fmt.Errorf("%s: the key would replace this file, which Searchlab did not write, or which has been edited since: move it, or give the sheet another name",
			files.Key)
	}
	return files, nil
}

// Save writes both the sheet and its key, or neither.
func (s Sheet) Save(files Files) error { return files.save(s.HTML) }

func (files Files) save(html func(key bool) ([]byte, error)) error {
	sheet, err := html(false)
	if err != nil {
		return err
	}
	key, err := html(true)
	if err != nil {
		return err
	}

	return textfile.WriteTogether(
		textfile.Draft{Path: files.Key, Data: []byte(stamped(string(key)))},
		textfile.Draft{Path: files.Sheet, Data: sheet},
	)
}

func filesFor(sheet string) Files {
	ext := filepath.Ext(sheet)
	return Files{Sheet: sheet, Key: strings.TrimSuffix(sheet, ext) + "-key" + ext}
}

func unusedFiles() Files {
	files := filesFor("worksheet.html")
	for n := 2; exists(files.Sheet) || exists(files.Key); n++ {
		files = filesFor(fmt.Sprintf("worksheet-%d.html", n))
	}
	return files
}

// exists counts a link, even one that leads nowhere.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

const stampStart = "<!-- searchlab key 2 "

// stamped ends a key with a checksum, by which we know later that it is ours and has not been edited.
func stamped(page string) string {
	return fmt.Sprintf("%s%s%08x -->\n", page, stampStart, crc32.ChecksumIEEE([]byte(page)))
}

// firstKeyStart begins a key of version 1, which has no stamp.
var firstKeyStart = regexp.MustCompile(`^<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Search worksheet \d+: key</title>
<style>
  @page \{ margin: 16mm \}
`)

func isOurKey(path string) bool {
	file, err := textfile.Read(path)
	if err != nil {
		return false
	}

	text := file.Unix() // git may have changed the line ends
	page, _, _ := strings.Cut(text, stampStart)
	return text == stamped(page) || firstKeyStart.MatchString(text)
}
