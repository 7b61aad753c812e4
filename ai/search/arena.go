package search

const chunkSize = 1024

// An arena is a list that grows a chunk at a time. Unlike a slice it never
// copies, so pointers into it stay good and no single step is slow.
type arena[T any] struct {
	chunks []*[chunkSize]T
	len    NodeID
}

func (a *arena[T]) at(i NodeID) *T { return &a.chunks[uint32(i)/chunkSize][uint32(i)%chunkSize] }

// grow adds an element, which may hold an old value, and returns it.
func (a *arena[T]) grow() *T {
	if int(a.len) == len(a.chunks)*chunkSize {
		a.chunks = append(a.chunks, new([chunkSize]T))
	}
	a.len++
	return a.at(a.len - 1)
}

func (a *arena[T]) truncate(n NodeID) { a.len = n }
