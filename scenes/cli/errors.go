package cli

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"searchlab/game/arcade"
	"searchlab/game/domain"
	"searchlab/game/python"
	"searchlab/game/textfile"
)

// howToAnswer names the flags that answer a reader's question, and is "" for any other error.
func howToAnswer(err error) string {
	question, isQuestion := errors.AsType[*textfile.Question](err)
	if !isQuestion {
		return ""
	}

	var flags []string
	for _, choice := range question.Choices {
		switch {
		case question.Topic == textfile.Ways:
			flags = append(flags, "--"+choice.Answer+"-way")
		case strings.ContainsFunc(choice.Answer, needsQuotes):
			quoted := "'" + strings.ReplaceAll(choice.Answer, "'", `'\''`) + "'"
			flags = append(flags, fmt.Sprintf("--%s %s", question.Topic, quoted))
		default:
			flags = append(flags, fmt.Sprintf("--%s %s", question.Topic, choice.Answer))
		}
	}
	return " Answer with " + strings.Join(flags, " or ") + "."
}

func needsQuotes(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }

// errorMessage words an error for the command line, on one line but for any example.
func errorMessage(err error) string {
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	if misfit, ok := errors.AsType[*textfile.Misfit](err); ok {
		return oneLine(strings.TrimSuffix(err.Error(), misfit.Example)) + "\n" + misfit.Example
	}

	message := err.Error()
	if wording, cause := inFlags(err); cause != nil {
		message = strings.TrimSuffix(message, cause.Error()) + wording // what is left names the place
	}
	return oneLine(message + howToAnswer(err))
}

// inFlags finds the cause of an error, if a flag can mend that, and words it so that it names the flag.
func inFlags(err error) (wording string, cause error) {
	if misplaced, ok := errors.AsType[*domain.EndError](err); ok {
		flag := "--from"
		if misplaced.End == domain.Goal {
			flag = "--to"
		}
		if errors.Is(misplaced, domain.ErrOtherSize) {
			return flag + " is not the same size as the puzzle", misplaced
		}
		return flag + ": " + misplaced.Err.Error(), misplaced
	}

	wordings := map[error]string{
		domain.ErrNoMazeEnds:     "the maze has no start and no goal: mark them A and B, or give --from x,y and --to x,y",
		domain.ErrNoMazeStart:    "the maze has no start: mark it A, or give --from x,y",
		domain.ErrNoMazeGoal:     "the maze has no goal: mark it B, or give --to x,y",
		domain.ErrNoGraphStart:   "the graph has no start: name a node S, give it role=start, or give --from NAME",
		domain.ErrNoGraphGoal:    "the graph has no goal: name a node G, give it role=goal, or give --to NAME",
		domain.ErrFixedEnds:      "this problem's name already sets its start and goal: leave out --from and --to",
		domain.ErrNeedsDiagonals: "jump point search needs eight-way moves: add --diagonal",
		domain.ErrNoDiagonals:    "--diagonal is for mazes, and this problem is not a maze",
		textfile.ErrPython:       textfile.ErrPython.Error() + ", or give it with --code, or to searchlab grade",
		arcade.ErrNoStart:        arcade.ErrNoStart.Error() + ", or give --from x,y",
		python.ErrNoPython:       python.ErrNoPython.Error() + ", or give its path with --python",
	}
	for cause, wording := range wordings {
		if errors.Is(err, cause) {
			return wording, cause
		}
	}
	return "", nil
}
