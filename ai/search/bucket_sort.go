package search

import "slices"

// A sorter puts the nodes of a bucket in order, best last. It takes over the memory of dst.
type sorter struct {
	// These are reused by every sort.
	counts  []int32
	runEnds []int
	spare   []ranked
}

// byMerging sorts any bucket. Nodes tend to arrive in long runs that are in order already,
// since their parents were expanded in order. So it finds those runs, and merges them in pairs.
func (s *sorter) byMerging(dst []ranked, bucket []bucketed) []ranked {
	dst = slices.Grow(dst, len(bucket))[:len(bucket)]
	for i, n := range bucket {
		dst[len(dst)-1-i] = rank(n.f, n.tie, n.id)
	}

	ends := s.runEnds[:0]
	for start := 0; start < len(dst); {
		start += orderFirstRun(dst[start:])
		ends = append(ends, start)
	}
	s.runEnds = ends

	for len(ends) > 1 {
		s.spare = slices.Grow(s.spare[:0], len(dst))[:len(dst)]
		ends = mergePairs(s.spare, dst, ends)
		dst, s.spare = s.spare, dst
	}
	return dst
}

// orderFirstRun sorts some of the first nodes, as many as is cheap, and returns how many.
func orderFirstRun(nodes []ranked) (length int) {
	const shortestRun = 8 // to merge shorter ones is slower than an insertion sort

	length = 1
	for length < len(nodes) && nodes[length-1].before(nodes[length]) {
		length++
	}
	slices.Reverse(nodes[:length])

	for ; length < len(nodes); length++ {
		if nodes[length].before(nodes[length-1]) {
			continue
		}
		if length >= shortestRun {
			break
		}
		settle(nodes[:length+1], nodes[length])
	}
	return length
}

// settle is one pass of an insertion sort. It puts r among some sorted nodes, whose last place is free.
func settle(nodes []ranked, r ranked) {
	i := len(nodes) - 1
	for ; i > 0 && nodes[i-1].before(r); i-- {
		nodes[i] = nodes[i-1]
	}
	nodes[i] = r
}

// mergePairs merges each two runs of src into one run of dst. It overwrites ends with those of the new runs.
func mergePairs(dst, src []ranked, ends []int) []int {
	merged := ends[:0]
	start := 0
	for i := 0; i < len(ends); i += 2 {
		middle := ends[i]
		end := ends[min(i+1, len(ends)-1)] // the last run may have no partner
		merge(dst[start:end], src[start:middle], src[middle:end])
		merged = append(merged, end)
		start = end
	}
	return merged
}

// merge fills dst with two sorted runs.
func merge(dst, a, b []ranked) {
	i, j := 0, 0
	for i < len(a) && j < len(b) {
		if a[i].before(b[j]) {
			dst[i+j] = b[j]
			j++
		} else {
			dst[i+j] = a[i]
			i++
		}
	}
	copy(dst[i+j:], a[i:])
	copy(dst[len(a)+j:], b[j:])
}

// byCounting is a counting sort, which compares no nodes. It refuses a bucket that tieRange refuses,
// or whose tie-breaks are far apart.
func (s *sorter) byCounting(dst []ranked, bucket []bucketed, f float64) (sorted []ranked, ok bool) {
	const mostCountersForANode = 32 // with more, to compare is quicker than to count
	low, high, ok := tieRange(bucket, f)
	span := int64(high) - int64(low) + 1
	if !ok || span > mostCountersForANode*int64(len(bucket)) {
		return nil, false
	}

	// First find where each tie's share of dst ends.
	ends := slices.Grow(s.counts[:0], int(span))[:span]
	s.counts = ends
	clear(ends)
	for _, n := range bucket {
		ends[int32(n.tie)-low]++
	}
	total := int32(0)
	for i, count := range ends {
		total += count
		ends[i] = total
	}

	// Each tie fills its share from the back, so its oldest node is last.
	dst = slices.Grow(dst, len(bucket))[:len(bucket)]
	for _, n := range bucket {
		end := &ends[int32(n.tie)-low]
		*end--
		dst[*end] = rank(f, n.tie, n.id)
	}
	return dst, true
}

// tieRange returns a bucket's lowest and highest tie-breaks. It refuses the bucket unless
// they are all whole numbers, every node has priority f, and the nodes are in order of age.
func tieRange(bucket []bucketed, f float64) (low, high int32, ok bool) {
	low = int32(bucket[0].tie)
	high = low
	previous := None
	for _, n := range bucket {
		tie := int32(n.tie)
		if n.f != f || float64(tie) != n.tie || n.id < previous {
			return 0, 0, false
		}
		low = min(low, tie)
		high = max(high, tie)
		previous = n.id
	}
	return low, high, true
}
