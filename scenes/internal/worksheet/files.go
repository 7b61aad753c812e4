package worksheet

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
	if ext != ".html" && ext != ".htm" && !isPDF(name) {
		return Files{}, fmt.Errorf("%s: a worksheet's name must end in .html or .pdf", name)
	}

	files := filesFor(name)
	if exists(files.Key) && !isOurKey(files.Key) {
		return Files{}, fmt.Errorf("%s: the key would replace this file, which Searchlab did not write, or which has been edited since: move it, or give the sheet another name",
			files.Key)
	}
	return files, nil
}

// Save writes both the sheet and its key, or neither.
func (s Sheet) Save(files Files) error { return files.save(s) }

// printable is a Sheet or a Homework.
type printable interface {
	HTML(key bool) ([]byte, error)
	PDF(key bool) ([]byte, error)
}

func (files Files) save(p printable) error {
	write := p.HTML
	stamp := func(page []byte) []byte { return []byte(stamped(string(page))) }
	if isPDF(files.Sheet) {
		write, stamp = p.PDF, stampedPDF
	}

	sheet, err := write(false)
	if err != nil {
		return err
	}
	key, err := write(true)
	if err != nil {
		return err
	}

	return textfile.WriteTogether(
		textfile.Draft{Path: files.Key, Data: stamp(key)},
		textfile.Draft{Path: files.Sheet, Data: sheet},
	)
}

func isPDF(path string) bool { return strings.EqualFold(filepath.Ext(path), ".pdf") }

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
	if isPDF(path) {
		return isOurPDFKey(path)
	}
	file, err := textfile.Read(path)
	if err != nil {
		return false
	}

	text := file.Unix() // git may have changed the line ends
	page, _, _ := strings.Cut(text, stampStart)
	return text == stamped(page) || firstKeyStart.MatchString(text)
}

const pdfStampStart = "% searchlab key 2 "

// stampedPDF is stamped for a PDF. The stamp is a comment
// just before the last lines, where it moves no object.
func stampedPDF(file []byte) []byte {
	stamp := fmt.Appendf(nil, "%s%08x\n", pdfStampStart, crc32.ChecksumIEEE(file))
	end := max(bytes.LastIndex(file, []byte("startxref")), 0)
	return slices.Concat(file[:end], stamp, file[end:])
}

func isOurPDFKey(path string) bool {
	const largestKey = 64 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largestKey {
		return false
	}

	file, _ := os.ReadFile(path) // one that cannot be read has no stamp
	before, rest, _ := bytes.Cut(file, []byte(pdfStampStart))
	_, after, _ := bytes.Cut(rest, []byte("\n"))
	return bytes.Equal(file, stampedPDF(slices.Concat(before, after)))
}
