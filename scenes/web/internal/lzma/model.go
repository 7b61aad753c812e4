package lzma

import "math/bits"

const (
	shortestMatch = 2
	longestMatch  = 273
	contextBits   = 4 // how many bits of the byte before a literal choose its chances
	states        = 12
)

// A symbol stands for one or more bytes.
type symbol struct {
	kind     kind
	age      uint8 // of a recentMatch's distance
	length   int16
	distance int32
}

type kind uint8

const (
	literal     kind = iota // a byte, written out
	newMatch                // bytes that came some distance before
	recentMatch             // the same, at one of the last four distances
	recentByte              // one byte, at the latest distance
)

// A history is what the writing of a symbol depends on.
type history struct {
	state  uint8    // it sums up the kinds of the last few symbols
	recent [4]int32 // the distances of the last matches, the latest first
}

func (h history) followsMatch() bool { return h.state >= 7 }

func (h history) after(s symbol) history {
	switch s.kind {
	case newMatch:
		h.recent = [4]int32{s.distance, h.recent[0], h.recent[1], h.recent[2]}
	case recentMatch:
		copy(h.recent[1:], h.recent[:s.age])
		h.recent[0] = s.distance
	}

	switch {
	case s.kind == literal:
		h.state = [states]uint8{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5}[h.state]
	case h.followsMatch():
		h.state = [...]uint8{newMatch: 10, recentMatch: 11, recentByte: 11}[s.kind]
	default:
		h.state = [...]uint8{newMatch: 7, recentMatch: 8, recentByte: 9}[s.kind]
	}
	return h
}

// A model writes symbols as bits, and says what they would cost. Its chances have the names of site/lzma.js.
type model struct {
	coder
	data []byte

	isMatch, isRecent, isLong [states]chance
	isOlder                   [3][states]chance
	literals                  [1 << contextBits][0x300]chance
	newLengths, recentLengths lengths
	slots                     [4][64]chance
	nearBits                  [128]chance
	lowestBits                [16]chance

	costsDue int // the byte at which the lengths' costs are next worked out
}

// lengths holds the chances of the lengths of one kind of match.
type lengths struct {
	choice          [2]chance
	short, middling [8]chance
	long            [256]chance
	costs           [longEnough]int32
}

func newModel(data []byte) *model { return &model{coder: newCoder(), data: data} }

// write writes the symbol that begins at some byte.
func (m *model) write(s symbol, at int, h history) {
	m.counting = false
	m.kind(s, h)
	switch s.kind {
	case literal:
		m.literal(at, h)
	case newMatch:
		m.length(&m.newLengths, int(s.length))
		m.distance(s)
	case recentMatch:
		m.length(&m.recentLengths, int(s.length))
	}
	m.counting = true
}

func (m *model) kindCost(s symbol, h history) int32 {
	m.kind(s, h)
	return m.takeCost()
}

func (m *model) literalCost(at int, h history) int32 {
	m.literal(at, h)
	return m.takeCost()
}

func (m *model) distanceCost(s symbol) int32 {
	m.distance(s)
	return m.takeCost()
}

// updateLengthCosts works out the costs of lengths only now and then, since they are needed so often.
func (m *model) updateLengthCosts(at int) {
	if at < m.costsDue {
		return
	}
	m.costsDue = at + horizon
	for _, table := range []*lengths{&m.newLengths, &m.recentLengths} {
		for length := shortestMatch; length < longEnough; length++ {
			m.length(table, length)
			table.costs[length] = m.takeCost()
		}
	}
}

func (m *model) kind(s symbol, h history) {
	m.bit(&m.isMatch[h.state], s.kind != literal)
	if s.kind == literal {
		return
	}
	m.bit(&m.isRecent[h.state], s.kind != newMatch)
	if s.kind == newMatch {
		return
	}

	for age := range min(s.age+1, 3) {
		m.bit(&m.isOlder[age][h.state], s.age > age)
	}
	if s.age == 0 {
		m.bit(&m.isLong[h.state], s.kind == recentMatch)
	}
}

// After a match, the byte that would have made it longer is a hint, until a bit differs from it.
func (m *model) literal(at int, h history) {
	chances := &m.literals[0]
	if at > 0 {
		chances = &m.literals[m.data[at-1]>>(8-contextBits)]
	}
	hint, hasHint := 0, h.followsMatch()
	if hasHint {
		hint = int(m.data[at-int(h.recent[0])])
	}

	node := 1
	for place := 7; place >= 0; place-- {
		bit, hinted := int(m.data[at])>>place&1, hint>>place&1
		index := node
		if hasHint {
			index += (1 + hinted) << 8
		}
		m.bit(&chances[index], bit == 1)
		node = node<<1 | bit
		hasHint = hasHint && bit == hinted
	}
}

func (m *model) length(table *lengths, length int) {
	length -= shortestMatch
	m.bit(&table.choice[0], length >= 8)
	if length < 8 {
		m.tree(table.short[:], length, 3)
		return
	}
	m.bit(&table.choice[1], length >= 16)
	if length < 16 {
		m.tree(table.middling[:], length-8, 3)
		return
	}
	m.tree(table.long[:], length-16, 8)
}

// A distance is a slot, which gives its size and its two highest bits, and then its other bits.
func (m *model) distance(s symbol) {
	const firstFarSlot = 14
	slots := m.slots[min(s.length-shortestMatch, 3)][:]
	number := int(s.distance) - 1
	if number < 4 {
		m.tree(slots, number, 6)
		return
	}

	count := bits.Len(uint(number)) - 2
	slot := 2*count + number>>count
	m.tree(slots, slot, 6)
	if slot < firstFarSlot {
		base := number >> count << count
		m.reversedTree(m.nearBits[base-slot:], number, count)
		return
	}
	m.evenBits(number>>4, count-4)
	m.reversedTree(m.lowestBits[:], number, 4)
}
