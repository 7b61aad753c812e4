package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"io"

	"searchlab/scenes/internal/canvas"
)

// writeICNS prints the icon for macOS: a chunk that holds a chunk of PNG for each size.
func writeICNS(w io.Writer) error {
	var chunks []byte
	for _, icon := range []struct {
		kind string
		size int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic09", 512}, {"ic10", 1024}} {
		var picture bytes.Buffer
		if err := png.Encode(&picture, canvas.Icon(icon.size)); err != nil {
			return fmt.Errorf("the icon of %d pixels: %w", icon.size, err)
		}
		chunks = append(chunks, chunk(icon.kind, picture.Bytes())...)
	}
	_, err := w.Write(chunk("icns", chunks))
	return err
}

// chunk puts a header before some data. Its length counts the header's 8 bytes.
func chunk(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}
