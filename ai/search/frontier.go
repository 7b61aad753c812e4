package search

// A Frontier holds the nodes that wait to be explored, and decides which is next.
type Frontier interface {
	// Push adds a node.
	Push(Entry)
	// Pop removes the next node. It is never called on an empty frontier.
	Pop() NodeID
	// Before reports whether a would leave before b if both were waiting.
	// It lets a frontier be listed in order at any step, past or present.
	Before(a, b Entry) bool
	// Clear removes every node.
	Clear()
}

// An Entry is what a frontier is told of a node.
type Entry struct {
	ID    NodeID // a newer node has a larger ID
	Depth int32
	G, H  float64
}

// NewStack returns a last-in, first-out frontier.
func NewStack() Frontier { return &stack{} }

type stack struct{ ids []NodeID }

func (s *stack) Push(e Entry)           { s.ids = append(s.ids, e.ID) }
func (s *stack) Before(a, b Entry) bool { return a.ID > b.ID }
func (s *stack) Clear()                 { s.ids = s.ids[:0] }

func (s *stack) Pop() NodeID {
	last := len(s.ids) - 1
	id := s.ids[last]
	s.ids = s.ids[:last]
	return id
}

// NewQueue returns a first-in, first-out frontier.
func NewQueue() Frontier { return &queue{} }

type queue struct {
	ids  []NodeID
	head int // the nodes before it have left
}

func (q *queue) Push(e Entry)           { q.ids = append(q.ids, e.ID) }
func (q *queue) Before(a, b Entry) bool { return a.ID < b.ID }
func (q *queue) Clear()                 { *q = queue{ids: q.ids[:0]} }
func (q *queue) len() int               { return len(q.ids) - q.head }

func (q *queue) Pop() NodeID {
	id := q.ids[q.head]
	q.head++
	return id
}

// hybrid is a queue until it holds size nodes. Later nodes go on a stack,
// which is emptied before the queue is touched again.
type hybrid struct {
	size  int
	full  bool
	queue queue
	stack stack
}

func (h *hybrid) Push(e Entry) {
	if h.full {
		h.stack.Push(e)
	} else {
		h.queue.Push(e)
	}
}

func (h *hybrid) Pop() NodeID {
	if h.queue.len() >= h.size {
		h.full = true
	}

	if len(h.stack.ids) > 0 {
		return h.stack.Pop()
	}
	return h.queue.Pop()
}

func (h *hybrid) Before(a, b Entry) bool {
	lastQueued := h.queue.ids[len(h.queue.ids)-1]
	eitherIsStacked := max(a.ID, b.ID) > lastQueued
	if eitherIsStacked {
		return h.stack.Before(a, b)
	}
	return h.queue.Before(a, b)
}

func (h *hybrid) Clear() { *h = hybrid{size: h.size} }
