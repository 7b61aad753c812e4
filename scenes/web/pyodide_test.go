//go:build !js

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// abc is a package whose file holds "abc". Its hash is the example in FIPS 180.
func abc() npmPackage {
	return npmPackage{"abc", "1.0.0",
		"sha512-3a81oZNherrMQXNJriBBMRLm+k6JqX6iCp7u5ktV05ohkpkqJ0/BqDa6PCOj/uu9RU1EI2Q86A4qmslPpUyknw=="}
}

// registryWith serves some text as abc's file, and nothing else.
func registryWith(t *testing.T, text string) func() string {
	t.Helper()
	routes := http.NewServeMux()
	routes.HandleFunc("/npm/abc/-/abc-1.0.0.tgz", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(text))
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return func() string { return server.URL + "/npm/" }
}

func TestAPackageIsDownloadedOnlyIfTheCacheLacksATrueCopy(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "new")
	gets := func(registry func() string) {
		t.Helper()
		if data, err := abc().get(cache, registry); string(data) != "abc" || err != nil {
			t.Fatalf("got %q and %v", data, err)
		}
	}

	gets(registryWith(t, "abc"))
	gets(registryWith(t, "this is never asked for"))
	if err := os.WriteFile(filepath.Join(cache, abc().fileName()), []byte("ab"), 0o644); err != nil {
		t.Fatal(err)
	}
	gets(registryWith(t, "abc"))
}

func TestAPackageWithAnotherHashIsRefusedAndNotKept(t *testing.T) {
	cache := t.TempDir()
	if _, err := abc().get(cache, registryWith(t, "abd")); err == nil || !strings.Contains(err.Error(), "hash") {
		t.Error(err)
	}
	if kept, _ := os.ReadDir(cache); len(kept) > 0 {
		t.Error(kept)
	}
}

func TestASiteIsLeftWithoutPyodideIfTheUsersRegistryLacksIt(t *testing.T) {
	registry := registryWith(t, "abc")()
	t.Setenv("npm_config_registry", registry)
	for _, cacheVariable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(cacheVariable, t.TempDir())
	}

	err := addPyodide(t.TempDir())
	if err == nil || !strings.Contains(err.Error(), registry+"pyodide/-/") || !strings.Contains(err.Error(), "404") {
		t.Error(err)
	}
}
