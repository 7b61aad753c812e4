package host

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// mergeSettings lays what this window has changed since base over theirs, which is what the file holds now.
// So a window never undoes what another has done. ours.Work holds only the tabs that have changed.
func mergeSettings(base, ours, theirs Settings) Settings {
	const depth = 2 // each field, and each entry of a map; the parts of an entry belong together
	var merged Settings
	fields := mergeJSON(base.plainFields(), ours.plainFields(), theirs.plainFields(), depth)
	_ = json.Unmarshal(fields, &merged) // every value came from a Settings

	keepHighest(merged.Stars, theirs.Stars)
	keepHighest(merged.BestScores, theirs.BestScores)
	settleBoth(merged.Skills, base.Skills, ours.Skills, theirs.Skills, mergeSkills)
	settleBoth(merged.Efforts, base.Efforts, ours.Efforts, theirs.Efforts, mergeEfforts)
	merged.Made = mergeMade(base.Made, ours.Made, theirs.Made)
	merged.Assignments = mergeAssignments(base.Assignments, ours.Assignments, theirs.Assignments)
	for _, side := range []Settings{ours, theirs} {
		for key := range side.Decks {
			deck := mergeDecks(base.Decks[key], ours.Decks[key], theirs.Decks[key])
			merged.Decks = withDeck(merged.Decks, key, deck)
		}
	}

	merged.Work = map[string]Work{}
	maps.Copy(merged.Work, theirs.Work)
	for name, work := range ours.Work {
		if stored, ok := theirs.Work[name]; ok {
			work = mergeWork(base.Work[name], work, stored)
		}
		merged.Work[name] = work
	}
	return merged
}

// plainFields returns all but the work and the decks, which are large. A new field is one of them.
func (s Settings) plainFields() json.RawMessage {
	s.Work = nil
	s.Decks = nil
	data, _ := json.Marshal(s) // they are plain data
	return data
}

// mergeJSON merges objects member by member, down to some depth. Where both have changed one value,
// ours is the later. A value that is absent is nil.
func mergeJSON(base, ours, theirs json.RawMessage, depth int) json.RawMessage {
	if bytes.Equal(ours, base) {
		return theirs
	}
	baseMembers, _ := membersOf(base)
	ourMembers, oursIsObject := membersOf(ours)
	theirMembers, theirsIsObject := membersOf(theirs)
	if depth == 0 || !oursIsObject || !theirsIsObject {
		return ours
	}

	merged := map[string]json.RawMessage{}
	for _, side := range []map[string]json.RawMessage{ourMembers, theirMembers} {
		for key := range side {
			if value := mergeJSON(baseMembers[key], ourMembers[key], theirMembers[key], depth-1); value != nil {
				merged[key] = value
			}
		}
	}
	if len(merged) == 0 {
		return nil
	}
	data, _ := json.Marshal(merged) // its values are JSON already
	return data
}

// membersOf takes an absent value for an empty object.
func membersOf(value json.RawMessage) (members map[string]json.RawMessage, isObject bool) {
	isObject = value == nil || json.Unmarshal(value, &members) == nil
	return members, isObject
}

func keepHighest(scores, others map[string]int) {
	for name, score := range scores {
		if other, ok := others[name]; ok {
			scores[name] = max(score, other)
		}
	}
}

// settleBoth puts into merged what settle makes of each entry that both windows have changed.
func settleBoth[V comparable](merged, base, ours, theirs map[string]V, settle func(base, ours, theirs V) V) {
	for key := range merged {
		if ours[key] != base[key] && theirs[key] != base[key] {
			merged[key] = settle(base[key], ours[key], theirs[key])
		}
	}
}

// mergeSkills counts the answers that were given in either window.
func mergeSkills(base, ours, theirs Skill) Skill {
	gained := ours.Right - base.Right
	return Skill{Right: max(theirs.Right+gained, 0), Missed: ours.Missed}
}

// mergeEfforts counts the tries that were made in either window.
func mergeEfforts(base, ours, theirs Effort) Effort {
	merged := joinEfforts(ours, theirs)
	merged.Tries = max(theirs.Tries+ours.Tries-base.Tries, 0)
	return merged
}

// mergeMade keeps the levels of both windows. If both have made or changed a level of one name,
// ours is stored with a number after its name, and our later changes follow it there.
func mergeMade(base, ours, theirs map[string]string) map[string]string {
	merged := map[string]string{}
	maps.Copy(merged, theirs)

	var homeless []string
	for _, name := range namesIn(base, ours) {
		if ours[name] == base[name] {
			continue
		}
		if place, found := placeOfMade(name, base, merged); found {
			merged[place] = ours[name]
		} else if ours[name] != "" {
			homeless = append(homeless, name)
		}
	}
	maps.DeleteFunc(merged, func(_, text string) bool { return text == "" })

	for _, name := range homeless {
		merged = withMade(merged, name, ours[name])
	}
	if len(merged) == 0 {
		return nil
	}
	return merged
}

// placeOfMade returns the name under which one of this window's levels is stored, just as it was in base.
func placeOfMade(name string, base, stored map[string]string) (place string, found bool) {
	if stored[name] == base[name] {
		return name, true
	}
	for _, other := range namesIn(stored) {
		isNumbered := strings.HasPrefix(other, name+" ")
		isOurCopy := base[other] == base[name] // which this window knows as a level of its own
		if isNumbered && !isOurCopy && base[name] != "" && stored[other] == base[name] {
			return other, true
		}
	}
	return "", false
}

// namesIn returns the names that any of some sets of levels has, in order.
func namesIn(sets ...map[string]string) (names []string) {
	for _, levels := range sets {
		names = slices.AppendSeq(names, maps.Keys(levels))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
