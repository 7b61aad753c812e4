package scenes

import (
	"strings"

	"searchlab/game/lab"
	"searchlab/scenes/internal/ui"
)

// courseMenu chooses a course, or any of some conventions singly.
func courseMenu(spec *lab.Spec, relevant lab.Course, changed func()) ui.Item {
	course, _ := lab.ParseCourse(spec.Course) // checked when the scene opened
	set := func(c lab.Course) { spec.Course = c.String(); changed() }
	title, tip := "Custom", ""
	var courses, singles []ui.Item
	for _, named := range lab.Courses() {
		if named.Course == course {
			title = named.Title
		}
		courses = append(courses, ui.Item{
			Label: named.Title,
			Tip:   named.About,
			On:    named.Course == course,
			Do:    func() { set(named.Course) },
		})
	}
	for _, v := range lab.Conventions() {
		if relevant.Has(v.Bit) {
			now, other := v.Says[v.In(course)], v.Says[1-v.In(course)]
			tip += now + ".\n"
			singles = append(singles, ui.Item{Label: now, Tip: "Change to: " + other, Do: func() { set(course ^ v.Bit) }})
		}
	}
	return ui.Item{
		Label: "Course: " + title,
		Tip:   strings.TrimSpace(tip),
		Menu:  func() []ui.Item { return append(courses, singles...) },
	}
}
