package search

const chunkSize = 1024

// An arena is a list that grows a chunk at a time. Unlike a slice it never
// copies, so pointers into it stay good and no single step is slow.
type arena[T any] struct {
	chunks [][]T // slices, since Go checks a pointer to an array by reading the array, which is slow
	len    NodeID
}

func (a *arena[T]) at(i NodeID) *T { return &a.chunks[uint32(i)/chunkSize][uint32(i)%chunkSize] }

// grow adds an element, which may hold an old value, and returns it.
func (a *arena[T]) grow() *T {
	i := a.len
	a.len++
	if uint(uint32(i)/chunkSize) >= uint(len(a.chunks)) {
		a.chunks = append(a.chunks, make([]T, chunkSize))
	}
	return a.at(i)
}

// truncate keeps the first n elements, and the memory of the rest.
func (a *arena[T]) truncate(n NodeID) { a.len = n }
