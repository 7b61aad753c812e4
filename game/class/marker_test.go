package class

import (
	"fmt"
	"testing"

	"searchlab/game/python"
	"searchlab/game/python/pythontest"
)

// One student in three has a fault, which is shrunk and diagnosed.
func BenchmarkAClassOfThirty(b *testing.B) {
	pythontest.Need(b)
	runtime, err := python.Find(b.Context(), python.Options{})
	if err != nil {
		b.Fatal(err)
	}
	defer runtime.Close()

	versions := []string{pythontest.Search(), pythontest.Search(), pythontest.Search("g: g)", "g: age)")}
	class := files{}
	for student := range 30 {
		class[fmt.Sprintf("s%d/search.py", student)] = versions[student%len(versions)]
	}
	students := readZip(b, class.zip()).Students

	for b.Loop() {
		if _, err := (Marker{Runtime: runtime}).Class(b.Context(), students, Watcher{}); err != nil {
			b.Fatal(err)
		}
	}
}
