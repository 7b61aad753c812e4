package class

import (
	"context"
	"path/filepath"
	"runtime"
	"sync"

	"searchlab/game/homework"
	"searchlab/game/homework/grader"
	"searchlab/game/python"
)

// A Marker grades files, and scores them.
type Marker struct {
	Runtime *python.Runtime
	Options homework.Options
	Points  Points
	With    CourseFiles
}

// A Row is what came of one student.
type Row struct {
	Student Student
	Results []Result // one for each of the courses' files that they handed in
	Gaps    []Gap    // known only once the whole class is marked
	Skipped string   // why there are none
	Done    bool     // false if the marking was stopped first
}

// A Watcher is told how the marking of a class goes. Either function may be nil.
// They are called from several goroutines, but never two at once.
type Watcher struct {
	Progress func(done float64)       // from 0 to 1
	Row      func(index int, row Row) // as each is done; index is the student's place in the list
}

// File grades one program, which was read from path. If ctx ends, the result means nothing.
func (m Marker) File(
	ctx context.Context, path string, program python.Program, progress func(float64),
) Result {
	checks, err := grader.Grade(ctx, m.Runtime, m.With.supply(program), m.Options, progress)
	result := newResult(path, checks, err, m.Points)
	if site, ok := readSiteName(filepath.Base(path)); ok {
		result.Student = site.student
		result.ID = site.id
	}
	return result
}

// Class marks as many students at once as there are cores, and returns a row for each, in their order.
// If ctx ends, it still returns every row, and those that it did not finish are not Done.
//
// It runs nothing, and returns the reason, if code cannot be confined.
func (m Marker) Class(ctx context.Context, students []Student, watcher Watcher) ([]Row, error) {
	if err := m.Runtime.NoConfinement(); err != nil {
		return nil, err
	}

	rows := make([]Row, len(students))
	waiting := make(chan int, len(students))
	for i, student := range students {
		rows[i].Student = student
		waiting <- i
	}
	close(waiting)

	tally := tally{watcher: watcher, parts: make([]float64, len(students))}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range waiting {
				if ctx.Err() != nil {
					return
				}
				row := m.student(ctx, students[i], func(done float64) { tally.advance(i, done) })
				if ctx.Err() == nil {
					rows[i] = row
					tally.finish(i, row)
				}
			}
		})
	}
	workers.Wait()

	markGaps(rows, m.Points)
	return rows, nil
}

func (m Marker) student(ctx context.Context, student Student, progress func(float64)) Row {
	row := Row{Student: student, Done: true}
	w := gather(ctx, student)
	if len(w.versions) == 0 {
		row.Skipped = w.whyNothing()
		return row
	}

	var chosen []version
	finished := 0.0
	for _, file := range grader.FileNames() {
		if len(w.versions[file]) == 0 {
			continue
		}

		result, marked := m.bestVersion(ctx, w, file, chosen, func(done float64) {
			progress((finished + done) / float64(len(w.versions)))
		})
		finished++
		result.courseName = file
		result.Student = student.Name
		result.ID = student.ID
		result.Notes = append(result.Notes, w.faults...)

		// Beside tictactoe.py, a tree_search.py with none of the course's searches is no homework.
		isHelper := marked.mayBeHelper() && result.isBlank() && w.hasOtherHomework(file)
		if !isHelper {
			row.Results = append(row.Results, result)
			chosen = append(chosen, marked)
		}
	}
	return row
}

// bestVersion grades the first version of a file that is not blank, or else the first.
func (m Marker) bestVersion(
	ctx context.Context, w work, file string, chosen []version, progress func(float64),
) (Result, version) {
	versions := w.versions[file]
	var best Result
	bestIndex := 0
	for i, v := range versions[:min(len(versions), mostVersions)] {
		program, err := w.program(v, chosen)
		result := newResult(v.path(), nil, err, m.Points)
		if err == nil {
			result = m.File(ctx, v.path(), program, progress)
		}

		if i == 0 || !result.isBlank() {
			best = result
			bestIndex = i
		}
		if !result.isBlank() {
			break
		}
	}

	if len(versions) > 1 {
		best.Notes = []string{choiceNote(versions, bestIndex)}
	}
	return best, versions[bestIndex]
}

// A tally adds up the workers' progress for a Watcher.
type tally struct {
	watcher Watcher
	lock    sync.Mutex
	parts   []float64 // for each student
	sum     float64
}

func (t *tally) advance(student int, done float64) {
	t.lock.Lock()
	defer t.lock.Unlock()

	if done > t.parts[student] {
		t.sum += done - t.parts[student]
		t.parts[student] = done
	}
	if t.watcher.Progress != nil {
		t.watcher.Progress(min(t.sum/float64(len(t.parts)), 1))
	}
}

func (t *tally) finish(student int, row Row) {
	t.advance(student, 1)

	t.lock.Lock()
	defer t.lock.Unlock()
	if t.watcher.Row != nil {
		t.watcher.Row(student, row)
	}
}
