package format

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// A mark stands between a state and its neighbours.
type mark int

const (
	colon       mark = iota // S: A 2, G 9
	arrow                   // S -> A (2)
	doubleArrow             // S <-> A 2
	dash                    // S-A 2, which does not say which way it goes
)

// A markedLine is a state, a mark, and the text that names its neighbours.
type markedLine struct {
	number     int
	from, rest string
	mark       mark
}

// punctuation separates the neighbours and the costs after a mark, as spaces may.
const punctuation = ",;:=()[]{}'\""

// cutLine cuts a line at its mark, and reports whether it has one.
func cutLine(text string) (markedLine, bool) {
	spellings := []struct {
		text string
		mark mark
	}{
		{"<->", doubleArrow}, {"↔", doubleArrow}, {"-->", arrow}, {"->", arrow}, {"=>", arrow}, {"→", arrow},
		{"--", dash}, {"–", dash}, {"—", dash}, {" - ", dash}, {"-", dash}, {":", colon},
	}
	for _, spelling := range spellings {
		from, rest, found := strings.Cut(text, spelling.text)
		if !found {
			continue
		}

		line := markedLine{from: strings.Trim(from, " \t'\""), rest: strings.TrimSpace(rest), mark: spelling.mark}
		holdsMore := strings.ContainsAny(line.from, ",;:{\t") || strings.Contains(line.from, " -")
		isWall := line.mark == dash && (strings.HasPrefix(rest, "-") || strings.Contains(rest, "--")) // o--o--o
		isHyphen := spelling.text == "-" && !isDashedArc(line)
		if isName(line.from) && !holdsMore && !isWall && !isHyphen {
			return line, true
		}
	}
	return markedLine{}, false
}

// isDashedArc tells S-A 2 from a line with a hyphen in a name, or with a minus sign.
func isDashedArc(line markedLine) bool {
	words := strings.FieldsFunc(line.rest, isBreak)
	isInName := strings.Contains(line.from, " ") || strings.HasSuffix(line.rest, ":")
	return len(words) > 0 && allNumbers(words[1:]) && !isInName
}

func isBreak(r rune) bool { return r == ' ' || r == '\t' || strings.ContainsRune(punctuation, r) }

// A markedList is a file of marked lines.
type markedList struct {
	*builder
	table    table
	shape    shape
	above    []row // the lines before the first mark
	lines    []markedLine
	hasLine  map[string]bool // by folded name
	numbered bool            // its states are numbers, so a number need not be a cost
}

// readMarked reads lines such as S -> A (2), S-A 2 and S: A 2, G 9.
func readMarked(f File) (run.Problem, error) {
	list := markedList{builder: newBuilder(f), table: newTable(f.File)}
	if !isMarked(list.table) {
		return run.Problem{}, errUnfit
	}
	if err := list.cutLines(); err != nil {
		return run.Problem{}, err
	}

	way := unsaid
	if slices.ContainsFunc(list.lines, func(line markedLine) bool { return line.mark != dash }) {
		way = oneWay
	}
	if err := list.addArcs(way); err != nil {
		return run.Problem{}, err
	}
	if err := cmp.Or(list.takeEnds(), list.checkTwins()); err != nil {
		return run.Problem{}, err
	}
	return list.finish(way)
}

// isMarked reports whether most of the first lines have a mark, and are not just a name and its number.
func isMarked(t table) bool {
	lines, marked := 0, 0
	namesNeighbour := false
	for _, text := range t.lines() {
		line, fits := cutLine(text)
		if fits {
			marked++
			isValue := line.mark == colon && !isNumber(line.from) && startsWithNumber(line.rest)
			if !isValue && strings.ContainsFunc(line.rest, isAlphanumeric) {
				namesNeighbour = true
			}
		}
		lines++
		if lines == sampleRows {
			break
		}
	}
	return namesNeighbour && 2*marked >= lines && !t.isMaze()
}

func (list *markedList) cutLines() error {
	list.shape = arrowList
	list.hasLine = map[string]bool{}
	list.numbered = true

	for number, text := range list.table.lines() {
		line, fits := cutLine(text)
		mayBeTitle := list.lines == nil && len(list.above) < maxTitles
		isTypedArc := !fits && list.file.isTypedList() && isArc(strings.FieldsFunc(text, isBreak), true)
		switch {
		case !fits && mayBeTitle && !isTypedArc:
			list.above = append(list.above, row{line: number, fields: strings.FieldsFunc(text, isBreak)})
		case !fits:
			return list.shape.misfit(list.file, number, "it does not begin like the other lines, with a state and then a sign such as a colon")
		default:
			line.number = number
			list.lines = append(list.lines, line)
			list.hasLine[graph.Fold(line.from)] = true
			list.numbered = list.numbered && isNumber(line.from)
			if line.mark == colon {
				list.shape = neighbourList
			}
		}
	}
	return nil
}

func (list *markedList) addArcs(way direction) error {
	withCosts, err := list.hasCosts()
	if err != nil {
		return err
	}

	for _, line := range list.lines {
		words, err := list.words(line, withCosts)
		if err != nil {
			return err
		}
		if err := addNeighbours(list.builder, list.table, line.number, line.from, words, withCosts); err != nil {
			return err
		}

		isTypedOneWay := list.file.isTypedList() && direction(list.file.Ways) == oneWay
		isDashAmongArrows := line.mark == dash && way == oneWay && !isTypedOneWay
		if line.mark == doubleArrow || isDashAmongArrows {
			added := len(words) / entryWidth(withCosts)
			for i := range added {
				list.graph.Arcs[len(list.graph.Arcs)-1-i].Both = true
			}
		}
	}
	return nil
}

