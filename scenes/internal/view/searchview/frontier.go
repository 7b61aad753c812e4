package searchview

import (
	"iter"
	"slices"
	"sort"

	"searchlab/ai/search"
)

// A frontierHead is the nodes that come next, at the frame that has some counts.
type frontierHead struct {
	counts search.Counts
	asked  int // how many were asked for
	ids    []search.NodeID
}

// Next returns what f.Next would. It is quicker on a large tree, and it remembers its last answer.
func (t *Trace) Next(f search.Frame, n int) []search.NodeID {
	if t.head.counts != f.Counts || t.head.asked < n {
		t.head = frontierHead{counts: f.Counts, asked: n, ids: t.Tree.Foremost(n, t.waitingAt(f))}
	}
	return t.head.ids[:min(n, len(t.head.ids))]
}

// A checkpoint is the frontier at one step. In a depth-first search, a node may wait from the first step
// to the last, so without checkpoints it would take a scan of the whole tree to find a frontier.
type checkpoint struct {
	step    int
	end     search.NodeID   // the first node that was not generated yet
	waiting []search.NodeID // the newest first
}

// nextStep returns the step of the next checkpoint.
// A larger frontier has a longer gap after it, so that all of them take less memory than the tree.
func (c checkpoint) nextStep() int {
	const shortestGap = 2048
	return c.step + max(len(c.waiting), shortestGap)
}

// stillWaiting yields the frontier of a later frame, the newest node first.
func (c checkpoint) stillWaiting(f search.Frame) iter.Seq[search.NodeID] {
	return func(yield func(search.NodeID) bool) {
		for id := f.End - 1; id >= max(c.end, f.Root); id-- {
			if f.Fate(id) == search.Waiting && !yield(id) {
				return
			}
		}
		for _, id := range c.waiting {
			isWaiting := id >= f.Root && f.Fate(id) == search.Waiting
			if isWaiting && !yield(id) {
				return
			}
		}
	}
}

// waitingAt yields the frontier of a frame, the newest node first.
func (t *Trace) waitingAt(f search.Frame) iter.Seq[search.NodeID] {
	return t.checkpointBefore(f.Explored).stillWaiting(f)
}

// checkpointBefore returns the last checkpoint before a step, and first makes any that are missing.
// The zero checkpoint stands before the search.
func (t *Trace) checkpointBefore(step int) checkpoint {
	if t.checkpoints == nil {
		t.checkpoints = []checkpoint{{}}
	}
	for last := t.checkpoints[len(t.checkpoints)-1]; last.nextStep() < step; {
		f := t.Run.At(last.nextStep())
		waiting := slices.AppendSeq(make([]search.NodeID, 0, f.Frontier), last.stillWaiting(f))
		last = checkpoint{step: f.Explored, end: f.End, waiting: waiting}
		t.checkpoints = append(t.checkpoints, last)
	}

	tooLate := sort.Search(len(t.checkpoints), func(i int) bool { return t.checkpoints[i].step >= step })
	return t.checkpoints[max(tooLate-1, 0)]
}
