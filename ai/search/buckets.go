package search

import (
	"math"
	"math/bits"
	"slices"
)

// buckets hold nodes by whole-number priority, unsorted until their turn comes (Dial, 1969).
type buckets struct {
	ring   [64][]bucketed // priority f is in ring[f mod 64], oldest first
	lowest int64          // the ring reaches from this priority to 63 above it
	used   uint64         // bit i is set if priority lowest+i has a node
	newest NodeID
	counts []int32 // reused by every sort
}

type bucketed struct {
	tie int32
	id  NodeID
}

func (b *buckets) clear() {
	for i := range b.ring {
		b.ring[i] = b.ring[i][:0]
	}
	b.lowest, b.used, b.newest = 0, 0, 0
}

// add takes a node if its numbers are whole, the ring reaches its priority, and it comes in order of age.
func (b *buckets) add(f, tie float64, id NodeID) bool {
	n := int64(f)
	if uint64(n-b.lowest) >= 64 || float64(n) != f || float64(int32(tie)) != tie || id < b.newest {
		return false
	}
	b.ring[n&63] = append(b.ring[n&63], bucketed{int32(tie), id})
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
	bucket := b.ring[f&63]
	b.ring[f&63], b.lowest, b.used = bucket[:0], f+1, b.used>>(gap+1)

	low, high := bucket[0].tie, bucket[0].tie
	for _, n := range bucket {
		low, high = min(low, n.tie), max(high, n.tie)
	}
	dst = slices.Grow(dst, len(bucket))[:len(bucket)]
	span := int64(high) - int64(low) + 1
	if span > 32*int64(len(bucket)) { // too sparse to count
		for i, n := range bucket {
			dst[i] = rank(float64(f), float64(n.tie), n.id)
		}
		slices.SortFunc(dst, func(x, y ranked) int { return x.lead(y) - y.lead(x) })
		return dst
	}

	// A counting sort. Each tie fills its share of dst from the back, so its oldest node is last.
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
	for _, n := range bucket {
		ends[n.tie-low]--
		dst[ends[n.tie-low]] = rank(float64(f), float64(n.tie), n.id)
	}
	return dst
}