// hasCosts reports whether a cost follows each neighbour. Where states are numbers, it may have to ask.
func (list *markedList) hasCosts() (bool, error) {
	const pairs = "pairs" // the answer that they do

	doubtful := 0 // the first line that could be read either way
	canPair := true
	for _, line := range list.lines {
		words := strings.FieldsFunc(line.rest, isBreak)
		isOneArc := line.mark != colon && len(words) == 2 && !strings.Contains(line.rest, ",")
		switch {
		case len(words) < 2:
		case !list.numbered:
			if slices.ContainsFunc(words[1:], isNumber) {
				return true, nil
			}
		case strings.ContainsAny(line.rest, "(:="), isOneArc:
			return true, nil
		default:
			doubtful = cmp.Or(doubtful, line.number)
		}
		isGrouped := strings.Contains(line.rest, ",") && len(words) > strings.Count(line.rest, ",")+1
		canPair = canPair && (len(words)%2 == 0 || isGrouped)
	}

	answer := list.file.Answers.Cost
	if doubtful == 0 || !canPair || answer == pairs || answer == textfile.NoCost {
		return doubtful > 0 && answer == pairs, nil
	}
	return false, list.file.Ask(doubtful, textfile.Question{
		Topic: textfile.Cost,
		Why:   "the states are numbers, so every second number could be a neighbour or a cost",
		Ask:   "Do the lines hold costs?",
		Choices: []textfile.Choice{
			{Label: "A cost follows each neighbour", Answer: pairs},
			{Label: "Each arc costs 1", Answer: textfile.NoCost},
		},
	})
}

// words returns a line's neighbours, and with costs the cost after each.
func (list *markedList) words(line markedLine, withCosts bool) ([]string, error) {
	var words []string
	if list.numbered {
		words = strings.FieldsFunc(line.rest, isBreak)
	} else {
		namesAreApart := withCosts || line.mark != colon || strings.Contains(line.rest, ",")
		for _, phrase := range phrases(line.rest) {
			words = append(words, list.splitPhrase(phrase, namesAreApart)...)
		}
	}

	if len(words) == 1 && words[0] == "-" { // it has no neighbours
		return nil, nil
	}
	for entry := range slices.Chunk(words, entryWidth(withCosts)) {
		isStrayNumber := !list.numbered && isNumber(entry[0]) && !list.hasLine[entry[0]]
		switch {
		case !isName(entry[0]) || isStrayNumber:
			return nil, list.shape.misfit(list.file, line.number, entry[0]+" stands where a state should")
		case withCosts && len(entry) == 1:
			return nil, list.file.Errorf(line.number, 0, "%w", errSomeCosts)
		}
	}
	return words, nil
}

// phrases cuts text at its punctuation, but not at a decimal comma or an apostrophe.
func phrases(text string) (list []string) {
	start := 0
	for i, r := range text {
		if !strings.ContainsRune(punctuation, r) {
			continue
		}
		before := text[start:i]
		after := text[i+1:]
		lastWord := before[strings.LastIndexAny(before, " \t")+1:]
		isDecimal := r == ',' && isNumber(lastWord) && isNumber(after[:min(len(after), 1)])
		isApostrophe := r == '\'' && lastWord != "" && after != "" && !isBreak(rune(after[0]))
		if !isDecimal && !isApostrophe {
			list = append(list, before)
			start = i + 1
		}
	}
	return append(list, text[start:])
}

// splitPhrase splits a phrase into numbers and names. The words between two numbers are one name if
// that has a line of its own, or if names are set apart by other means and none of the words is a state.
func (list *markedList) splitPhrase(phrase string, namesAreApart bool) (parts []string) {
	isState := func(name string) bool { return name == "G" || list.hasLine[graph.Fold(name)] }
	words := strings.Fields(phrase)
	for len(words) > 0 {
		n := slices.IndexFunc(words, isNumber)
		if n < 0 {
			n = len(words)
		}
		n = max(n, 1)

		switch name := strings.Join(words[:n], " "); {
		case n == 1 || isState(name), namesAreApart && !slices.ContainsFunc(words[:n], isState):
			parts = append(parts, name)
		default:
			parts = append(parts, words[:n]...)
		}
		words = words[n:]
	}
	return parts
}

// takeEnds reads two lines above the rest as the start and the goals, if they hold only states.
// Any other line there must be a title.
func (list *markedList) takeEnds() error {
	isStranger := func(name string) bool { return list.find(name) < 0 }
	above := list.above
	couldBeEnds := len(above) == 2 && len(above[0].fields) == 1
	if !couldBeEnds || isStranger(above[0].fields[0]) || slices.ContainsFunc(above[1].fields, isStranger) {
		return list.checkSkipped(above)
	}

	var goals []int
	for _, name := range above[1].fields {
		goals = append(goals, list.find(name))
	}
	list.graph.Start = list.find(above[0].fields[0])
	list.graph.SetGoals(goals...)
	list.graph.Notes = append(list.graph.Notes, "its first line is read as the start, and its second as the goal")
	return nil
}
