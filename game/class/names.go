package class

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"searchlab/game/homework/grader"
)

// A siteName is what a course site has put in the name of a file or folder.
type siteName struct {
	student string
	id      string
	upload  int64  // a later upload has a larger number
	rest    string // the name that the student gave it
}

var (
	moodleName     = regexp.MustCompile(`^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)
	blackboardName = regexp.MustCompile(`^[^_]+_(.+)_attempt_(\d{4}(?:-\d\d){5})_?(.*)$`)
	canvasName     = regexp.MustCompile(`^(.+?)(?i:_late)?_(\d+)_(\d+)_(.+)$`)
	canvasTextName = regexp.MustCompile(`^(.+?)(?i:_late)?_(\d+)_((?:text|link)\.html)$`)
)

// readSiteName reports whether a course site made a name, and so whose it is beyond doubt.
func readSiteName(name string) (siteName, bool) {
	if !strings.Contains(name, "_") {
		return siteName{}, false
	}
	if parts := moodleName.FindStringSubmatch(name); parts != nil {
		return siteName{student: parts[1], id: parts[2], rest: parts[3]}, true
	}
	if parts := blackboardName.FindStringSubmatch(name); parts != nil {
		attempt := number(strings.ReplaceAll(parts[2], "-", ""))
		return siteName{student: parts[1], id: parts[1], upload: attempt, rest: parts[3]}, true
	}
	if parts := canvasTextName.FindStringSubmatch(name); parts != nil {
		return siteName{student: parts[1], id: parts[2], rest: parts[3]}, true
	}

	// In hw1_2026_1234_search.py, the student is not hw1.
	if parts := canvasName.FindStringSubmatch(name); parts != nil && isPersonal(parts[1]) {
		return siteName{student: parts[1], id: parts[2], upload: number(parts[3]), rest: parts[4]}, true
	}
	return siteName{}, false
}

func isSiteName(name string) bool {
	_, ok := readSiteName(name)
	return ok
}

// withoutSite returns the name that the student gave.
func withoutSite(name string) string {
	if site, ok := readSiteName(name); ok {
		return site.rest
	}
	return name
}

// number returns 0 for what is not a number.
func number(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

// copyMark matches what a browser, a site or a desktop adds to a second file of one name.
var copyMark = regexp.MustCompile(`(?i)(?: ?\((\d{1,3})\)|[- ](\d{1,2})|(?: - |[ _-])copy)$`)

// withoutCopyMarks turns "util-1.py" into "util.py", and says which copy it is. The original is copy 0.
func withoutCopyMarks(name string) (plain string, copyNumber int64) {
	plain = stem(name)
	for {
		mark := copyMark.FindStringSubmatch(plain)
		if mark == nil {
			return plain + path.Ext(name), copyNumber
		}
		plain = strings.TrimSuffix(plain, mark[0])
		copyNumber += max(number(mark[1]+mark[2]), 1)
	}
}

// affixes are what stands before and after the known part of a name, as in cy_1234_search_final.py.
type affixes struct{ before, after string }

// strip takes the affixes off a file's name, if it has them.
func (a affixes) strip(name string) (string, bool) {
	middle, hasBefore := strings.CutPrefix(stem(name), a.before)
	middle, hasAfter := strings.CutSuffix(middle, a.after)
	if !hasBefore || !hasAfter || middle == "" {
		return name, false
	}
	return middle + path.Ext(name), true
}

// text joins the affixes, without the punctuation at their ends.
func (a affixes) text() string {
	before := strings.TrimFunc(a.before, isPunctuation)
	after := strings.TrimFunc(a.after, isPunctuation)
	return strings.Trim(before+"_"+after, "_")
}

// A homeworkName is the name of a file that we can grade.
type homeworkName struct {
	file string // one of grader.FileNames
	affixes
}

var letters = regexp.MustCompile(`[\pL\pM]+`)

// readHomeworkName looks for one of the courses' names among the words of a name, so that
// "Tic_Tac_Toe (1).py" is taken and "research.py" is not.
func readHomeworkName(name string) (found homeworkName, ok bool) {
	const mostWords = 3 // in one of the courses' names
	if extension(name) != ".py" {
		return found, false
	}

	plain, _ := withoutCopyMarks(withoutSite(name))
	text := stem(plain)
	spans := letters.FindAllStringIndex(text, -1)
	for first := range spans {
		joined := ""
		for _, last := range spans[first:min(first+mostWords, len(spans))] {
			joined += text[last[0]:last[1]]
			for _, file := range grader.FileNames() {
				if strings.EqualFold(joined, stem(file)) && len(file) >= len(found.file) {
					found = homeworkName{file, affixes{text[:spans[first][0]], text[last[1]:]}}
				}
			}
		}
	}
	return found, found.file != ""
}

var longNumber = regexp.MustCompile(`\d{3,}`)

// isAnonymous reports whether the name says nothing of whose file it is, as with search_final.py.
func (h homeworkName) isAnonymous() bool {
	return !isPersonal(h.text()) && !longNumber.MatchString(h.text())
}

// mayBeHelper reports whether the name could be that of other code, as with graph_search.py.
func (h homeworkName) mayBeHelper() bool {
	return isPersonal(h.text()) && !longNumber.MatchString(h.text())
}

// These are the words that anyone might put in the name of a project, of a part of it or of a version.
const commonWords = `
	agents ai archive assignment attempt backup bak blank code copy cs current degrees done download draft export fall
	files final fixed helper helpers homework hw lab last late latest main master mine multiagent my new notes
	old orig original pa pacman part previous proj project py python readme report resubmission search
	solution source spring src starter submission submissions submit submitted tac template temp tic
	tictactoe tmp toe try updated utils ver version work working writeup`

// isPersonal reports whether some text has a word that could be part of a person's name.
func isPersonal(text string) bool {
	for _, word := range letters.FindAllString(strings.ToLower(text), -1) {
		isLabel := word == "v" || word == "p" || word == "q" // as in v2, p1 and q3
		if !isLabel && !isAmong(word, commonWords) {
			return true
		}
	}
	return false
}

// isPartName reports whether a folder or zip is named like a part of one student's work, such as
// "old" or "p1.zip", and not like a student, such as "s1024", "17" or "submission_2048".
func isPartName(name string) bool {
	if IsZip(name) {
		name = stem(name)
	}
	hasID := longNumber.MatchString(courseNumber.ReplaceAllString(name, ""))
	return letters.MatchString(name) && !isPersonal(name) && !hasID
}

var (
	courseNumber = regexp.MustCompile(`(?i)cs[ _-]?\d+`)
	sectionName  = regexp.MustCompile(`(?i)^(sec|section|submissions)([^\pL]|$)`)
)

// isCourseFile reports whether the courses hand out a file or folder of this name beside the homework.
func isCourseFile(name string) bool {
	const names = `
		autograder.py eightpuzzle.py game.py ghostagents.py grading.py graphicsdisplay.py graphicsutils.py
		keyboardagents.py layout.py multiagenttestclasses.py pacman.py pacmanagents.py projectparams.py runner.py searchtestclasses.py
		testclasses.py testparser.py textdisplay.py util.py layouts test_cases commands.txt version
		requirements.txt opensans-regular.ttf`
	return isAmong(strings.ToLower(name), names)
}

// isPaperwork reports whether a file among the students' is likely to be the marker's or the site's.
func isPaperwork(name string) bool {
	isTable := isAmong(extension(name), ".csv .xlsx .xls .ods .numbers")
	isIndex := isAmong(strings.ToLower(name), "index.html submission_metadata.yml readme readme.md readme.txt")
	return isTable || isIndex
}

// isClutter reports whether a system or a tool made a file or folder, and no student did.
func isClutter(name string, isFolder bool) bool {
	const names = "__macosx __pycache__ site-packages node_modules thumbs.db desktop.ini"

	isHidden := strings.HasPrefix(name, ".") && !isSiteName(name) // a site may write . for no first name
	isShadow := strings.HasPrefix(name, "._") || strings.HasPrefix(name, "~$")
	belongsToTool := isHidden && (isFolder || isToolsFile(name))
	return belongsToTool || isShadow || isAmong(strings.ToLower(name), names)
}

// isToolsFile reports whether a hidden file is of a kind that systems and tools leave.
// Any other may be all that a student handed in.
func isToolsFile(hidden string) bool {
	const (
		beginnings = ".git .~lock .# .nfs .fuse_hidden .env .python .coverage"
		endings    = ".ds_store .localized .directory .keep .flake8 .swp .swo .json .yml .yaml .toml .cfg .ini " +
			"rc ignore config project history"
	)
	hidden = strings.ToLower(hidden)
	begins := func(beginning string) bool { return strings.HasPrefix(hidden, beginning) }
	ends := func(ending string) bool { return strings.HasSuffix(hidden, ending) }
	return slices.ContainsFunc(strings.Fields(beginnings), begins) ||
		slices.ContainsFunc(strings.Fields(endings), ends)
}

func isAmong(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

func isPunctuation(r rune) bool { return unicode.IsPunct(r) || unicode.IsSpace(r) }

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
