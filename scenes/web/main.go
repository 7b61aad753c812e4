//go:build !js

// Web builds Searchlab as static files for any web host, and serves them on this computer.
// Built for js/wasm, it is the app that those files run.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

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

	app, err := compile()
	if err == nil {
		err = writeSite(*folder, app, func(release string) {
			if err := addPyodide(release); err != nil {
				log.Printf("The site was built without Python, so it cannot check a student's code. Pyodide could not be fetched: %v", err)
			}
		})
	}
	if err != nil {
		log.Fatal(err)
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

// compile returns the app as WebAssembly.
func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "searchlab-web-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	wasm := filepath.Join(scratch, "searchlab.wasm")
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", wasm}
	for packages := range strings.FieldsSeq(notInlined) {
		args = append(args, "-gcflags="+packages+"=-l")
	}
	args = append(args, "-gcflags=searchlab/scenes/internal/canvas=") // it is inlined: every frame is spent in it
	if _, err := goForWasm(append(args, "searchlab/scenes/web")...); err != nil {
		return nil, err
	}
	return os.ReadFile(wasm)
}

// goForWasm runs the go command for a browser, and returns what it prints.
func goForWasm(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
