package assignment

import (
	"context"

	"searchlab/game/class"
	"searchlab/game/textfile"
)

// Claims hold the ID of the assignment that each answers file of a download says it answers, as it was typed.
// They help to find the instructor's copy. A copy that lies in the download is never used.
type Claims []string

// ClaimsOf has one claim for each answers file. If ctx ends, it has only some of them.
func ClaimsOf(ctx context.Context, files []class.File, progress func(done float64)) (claims Claims) {
	for i, file := range files {
		if ctx.Err() != nil {
			break
		}
		progress(float64(i) / float64(len(files)))

		if text, err := textfile.Decode(baseName(file.Path), file.Data); err == nil && IsAnswers(text) {
			answers, _ := ParseAnswers(text) // the marking reports what is wrong with the file
			claims = append(claims, answers.Assignment)
		}
	}
	return claims
}

// Count returns how many of the files answer an assignment.
func (c Claims) Count(a *Assignment) (count int) {
	for _, id := range c {
		if a.hasID(id) {
			count++
		}
	}
	return count
}
