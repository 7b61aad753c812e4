package tour

// maxWidth is the most junctions that a boundary can hold.
const maxWidth = 12

// A boundary describes the junctions that are half done. Each has a slot.
type boundary struct {
	group    [maxWidth]uint8 // 0 if unvisited; equal for junctions that are connected
	odd      uint16          // a bit for each with an odd number of passes
	finished bool            // the tour's end is placed
}

// addWay applies the effect of a way whose two ends are in some slots.
func (b *boundary) addWay(slots [2]int, e effect) {
	b.finished = b.finished || e.finishes
	for side, slot := range slots {
		if e.passes[side] > 0 && b.group[slot] == 0 {
			b.group[slot] = uint8(maxWidth + 1 + side) // a new group: pack uses no number above maxWidth
		}
		b.odd ^= uint16(e.passes[side]&1) << slot
	}

	if e.joins {
		kept, merged := b.group[slots[0]], b.group[slots[1]]
		for slot, group := range b.group {
			if group == merged {
				b.group[slot] = kept
			}
		}
	}
}

// remove frees a slot, and returns what it held.
func (b *boundary) remove(slot int) (group uint8, odd bool) {
	group = b.group[slot]
	odd = b.odd&(1<<slot) != 0
	b.group[slot] = 0
	b.odd &^= 1 << slot
	return group, odd
}

// A packed boundary has four bits for each slot's group, then the odd bits, and finished at the top.
const (
	groupBits   = 4
	groupMask   = 1<<groupBits - 1
	oddShift    = groupBits * maxWidth
	oddMask     = 1<<maxWidth - 1
	finishedBit = 1 << 63
)

// pack numbers the groups from the left, so that equal boundaries are equal numbers.
func (b *boundary) pack() uint64 {
	var renumbered [groupMask + 1]uint8
	groups := uint8(0)
	code := uint64(b.odd) << oddShift
	for slot, group := range b.group {
		if group != 0 && renumbered[group] == 0 {
			groups++
			renumbered[group] = groups
		}
		code |= uint64(renumbered[group]) << (groupBits * slot)
	}

	if b.finished {
		code |= finishedBit
	}
	return code
}

func unpack(code uint64) (b boundary) {
	for slot := range b.group {
		b.group[slot] = uint8(code >> (groupBits * slot) & groupMask)
	}
	b.odd = uint16(code>>oddShift) & oddMask
	b.finished = code&finishedBit != 0
	return b
}
