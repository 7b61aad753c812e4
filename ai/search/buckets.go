package search

import (
	"math"
	"math/bits"
)

// wheelSize is how many buckets a wheel has. It is the number of bits in wheel.used.
const wheelSize = 64

// buckets hold nodes by priority, unsorted until their turn comes (Dial, 1969).
//
// They work like the two hands of a clock. A unit is the priorities from one whole number up to the next,
// and each unit that is still to come has one bucket. The current unit is cut into parts, with a bucket each.
// So few nodes are ever sorted together, even if costs are not whole numbers.
type buckets struct {
	units, parts wheel
	unit         int64   // the current one
	floor        float64 // no bucket has a lower priority, or will take one
	sorter       sorter
}

// A bucketed node waits in a bucket. It is ranked only when its bucket is sorted.
type bucketed struct {
	f, tie float64
	id     NodeID
}

// partOf counts the parts that lie between 0 and a priority.
func partOf(f float64) int64 { return int64(f * wheelSize) }

func (b *buckets) clear() {
	b.units.clear()
	b.parts.clear()
	b.unit = 0
	b.floor = 0
}

// reaches reports whether there is a bucket for a priority.
func (b *buckets) reaches(f float64) bool { return f >= b.floor && f < b.floor+(wheelSize-1) }

// wheelFor returns the wheel for a priority that the buckets reach, and its place there.
func (b *buckets) wheelFor(f float64) (w *wheel, place int64) {
	if unit := int64(f); unit != b.unit {
		return &b.units, unit
	}
	return &b.parts, partOf(f)
}

// keepAbove reports whether every bucket is sure to stay above f. Empty buckets move up to make it so.
func (b *buckets) keepAbove(f float64) bool {
	if f >= b.floor && f < math.MaxInt32 && b.areEmpty() {
		b.unit = int64(f)
		b.closePart(partOf(f))
	}
	return f < b.floor
}

func (b *buckets) areEmpty() bool { return b.units.used|b.parts.used == 0 }

// closePart raises the floor to the end of a part.
func (b *buckets) closePart(part int64) { b.floor = float64(part+1) / wheelSize }

// takeLowest empties the lowest bucket, and returns its nodes, best last. There must be one.
// It takes over the memory of dst.
func (b *buckets) takeLowest(dst []ranked) []ranked {
	if b.parts.used == 0 {
		var bucket []bucketed
		b.unit, bucket = b.units.takeNext(b.unit)

		// If costs are whole numbers, the whole unit has one priority, and there is no need to cut it up.
		if sorted, ok := b.sorter.byCounting(dst, bucket, float64(b.unit)); ok {
			b.closePart(b.unit * wheelSize)
			return sorted
		}
		for _, n := range bucket {
			part := b.parts.open(partOf(n.f))
			*part = append(*part, n)
		}
	}

	part, bucket := b.parts.takeNext(b.unit * wheelSize)
	b.closePart(part)
	return b.sorter.byMerging(dst, bucket)
}

// A wheel has a bucket for each of wheelSize places in a row. Later places reuse the slots of earlier ones.
//
// A slot borrows the first bucket that is free. So the same few are used again, and stay in the cache.
type wheel struct {
	used     uint64           // bit i is set if slot i has a node
	bucketOf [wheelSize]uint8 // for each slot that is used
	borrowed uint64           // bit i is set if some slot has bucket i
	buckets  [wheelSize][]bucketed
}

func slotOf(place int64) int { return int(place & (wheelSize - 1)) }

// open returns the bucket for a place. The caller must put a node in it.
func (w *wheel) open(place int64) *[]bucketed {
	slot := slotOf(place)
	if w.used&(1<<slot) == 0 {
		free := bits.TrailingZeros64(^w.borrowed)
		w.borrowed |= 1 << free
		w.bucketOf[slot] = uint8(free)
		w.used |= 1 << slot
	}
	return &w.buckets[w.bucketOf[slot]]
}

// takeNext empties the first bucket that has a node, from some place on. The next node may overwrite it.
func (w *wheel) takeNext(from int64) (place int64, bucket []bucketed) {
	ahead := bits.RotateLeft64(w.used, -slotOf(from))
	place = from + int64(bits.TrailingZeros64(ahead))
	w.used &^= 1 << slotOf(place)

	i := w.bucketOf[slotOf(place)]
	w.borrowed &^= 1 << i
	bucket = w.buckets[i]
	w.buckets[i] = bucket[:0]
	return place, bucket
}

func (w *wheel) clear() {
	for w.used != 0 {
		w.takeNext(0)
	}
}
