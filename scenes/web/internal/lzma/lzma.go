// Package lzma packs the web app as a .lzma file, which site/lzma.js unpacks.
//
// Go's libraries for this format take the longest match at each byte, and do little better than gzip.
// This one finds the cheapest series of symbols, as a shortest path.
package lzma

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

const (
	longEnough = 64   // a match of this length is taken with no more thought
	horizon    = 2048 // how many bytes are planned at once, at most
)

// Pack returns some data, of less than 1 GB, as a .lzma file.
func Pack(data []byte) []byte {
	dictionarySize := uint32(1) << bits.Len(uint(len(data))) // a match may reach back to the first byte
	header := binary.LittleEndian.AppendUint32([]byte{contextBits}, dictionarySize)
	header = binary.LittleEndian.AppendUint64(header, uint64(len(data)))

	p := planner{data: data, model: newModel(data), finder: newFinder(data)}
	now := history{recent: [4]int32{1, 1, 1, 1}}
	for at := 0; at < len(data); {
		for _, s := range p.plan(at, now) {
			p.model.write(s, at, now)
			now = now.after(s)
			at += int(s.length)
		}
	}
	return append(header, p.model.finish()...)
}

// A planner chooses the symbols for some data.
type planner struct {
	data   []byte
	model  *model
	finder *finder

	nodes    [horizon + longestMatch]node // by how many bytes of the plan they follow
	furthest int                          // the last node that has been reached
}

// A node is the cheapest known way to write the data up to some byte.
type node struct {
	cost    int32
	last    symbol
	history history
}

// plan returns the cheapest symbols from one byte on. It stops at a byte that every way must pass through.
func (p *planner) plan(start int, now history) (symbols []symbol) {
	p.model.updateLengthCosts(start)
	p.nodes[0] = node{history: now}
	p.furthest = 0

	end := p.expand(start, 0)
	for end < min(p.furthest, horizon) {
		n := &p.nodes[end]
		n.history = p.nodes[end-int(n.last.length)].history.after(n.last)
		end = p.expand(start+end, end)
	}

	for ; end > 0; end -= int(p.nodes[end].last.length) {
		symbols = append(symbols, p.nodes[end].last)
	}
	slices.Reverse(symbols)
	return symbols
}

// expand tries each symbol that can follow node i, which is at some byte. It returns the next node to expand.
func (p *planner) expand(at, i int) (next int) {
	cost, now := p.nodes[i].cost, p.nodes[i].history
	matches := p.finder.next()

	var repeats [len(now.recent)]symbol
	var longest symbol
	for age, distance := range now.recent {
		length := matchLength(p.data, at, int(distance), 0, longestMatch)
		repeats[age] = symbol{kind: recentMatch, age: uint8(age), length: int16(length), distance: distance}
		if repeats[age].length > longest.length {
			longest = repeats[age]
		}
	}
	if n := len(matches); n > 0 && longest.length < longEnough {
		longest = matches[n-1]
	}
	if longest.length >= longEnough {
		p.finder.skip(int(longest.length) - 1)
		p.furthest = i + int(longest.length)
		p.nodes[p.furthest].last = longest
		return p.furthest
	}

	one := symbol{kind: literal, length: 1}
	p.offer(i, one, cost+p.model.kindCost(one, now)+p.model.literalCost(at, now))
	if repeats[0].length > 0 {
		one.kind = recentByte
		p.offer(i, one, cost+p.model.kindCost(one, now))
	}
	for _, s := range repeats {
		if s.length >= shortestMatch {
			p.offerLengths(i, s, shortestMatch, cost+p.model.kindCost(s, now), &p.model.recentLengths)
		}
	}

	// A length that the latest distance gives is not worth a new distance.
	shortest := max(repeats[0].length+1, shortestMatch)
	for _, s := range matches {
		if s.length >= shortest {
			fixedCost := cost + p.model.kindCost(s, now) + p.model.distanceCost(s)
			p.offerLengths(i, s, shortest, fixedCost, &p.model.newLengths)
			shortest = s.length + 1
		}
	}
	return i + 1
}

// offerLengths offers a match, and each beginning of it down to some length.
func (p *planner) offerLengths(i int, s symbol, shortest int16, fixedCost int32, table *lengths) {
	for ; s.length >= shortest; s.length-- {
		p.offer(i, s, fixedCost+table.costs[s.length])
	}
}

// offer notes a way from node i, if it is the cheapest to where it leads.
func (p *planner) offer(i int, s symbol, cost int32) {
	to := i + int(s.length)
	for p.furthest < to {
		p.furthest++
		p.nodes[p.furthest].cost = math.MaxInt32
	}
	if n := &p.nodes[to]; cost < n.cost {
		n.cost = cost
		n.last = s
	}
}
