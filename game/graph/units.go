package graph

import (
	"regexp"
	"strings"
)

// These are patterns for the units that people write beside a cost.
const (
	money = `[$€£¥₹]`
	units = `[kcm]?m|mi|ft|h|hrs?|m?s|secs?|mins?|eur|usd|gbp|` +
		`(?:mile|(?:kilo)?met(?:er|re)|second|minute|hour|day|step|unit|point|euro|dollar)s?`
)

var wholeUnit = regexp.MustCompile(`(?i)^(?:` + units + `|` + money + `)$`)

// ParseUnit reports whether a word is a unit of cost, such as km or Miles, and spells it for comparing.
func ParseUnit(word string) (unit string, isUnit bool) {
	if !wholeUnit.MatchString(word) {
		return "", false
	}
	return spellUnit(word), true
}

// spellUnit puts a unit in lower case, and in the singular.
func spellUnit(unit string) string {
	unit = strings.ToLower(unit)
	if len(unit) > len("ms") {
		return strings.TrimSuffix(unit, "s")
	}
	return unit
}
