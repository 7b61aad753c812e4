package lzma

import "math"

const (
	chanceBits = 11
	certain    = 1 << chanceBits
	costOfABit = 64
)

// A chance is how likely a bit is to be 0. It is stored less a half, so that it begins as an even chance.
type chance int16

// A coder is a range coder. While it is only counting, it adds up what bits would cost, and changes nothing.
type coder struct {
	output []byte
	low    uint64
	width  uint32

	counting bool
	cost     int32
	costs    [certain]int32 // of a bit, by how likely it was
}

func newCoder() coder {
	c := coder{output: []byte{0}, width: math.MaxUint32, counting: true}
	for likelihood := 1; likelihood < certain; likelihood++ {
		c.costs[likelihood] = int32(math.Round(-math.Log2(float64(likelihood)/certain) * costOfABit))
	}
	return c
}

// takeCost returns the cost of the bits since it was last called.
func (c *coder) takeCost() int32 {
	cost := c.cost
	c.cost = 0
	return cost
}

func (c *coder) bit(p *chance, isOne bool) {
	const slowness = 5 // of learning
	ofZero := int32(*p) + certain/2
	bound := (c.width >> chanceBits) * uint32(ofZero)
	switch {
	case c.counting && isOne:
		c.cost += c.costs[certain-ofZero]
	case c.counting:
		c.cost += c.costs[ofZero]
	case isOne:
		*p -= chance(ofZero >> slowness)
		c.narrow(bound, c.width-bound)
	default:
		*p += chance((certain - ofZero) >> slowness)
		c.narrow(0, bound)
	}
}

// evenBits writes the lowest bits of a number, which are as likely to be 0 as 1.
func (c *coder) evenBits(number, count int) {
	if c.counting {
		c.cost += int32(count * costOfABit)
		return
	}
	for place := count - 1; place >= 0; place-- {
		half := c.width / 2
		c.narrow(half*uint32(number>>place&1), half)
	}
}

// tree writes the lowest bits of a number, from the highest of them down. Its chances are a binary tree.
func (c *coder) tree(chances []chance, number, count int) {
	node := 1
	for place := count - 1; place >= 0; place-- {
		bit := number >> place & 1
		c.bit(&chances[node], bit == 1)
		node = node<<1 | bit
	}
}

// reversedTree is the same, from the lowest bit up.
func (c *coder) reversedTree(chances []chance, number, count int) {
	node := 1
	for place := range count {
		bit := number >> place & 1
		c.bit(&chances[node], bit == 1)
		node = node<<1 | bit
	}
}

// narrow keeps one part of the range.
func (c *coder) narrow(from, width uint32) {
	c.low += uint64(from)
	c.width = width
	if c.width < 1<<24 {
		c.width <<= 8
		c.shift()
	}
}

// shift writes the highest byte of low, after it has added any carry to the bytes before.
func (c *coder) shift() {
	carries := c.low > math.MaxUint32
	for i := len(c.output) - 1; carries; i-- {
		c.output[i]++
		carries = c.output[i] == 0
	}
	c.output = append(c.output, byte(c.low>>24))
	c.low = uint64(uint32(c.low) << 8)
}

func (c *coder) finish() []byte {
	for range 4 {
		c.shift()
	}
	return c.output
}
