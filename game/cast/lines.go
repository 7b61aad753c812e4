package cast

import (
	"fmt"

	"searchlab/game/words"
)

// A Claim is what a line says of a plan. Each comment ends with the numbers in the line, in order.
type Claim uint8

const (
	NoWay        Claim = iota // its search found no route
	NoWayAhead                // it found no route, and may not turn round
	CutByAWall                // a wall made it plan again: its steps
	CountsSteps               // its steps
	CountsCost                // its cost
	LongWay                   // a shorter route exists: its steps, and the fewest
	Wades                     // it goes through water: its wet steps, and all its steps
	PaysForWater              // it goes through water: its cost
	RoundWater                // it stays dry, and every shorter route is wet: its cost
	LooksClosest              // its first step looks nearer to the goal
	InACup                    // walls stop every step that looks nearer
	AwayFirst                 // its first step looks further from the goal: its cost
)

// A Line is something short that a character says.
type Line struct {
	Claim Claim
	Text  string
}

func say(claim Claim, format string, values ...any) Line {
	return Line{Claim: claim, Text: fmt.Sprintf(format, values...)}
}

// Say returns a short line that is true of a plan.
func (c Character) Say(p Plan) string { return c.LineOn(p).Text }

// LineOn is Say, with what the line claims.
func (c Character) LineOn(p Plan) Line {
	v := voiceOf(c.Search)
	switch {
	case len(p.Route) == 0 && len(p.Barred) > 0:
		return Line{Claim: NoWayAhead, Text: "I see no way, and I cannot turn round!"}
	case len(p.Route) == 0:
		return Line{Claim: NoWay, Text: v.noWay}
	case p.Cut:
		return say(CutByAWall, v.cut, p.steps())
	}
	return v.onRoute(p)
}

// A voice is one character's way of speaking.
type voice struct {
	noWay   string
	cut     string // a format for the steps of its new route
	onRoute func(Plan) Line
}

func voiceOf(search string) voice {
	switch search {
	case "dfs":
		return voice{"I dug everywhere. There is no way!", "A wall? I dig a new way of %s!", drillOn}
	case "bfs":
		return voice{"I spread out, and found no way.", "A wall! Now I count %s.", rippleOn}
	case "ucs":
		return voice{"I find no way, at any price.", "That wall! Now I pay for %s.", miserOn}
	case "greedy":
		return voice{"Hey! I can find no way!", "Hey, a wall! Now I run %s!", dartOn}
	}
	return voice{"I have checked. I have no way.", "Clever. My new way takes %s.", starOn}
}

func (p Plan) steps() string { return words.Plural(len(p.Route), "step") }

// target names the goal, as the object of a sentence.
func (p Plan) target() string {
	if p.Hunting {
		return "you"
	}
	return "a pellet"
}

func drillOn(p Plan) Line {
	const worthABoast = 4 // steps more than are needed
	if fewest := p.fewestSteps(); len(p.Route) >= fewest+worthABoast {
		return say(LongWay, "I dig %s, though %d would do!", p.steps(), fewest)
	}
	return say(CountsSteps, "Off I go, %s to %s!", p.steps(), p.target())
}

func rippleOn(p Plan) Line {
	if wet := p.wetSteps(); wet > 0 {
		return say(Wades, "Splash! I swim for %d of my %s.", wet, p.steps())
	}
	return say(CountsSteps, "I count %s to %s.", p.steps(), p.target())
}

func miserOn(p Plan) Line {
	switch {
	case p.wetSteps() > 0:
		return say(PaysForWater, "Ugh, water. This trip costs me %d.", p.cost())
	case p.goesRoundWater():
		return say(RoundWater, "I pay %d to go round the water.", p.cost())
	}
	return say(CountsCost, "I pay %d, and not a coin more.", p.cost())
}

func dartOn(p Plan) Line {
	if p.isInACup() {
		return say(InACup, "Ouch, a wall! And I looked so close!")
	}
	if fewest := p.fewestSteps(); fewest < len(p.Route) {
		return say(LongWay, "Oops! I run %s, and %d would do.", p.steps(), fewest)
	}

	switch {
	case !p.looksNearer(p.Route[0]):
		return say(CountsSteps, "I dash %s to %s!", p.steps(), p.target())
	case p.Hunting:
		return say(LooksClosest, "You look closest this way!")
	}
	return say(LooksClosest, "That pellet looks closest this way!")
}

func starOn(p Plan) Line {
	switch {
	case p.wetSteps() > 0:
		return say(PaysForWater, "With the water, I pay exactly %d.", p.cost())
	case p.goesRoundWater():
		return say(RoundWater, "I go round the water, for exactly %d.", p.cost())
	case !p.looksNearer(p.Route[0]):
		return say(AwayFirst, "I go away first, and arrive in %d.", p.cost())
	}
	return say(CountsSteps, "I reach %s in exactly %s.", p.target(), p.steps())
}
