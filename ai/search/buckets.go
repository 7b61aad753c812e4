package search

import (
	"math"
	"math/bits"
	"slices"
)

// ringSize is how many priorities have a bucket at one time. It is the number of bits in buckets.used.
const ringSize = 64

// buckets hold nodes by whole-number priority, unsorted until their turn comes (Dial, 1969).
type buckets struct {
	ring   [ringSize][]bucketed // priority f is in ring[slotOf(f)], oldest first
	lowest int64                // the ring begins at this priority
	used   uint64               // bit i is set if priority lowest+i has a node
	newest NodeID
	counts []int32 // reused by every sort
}

type bucketed struct {
	tie int32
	id  NodeID
}

func slotOf(f int64) int64 { return f & (ringSize - 1) }

func (b *buckets) clear() {
	for i := range b.ring {
		b.ring[i] = b.ring[i][:0]
	}
	b.lowest = 0
	b.used = 0
	b.newest = 0
}

// add takes a node if its numbers are whole, the ring reaches its priority, and it comes in order of age.
func (b *buckets) add(f, tie float64, id NodeID) bool {
	n := int64(f)
	if uint64(n-b.lowest) >= ringSize || id < b.newest {
		return false
	}
	if float64(n) != f || float64(int32(tie)) != tie {
		return false
	}

	bucket := &b.ring[slotOf(n)]
	*bucket = append(*bucket, bucketed{tie: int32(tie), id: id})
	b.used |= 1 << (n - b.lowest)
	b.newest = id
	return true
}

// keepAbove reports whether every bucket is sure to stay above f. An empty ring moves up to make it so.
func (b *buckets) keepAbove(f float64) bool {
	if b.used == 0 && f >= float64(b.lowest) && f < math.MaxInt32 {
		b.lowest = int64(f) + 1
	}
	return f < float64(b.lowest)
}

// takeLowest empties the lowest bucket, if there is one, into the memory of dst: sorted, best last.
func (b *buckets) takeLowest(dst []ranked) []ranked {
	if b.used == 0 {
		return dst
	}

	gap := int64(bits.TrailingZeros64(b.used))
	f := b.lowest + gap
	bucket := b.ring[slotOf(f)]
	b.ring[slotOf(f)] = bucket[:0]
	b.lowest = f + 1
	b.used >>= gap + 1

	dst = slices.Grow(dst, len(bucket))[:len(bucket)]
	b.sortInto(dst, bucket, float64(f))
	return dst
}

// sortInto fills dst with the nodes of the bucket for f, best last.
func (b *buckets) sortInto(dst []ranked, bucket []bucketed, f float64) {
	low, high := bucket[0].tie, bucket[0].tie
	for _, n := range bucket {
		low = min(low, n.tie)
		high = max(high, n.tie)
	}
	span := int64(high) - int64(low) + 1

	const mostCountersForANode = 32 // with more, to compare is quicker than to count
	if span > mostCountersForANode*int64(len(bucket)) {
		for i, n := range bucket {
			dst[i] = rank(f, float64(n.tie), n.id)
		}
		slices.SortFunc(dst, func(x, y ranked) int { return x.lead(y) - y.lead(x) })
		return
	}

	// This is a counting sort. First it finds where each tie's share of dst ends.
	ends := slices.Grow(b.counts[:0], int(span))[:span]
	b.counts = ends
	clear(ends)
	for _, n := range bucket {
		ends[n.tie-low]++
	}
	total := int32(0)
	for i, count := range ends {
		total += count
		ends[i] = total
	}

	// Each tie fills its share from the back, so its oldest node is last.
	for _, n := range bucket {
		ends[n.tie-low]--
		dst[ends[n.tie-low]] = rank(f, float64(n.tie), n.id)
	}
}
