//go:build !js

package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/scenes/web/internal/lzma"
)

//go:embed site
var site embed.FS

// A site has these two files, and a folder with all the rest of its release. See site/kept.js.
const (
	frontPage     = "index.html"
	serviceWorker = "service-worker.js"
	hashBytes     = 6 // in the folder's name
)

// files holds some files by their paths, which have forward slashes.
type files map[string][]byte

// writeSite writes the site of an app, in place of any earlier release.
// addPython is given the release's own folder.
func writeSite(folder string, app []byte, addPython func(release string)) error {
	release, err := pages()
	if err != nil {
		return err
	}
	release["searchlab.data"] = lzma.Pack(app)
	name := release.folderName()
	top := files{
		frontPage:     bytes.ReplaceAll(release[frontPage], []byte("@RELEASE@"), []byte(name)),
		serviceWorker: release[serviceWorker],
	}
	delete(release, frontPage)
	delete(release, serviceWorker)

	earlier, _ := fs.Glob(os.DirFS(folder), "app-"+strings.Repeat("[0-9a-f]", 2*hashBytes)) // the pattern is valid
	for _, old := range earlier {
		if err := os.RemoveAll(filepath.Join(folder, old)); err != nil {
			return fmt.Errorf("removing the last release: %w", err)
		}
	}
	if err := release.write(filepath.Join(folder, name)); err != nil {
		return err
	}
	addPython(filepath.Join(folder, name))
	return top.write(folder)
}

// pages returns all of the site but the app and Pyodide.
func pages() (files, error) {
	root, err := goForWasm("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, fmt.Errorf("gathering the site: %w", err)
	}

	all := files{"wasm_exec.js": glue, "release.js": nil}
	_ = fs.WalkDir(site, "site", func(name string, entry fs.DirEntry, _ error) error { // they are compiled in
		if !entry.IsDir() {
			all[strings.TrimPrefix(name, "site/")], _ = site.ReadFile(name)
		}
		return nil
	})

	isAtTop := func(name string) bool { return name == frontPage || name == serviceWorker }
	list, _ := json.Marshal(slices.DeleteFunc(all.names(), isAtTop)) // they are plain strings
	const script = "export const pageFiles = %s;\nexport const pyodideVersion = %q;\n"
	all["release.js"] = fmt.Appendf(nil, script, list, pyodide().version)
	return all, nil
}

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// folderName returns a name that changes whenever any of the files does.
func (f files) folderName() string {
	hash := sha256.New()
	for _, name := range f.names() {
		fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(f[name]))
	}
	return fmt.Sprintf("app-%x", hash.Sum(nil)[:hashBytes])
}

func (f files) write(folder string) error {
	for name, data := range f {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			return fmt.Errorf("writing the site: %w", err)
		}
	}
	return nil
}
