package main

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func printed(t *testing.T, args ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := run(&out, args); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestNoticesAreThoseOfTheTarget(t *testing.T) {
	t.Parallel()
	notices := string(printed(t, "notices", "js/wasm"))
	for words, want := range map[string]bool{
		"== Go: LICENSE": true, "Bigelow & Holmes": true, "spf13/cobra": true, "GLFW": true,
		"jfreymuth/pulse": false, "winres": false,
	} {
		if strings.Contains(notices, words) != want {
			t.Errorf("%q is there: %v", words, !want)
		}
	}
}

func TestALibraryNeedsALicence(t *testing.T) {
	t.Parallel()
	l := library{"example.com/bare", t.TempDir()}
	_ = os.WriteFile(filepath.Join(l.folder, "NOTICE"), []byte("Thanks."), 0o644)
	if _, err := l.notice(); !strings.Contains(fmt.Sprint(err), "example.com/bare has no licence") {
		t.Error(err)
	}
}

func TestTheICNSIsAChainOfPictures(t *testing.T) {
	t.Parallel()
	data := printed(t, "icns")
	length := func(chunk []byte) int { return int(binary.BigEndian.Uint32(chunk[4:])) }
	if string(data[:4]) != "icns" || length(data) != len(data) {
		t.Fatalf("the header is %q", data[:8])
	}
	for rest, size := data[8:], 32; size <= 1024; rest, size = rest[length(rest):], size*2 {
		if picture, err := png.DecodeConfig(bytes.NewReader(rest[8:length(rest)])); err != nil || picture.Width != size {
			t.Errorf("%s is %d wide: %v", rest[:4], picture.Width, err)
		}
	}
}

func TestTheSysoIsAnObjectWithResources(t *testing.T) {
	t.Parallel()
	data := printed(t, "syso", "1.2.3")
	object, err := pe.NewFile(bytes.NewReader(data))
	if err != nil || object.Section(".rsrc") == nil || !bytes.Contains(data, []byte(manifest)) {
		t.Error("the manifest is missing:", err)
	}
}
