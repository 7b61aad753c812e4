package python

import "testing"

func TestAHeuristicAlwaysGetsTheSameClass(t *testing.T) {
	f := File{Contents: []Thing{{Name: "CornersProblem"}, {Name: "FoodSearchProblem"}}}
	for range 100 {
		if class, _ := f.CourseClass("cornerFoodHeuristic"); class != "FoodSearchProblem" {
			t.Fatal(class)
		}
	}
}
