package worksheet

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"time"
)

// ZipFeedback packs pages into one zip, and needs no disk. progress is told how much is done, from 0 to 1.
func ZipFeedback(ctx context.Context, pages []Feedback, progress func(done float64)) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i, page := range pages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := page.addTo(archive); err != nil {
			return nil, fmt.Errorf("%s: %w", page.Name, err)
		}
		progress(float64(i+1) / float64(len(pages)))
	}

	err := archive.Close()
	return data.Bytes(), err
}

func (f Feedback) addTo(archive *zip.Writer) error {
	html, err := f.HTML()
	if err != nil {
		return err
	}
	file, err := archive.CreateHeader(&zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Now()})
	if err != nil {
		return err
	}
	_, err = file.Write(html)
	return err
}
