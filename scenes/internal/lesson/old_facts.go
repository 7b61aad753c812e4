package lesson

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/lab"
)

// A fact can change its page's problem, as {cost text=A01B} and {cost ways=two} do. In a lesson from
// before version 4, it changes the problem as that was written, and the result is read by the old rules.

// oldProblemKey begins the line that keeps such a problem when its page goes into a deck.
const oldProblemKey = "old-problem"

// problemSetting matches a setting that changes which text is read, or how it is read.
var problemSetting = regexp.MustCompile(`(?i)\b(text|estimates|problem|scene|ways|from|to)"?=`)

// keepOldProblem notes the problem of an old page, if a fact may change it. Call it before migrateScene.
func (p *Page) keepOldProblem() {
	mayChangeProblem := func(line string) bool {
		isShow := keyOf(straighten(line), Version) == "show"
		return !isShow && problemSetting.MatchString(straighten(line))
	}
	if !slices.ContainsFunc(strings.Split(p.Source, "\n"), mayChangeProblem) {
		return
	}

	p.oldProblem = &config.Spec{Scene: p.Spec.Scene, Source: p.Spec.Source}
	p.oldProblem.Heuristic = p.Spec.Heuristic
	p.oldProblem.Seed = p.Spec.Seed

	data, _ := json.Marshal(p.oldProblem.WithoutFolders()) // a Spec is plain data
	p.Source += oldProblemKey + ": " + string(data) + "\n"
}

// readOldProblem reads the line that keepOldProblem wrote.
func (p *Page) readOldProblem(line string) error {
	_, data, _ := strings.Cut(line, ":")
	p.oldProblem = &config.Spec{}
	return p.oldProblem.Decode([]byte(data))
}

// oldProblemFor returns such a line for a page whose scene is replaced. A problem that has left the page
// must not stay in its file, but the page's facts are still read by the old rules.
func oldProblemFor(scene config.Spec, line string) string {
	var p Page
	if p.readOldProblem(line) == nil && sameTexts(scene, lab.Migrate(*p.oldProblem)) {
		return line
	}
	return oldProblemKey + ": {}"
}

// apply changes a scene by the settings of a fact, with the meaning that they had when they were written.
func (e engine) apply(spec config.Spec, settings []string) (config.Spec, error) {
	if e.old == nil || !slices.ContainsFunc(settings, problemSetting.MatchString) {
		return apply(spec, settings)
	}

	migrated := lab.Migrate(*e.old)
	isUnedited := sameTexts(spec, migrated)
	if isUnedited {
		spec.Text = e.old.Text
		spec.Estimates = e.old.Estimates
		if spec.Heuristic == migrated.Heuristic {
			spec.Heuristic = e.old.Heuristic
		}
	}

	changed, err := apply(spec, settings)
	hasTodaysTexts := !isUnedited && sameTexts(changed, spec) // a student or a teacher has edited the scene
	if err != nil || hasTodaysTexts {
		return changed, err
	}
	return lab.Migrate(changed), nil
}

func sameTexts(a, b config.Spec) bool { return a.Text == b.Text && a.Estimates == b.Estimates }
