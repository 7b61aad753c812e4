//go:build !js

package main

import (
	"bytes"
	"cmp"
	"crypto/sha512"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// An npmPackage is one version of a package in the npm registry.
type npmPackage struct {
	name, version string
	integrity     string // its hash, as `npm view NAME@VERSION dist.integrity` prints it
}

// pyodide is Python for a browser. The site holds its package whole, and the page unpacks it.
func pyodide() npmPackage {
	return npmPackage{
		name:      "pyodide",
		version:   "314.0.8",
		integrity: "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
	}
}

const (
	publicRegistry   = "https://registry.npmjs.org"
	largestPackage   = 50 << 20 // bytes
	downloadPatience = 5 * time.Minute
)

// addPyodide puts Pyodide in a site's folder. After an error the site has none, and its page says so.
func addPyodide(folder string) error {
	path := filepath.Join(folder, "python", "pyodide.data")
	_ = os.Remove(path) // an earlier build's may be of another version

	data, err := pyodide().get(cacheFolder(), usersRegistry)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// cacheFolder returns "" if the user has none.
func cacheFolder() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "searchlab")
}

// usersRegistry returns the address from which the user's npm gets packages. They need not have npm.
func usersRegistry() string {
	if address := cmp.Or(os.Getenv("npm_config_registry"), os.Getenv("NPM_CONFIG_REGISTRY")); address != "" {
		return address
	}
	if said, err := exec.Command("npm", "config", "get", "registry").Output(); err == nil {
		return strings.TrimSpace(string(said))
	}
	return publicRegistry
}

// get returns the package's file, from a cache folder or else from a registry. Its hash is always checked.
func (p npmPackage) get(cache string, registry func() string) ([]byte, error) {
	if cache == "" {
		return p.download(registry())
	}
	cached := filepath.Join(cache, p.fileName())
	if data, err := os.ReadFile(cached); err == nil && integrityOf(data) == p.integrity {
		return data, nil
	}

	data, err := p.download(registry())
	if err != nil {
		return nil, err
	}
	if os.MkdirAll(cache, 0o755) == nil {
		_ = atomic.WriteFile(cached, bytes.NewReader(data)) // without it, the next build is only slower
	}
	return data, nil
}

func (p npmPackage) fileName() string { return p.name + "-" + p.version + ".tgz" }

func (p npmPackage) download(registry string) ([]byte, error) {
	client := http.Client{Timeout: downloadPatience}
	reply, err := client.Get(strings.TrimSuffix(registry, "/") + "/" + p.name + "/-/" + p.fileName())
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()

	address := reply.Request.URL.Redacted()
	if reply.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", address, reply.Status)
	}
	data, err := io.ReadAll(io.LimitReader(reply.Body, largestPackage))
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", address, err)
	}
	if integrityOf(data) != p.integrity {
		return nil, fmt.Errorf("%s does not have the hash that Searchlab expects", address)
	}
	return data, nil
}

func integrityOf(data []byte) string {
	hash := sha512.Sum512(data)
	return "sha512-" + base64.StdEncoding.EncodeToString(hash[:])
}
