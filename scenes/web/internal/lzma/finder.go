package lzma

import "encoding/binary"

const (
	hashedBytes = 4
	hashBits    = 22
	deepest     = 32 // how many earlier places are compared with each
)

// A finder goes through some data, and finds the earlier places that match each byte and those after it.
// Places that begin alike are in one binary search tree, with the latest at its root.
// Place 0 stands for none.
type finder struct {
	data     []byte
	at       int
	roots    []int32    // by the hash of the first bytes
	children [][2]int32 // by place: what sorts before it, and after
	triples  []int32    // the latest place, by the hash of three bytes
	matches  []symbol
}

func newFinder(data []byte) *finder {
	return &finder{
		data:     data,
		roots:    make([]int32, 1<<hashBits),
		children: make([][2]int32, len(data)),
		triples:  make([]int32, 1<<hashBits),
	}
}

func hash(bytes uint32) uint32 { return bytes * 2654435761 >> (32 - hashBits) }

// next returns the matches at the next byte, each longer than the last. They are valid until the next call.
func (f *finder) next() []symbol {
	at := f.at
	f.skip(1)
	if n := len(f.matches); n > 0 && f.matches[n-1].length == longEnough {
		last := &f.matches[n-1]
		last.length = int16(matchLength(f.data, at, int(last.distance), longEnough, longestMatch))
	}
	return f.matches
}

func (f *finder) skip(bytes int) {
	for range bytes {
		f.matches = f.matches[:0]
		if f.at+hashedBytes <= len(f.data) {
			f.insert()
		}
		f.at++
	}
}

// insert makes the present place the root of its tree, and notes the matches that it meets on the way down.
func (f *finder) insert() {
	first := binary.LittleEndian.Uint32(f.data[f.at:])
	limit := min(longEnough, len(f.data)-f.at)

	triple := &f.triples[hash(first<<8)]
	if distance := f.at - int(*triple); *triple != 0 {
		f.note(matchLength(f.data, f.at, distance, 0, limit), distance)
	}
	*triple = int32(f.at)

	root := &f.roots[hash(first)]
	place := int(*root)
	*root = int32(f.at)

	// The old tree is split in two. Each half has a gap for its next place, and some bytes known to match.
	gaps := [2]*int32{&f.children[f.at][0], &f.children[f.at][1]}
	var known [2]int
	for depth := 0; place != 0 && depth < deepest; depth++ {
		length := matchLength(f.data, f.at, f.at-place, min(known[0], known[1]), limit)
		f.note(length, f.at-place)
		if length == limit { // the new place takes over from this one
			*gaps[0], *gaps[1] = f.children[place][0], f.children[place][1]
			return
		}

		side := 0
		if f.data[place+length] > f.data[f.at+length] {
			side = 1
		}
		*gaps[side] = int32(place)
		gaps[side] = &f.children[place][1-side]
		known[side] = length
		place = int(*gaps[side])
	}
	*gaps[0], *gaps[1] = 0, 0
}

func (f *finder) note(length, distance int) {
	n := len(f.matches)
	if length >= shortestMatch && (n == 0 || length > int(f.matches[n-1].length)) {
		f.matches = append(f.matches, symbol{kind: newMatch, length: int16(length), distance: int32(distance)})
	}
}

// matchLength counts the bytes from one on that equal those some distance before, up to a limit.
// Some are known to be equal already.
func matchLength(data []byte, at, distance, known, limit int) int {
	if distance > at {
		return 0
	}
	later := data[at:min(at+limit, len(data))]
	earlier := data[at-distance:][:len(later)]
	for known < len(later) && later[known] == earlier[known] {
		known++
	}
	return known
}
