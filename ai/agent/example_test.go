package agent_test

import (
	"fmt"

	"searchlab/ai/agent"
)

// The world is a room's temperature, and an action changes it.
func ExampleReflex() {
	thermostat := agent.Reflex[int, int](func(degrees int) (int, bool) { return +1, degrees < 20 })
	for degrees := 18; ; {
		change, status := thermostat.Act(degrees)
		if status != agent.Acting {
			break
		}
		degrees += change
		fmt.Println(degrees)
	}
	// Output:
	// 19
	// 20
}
