//go:build !js

// Web builds Searchlab as static files for any web host, and serves them on this computer.
// Built for js/wasm, it is the app that those files run.
package main

import (
	"bytes"
	"compress/gzip"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed site
var site embed.FS

// notInlined lists the packages in which no search spends its time. Inlining them would only add to the download.
const notInlined = `searchlab/scenes/... searchlab/game/internal/format searchlab/game/internal/migrate/...
	searchlab/game/config searchlab/game/words searchlab/game/textfile searchlab/game/mazefile searchlab/game/gametree
	searchlab/game/homework searchlab/game/python searchlab/game/transcript searchlab/game/mark searchlab/game/link
	searchlab/game/world searchlab/game/cast searchlab/game/endless searchlab/game/stroll searchlab/game/lab
	github.com/... gonum.org/... golang.org/x/text/... golang.org/x/image/font/...
	go/... text/... encoding/... log/... regexp/... net/... os/... crypto/... html/... archive/... reflect math/big fmt`

func main() {
	folder := flag.String("o", "dist/web", "the folder to write")
	address := flag.String("serve", "localhost:8188", "where to serve it; empty to build only")
	flag.Parse()
	log.SetFlags(0)
	if err := build(*folder); err != nil {
		log.Fatal(err)
	}
	if err := addPyodide(*folder); err != nil {
		log.Printf("The site was built without Python, so it cannot check a student's code. Pyodide could not be fetched: %v", err)
	}

	if *address != "" {
		listener, err := net.Listen("tcp", *address)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("Open http://%s/ in a browser. Ctrl+C stops serving %s.\n", *address, *folder)
		log.Fatal(http.Serve(listener, http.FileServer(http.Dir(*folder))))
	}
}

func build(folder string) error {
	wasm := filepath.Join(folder, "searchlab.wasm")
	defer os.Remove(wasm)
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", wasm}
	for packages := range strings.FieldsSeq(notInlined) {
		args = append(args, "-gcflags="+packages+"=-l")
	}
	if _, err := goForWasm(append(args, "-gcflags=searchlab/scenes/internal/canvas=", "searchlab/scenes/web")...); err != nil {
		return err
	}
	code, err := os.ReadFile(wasm)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "searchlab.data"), gzipped(code), 0o644); err != nil {
		return fmt.Errorf("writing the app: %w", err)
	}
	return writePages(folder)
}

// writePages writes all of the site but the app and Pyodide.
func writePages(folder string) error {
	root, err := goForWasm("env", "GOROOT")
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return fmt.Errorf("gathering the site: %w", err)
	}

	files := map[string][]byte{"wasm_exec.js": glue}
	_ = fs.WalkDir(site, "site", func(name string, entry fs.DirEntry, _ error) error { // they are compiled in
		if !entry.IsDir() {
			files[strings.TrimPrefix(name, "site/")], _ = site.ReadFile(name)
		}
		return nil
	})

	for name, data := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			return fmt.Errorf("writing the site: %w", err)
		}
	}
	return nil
}

func goForWasm(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	z, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // writing to memory cannot fail
	_, _ = z.Write(data)
	_ = z.Close()
	return packed.Bytes()
}
