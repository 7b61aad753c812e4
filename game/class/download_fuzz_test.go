package class

import (
	"strings"
	"testing"
)

// FuzzZip reads damaged zips, and whole ones whose files have odd names.
func FuzzZip(f *testing.F) {
	inner := named("p1/search.py").zip()
	f.Add(named("s1/search.py", "s2/search.py").zip(), "student1_12_34_search-1.py", "s2/a.txt")
	f.Add(files{"s1.zip": inner}.zip(), "student 1_12_assignsubmission_file_/search.py", "../search.py")

	f.Fuzz(func(t *testing.T, data, name, otherName string) {
		const longestName = 1000
		if len(name)+len(otherName) > longestName {
			t.Skip()
		}

		for _, archive := range []string{data, named(name, otherName).zip()} {
			download, err := ReadZip(t.Context(), strings.NewReader(archive), int64(len(archive)), "class.zip")
			if err != nil {
				continue
			}
			for _, student := range download.Students {
				if student.Name == "" && student.ID == "" {
					t.Errorf("%q and %q give a row with no name", name, otherName)
				}
				gather(t.Context(), student)
			}
		}
	})
}

func FuzzParsePoints(f *testing.F) {
	f.Add("dfs=3, uniformCostSearch=2.5")
	f.Fuzz(func(t *testing.T, text string) {
		points, _ := ParsePoints(text)
		for name, worth := range points {
			if isAmount := worth >= 0; !isAmount { // which NaN is not
				t.Errorf("%q makes %s worth %v", text, name, worth)
			}
		}
	})
}
