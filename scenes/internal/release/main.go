// Release prints the files that .ci/release packs beside the program.
package main

import (
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"

	"searchlab/scenes/internal/canvas"
)

func main() {
	if err := run(os.Stdout, os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(w io.Writer, args []string) error {
	switch {
	case len(args) == 2 && args[0] == "notices":
		return writeNotices(w, args[1])
	case len(args) == 2 && args[0] == "syso":
		return writeSyso(w, args[1])
	case len(args) == 1 && args[0] == "icns":
		return writeICNS(w)
	case len(args) == 1 && args[0] == "png":
		return png.Encode(w, canvas.Icon(256))
	}
	return errors.New("usage: release notices GOOS/GOARCH | syso VERSION | icns | png")
}
