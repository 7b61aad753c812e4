package search

// loop is the search of the lecture's slide. DFS, BFS, UCS, greedy and A* all run it,
// and differ in which node their frontier gives next: see strategy.go.
//
// One turn of the loop is one step. What the slide leaves out is in steps.go.
// [Search.Step] calls it for one turn, and record keeps each turn so that [Tree.At] can show it later.
func (s *Search[S]) loop() Status {
	for !s.frontierIsEmpty() {
		if s.mustStop() { // the caller asked for one step, or an expansion has ended the search
			return s.status
		}

		node, state, costSoFar := s.pop()
		if s.problem.IsGoal(state) {
			return s.success(node)
		}

		for _, edge := range s.expand(node, state) {
			g := costSoFar + edge.Cost
			if s.isRepeat(edge.To, g) {
				s.drop(edge.To, node, g, Repeat)
			} else {
				s.push(edge.To, node, g)
			}
		}
		s.record()
	}
	return s.failure()
}
