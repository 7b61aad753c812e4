package lesson

import (
	"encoding/json"
	"reflect"
	"strings"

	"searchlab/game/config"
	"searchlab/game/lab"
)

// migrateScene gives the scene of a page from before version 4 the meaning that it had.
// The page's Source follows, since that is what a deck keeps.
func (p *Page) migrateScene(version int) {
	migrated := lab.Migrate(p.Spec)
	if reflect.DeepEqual(migrated, p.Spec) {
		return
	}
	p.Spec = migrated

	heading, body, _ := strings.Cut(p.Source, "\n")
	var source strings.Builder
	source.WriteString(heading + "\n" + demoLine(migrated))
	fenced := false
	for line := range strings.Lines(body) {
		key, _, _ := strings.Cut(strings.TrimSpace(line), ":")
		isShow := strings.EqualFold(strings.TrimSpace(key), "show")
		setsScene := isShow || (key == "demo" && version > 2)
		if isFence(line) {
			fenced = !fenced
		} else if !fenced && !setsScene {
			source.WriteString(line)
		}
	}
	p.Source = source.String()
}

// WithoutFolders returns a lesson's text as it may be shared: its scenes name no folders.
func WithoutFolders(text string) string {
	var shared strings.Builder
	for line := range strings.Lines(text) {
		var spec config.Spec
		data, isScene := strings.CutPrefix(strings.TrimSpace(line), "demo:")
		if isScene && spec.Decode([]byte(data)) == nil {
			if bare := spec.WithoutFolders(); !reflect.DeepEqual(bare, spec) {
				line = demoLine(bare)
			}
		}
		shared.WriteString(line)
	}
	return shared.String()
}

func demoLine(spec config.Spec) string {
	data, _ := json.Marshal(spec) // a Spec is plain data
	return "demo: " + string(data) + "\n"
}

func isFence(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "```") }
