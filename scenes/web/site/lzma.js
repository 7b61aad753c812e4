// Unpacks a .lzma file as it arrives. It is smaller than gzip, which is the best that every browser can unpack itself.
//
// LZMA is a series of literal bytes and of matches, which repeat earlier bytes. Each of their bits is
// range coded, with a chance of being 0 that is learned from the bits that were in its place before.

const HEADER_BYTES = 13;
const LONGEST_SYMBOL = 32; // in packed bytes, with some to spare
const SHORTEST_MATCH = 2;
const CERTAIN = 1 << 11; // a chance of 1
const STATES = 12; // a state sums up the kinds of the last few symbols
const FIRST_STATE_AFTER_MATCH = 7;

const chances = count => new Uint16Array(count).fill(CERTAIN / 2);

// A RangeDecoder turns packed bytes into bits. Its numbers are unsigned, but are held in 32 signed bits for speed.
class RangeDecoder {
	input = new Uint8Array(0);
	next = 0;
	range = -1;
	code = 0;

	get unread() {
		return this.input.length - this.next;
	}

	add(bytes) {
		const joined = new Uint8Array(this.unread + bytes.length);
		joined.set(this.input.subarray(this.next));
		joined.set(bytes, this.unread);
		this.input = joined;
		this.next = 0;
	}

	take(count) {
		this.next += count;
		return new DataView(this.input.buffer, this.next - count, count);
	}

	refill() {
		if (this.range >>> 24 !== 0) return;
		this.range <<= 8;
		this.code = (this.code << 8) | this.input[this.next++];
	}

	// bit reads a bit whose chance is table[at], and learns from it.
	bit(table, at) {
		const chance = table[at];
		const bound = Math.imul(this.range >>> 11, chance);
		let bit = 0;
		if (this.code >>> 0 < bound >>> 0) {
			this.range = bound;
			table[at] = chance + ((CERTAIN - chance) >> 5);
		} else {
			this.range = (this.range - bound) | 0;
			this.code = (this.code - bound) | 0;
			table[at] = chance - (chance >> 5);
			bit = 1;
		}
		this.refill();
		return bit;
	}

	// evenBits reads a number whose bits are as likely to be 0 as 1.
	evenBits(count) {
		let number = 0;
		for (let i = 0; i < count; i++) {
			this.range >>>= 1;
			const bit = this.code >>> 0 >= this.range ? 1 : 0;
			this.code = (this.code - bit * this.range) | 0;
			number = (number << 1) | bit;
			this.refill();
		}
		return number;
	}

	// tree reads a number from its highest bit down. Its chances are a binary tree that begins after table[at].
	tree(table, at, count) {
		let node = 1;
		for (let i = 0; i < count; i++) node = (node << 1) | this.bit(table, at + node);
		return node - (1 << count);
	}

	// reversedTree is the same, from the lowest bit up.
	reversedTree(table, at, count) {
		let node = 1;
		let number = 0;
		for (let i = 0; i < count; i++) {
			const bit = this.bit(table, at + node);
			node = (node << 1) | bit;
			number |= bit << i;
		}
		return number;
	}
}

// Lengths reads the lengths of one kind of match, less the shortest.
class Lengths {
	choice = chances(2);
	short = chances(8);
	middling = chances(8);
	long = chances(256);

	read(bits) {
		if (bits.bit(this.choice, 0) === 0) return bits.tree(this.short, 0, 3);
		if (bits.bit(this.choice, 1) === 0) return 8 + bits.tree(this.middling, 0, 3);
		return 16 + bits.tree(this.long, 0, 8);
	}
}

// An Unpacker reads what internal/lzma writes: a file that gives its size, and whose chances do not depend on position.
export class Unpacker {
	output = null; // all of the file, once the header has come
	written = 0;

	bits = new RangeDecoder();
	state = 0;
	recent = new Int32Array([1, 1, 1, 1]); // the distances of the last four matches, the latest first
	contextBits = 0; // how many bits of the byte before a literal choose its chances

	literals = null;
	isMatch = chances(STATES);
	isRecent = chances(STATES);
	isOlder = chances(3 * STATES);
	isLong = chances(STATES);
	newLengths = new Lengths();
	recentLengths = new Lengths();
	slots = chances(4 * 64);
	nearBits = chances(128);
	lowestBits = chances(16);

	// add unpacks some more of the file, and returns the bytes that this gives.
	add(packed) {
		const from = this.written;
		this.bits.add(packed);
		if (this.output === null) {
			if (this.bits.unread < LONGEST_SYMBOL) return new Uint8Array(0);
			this.readHeader();
		}
		while (this.written < this.output.length && this.bits.unread >= LONGEST_SYMBOL) this.readSymbol();
		return this.output.subarray(from, this.written);
	}

	// finish returns the last bytes. It throws if the file was cut short or damaged.
	finish() {
		const last = this.add(new Uint8Array(LONGEST_SYMBOL));
		const isWhole = this.written === this.output.length && this.bits.unread >= LONGEST_SYMBOL;
		if (!isWhole || this.bits.code !== 0) throw damaged();
		return last;
	}

	readHeader() {
		const header = this.bits.take(HEADER_BYTES);
		this.contextBits = header.getUint8(0);
		const size = header.getBigUint64(5, true);
		if (this.contextBits > 8 || size > 2 ** 30) throw damaged();

		this.output = new Uint8Array(Number(size));
		this.literals = chances(0x300 << this.contextBits);
		this.bits.code = this.bits.take(5).getInt32(1);
	}

	readSymbol() {
		const { bits, state, recent } = this;
		const followsMatch = state >= FIRST_STATE_AFTER_MATCH;

		if (bits.bit(this.isMatch, state) === 0) {
			this.readLiteral(followsMatch);
			this.state = state < 10 ? Math.max(state - 3, 0) : state - 6;
			return;
		}

		if (bits.bit(this.isRecent, state) === 0) {
			const length = this.newLengths.read(bits);
			this.putFirst(this.readDistance(length), 3);
			this.repeat(SHORTEST_MATCH + length);
			this.state = followsMatch ? 10 : 7;
			return;
		}

		let age = 0;
		while (age < 3 && bits.bit(this.isOlder, age * STATES + state) === 1) age++;
		if (age === 0 && bits.bit(this.isLong, state) === 0) {
			this.repeat(1);
			this.state = followsMatch ? 11 : 9;
			return;
		}
		this.putFirst(recent[age], age);
		this.repeat(SHORTEST_MATCH + this.recentLengths.read(bits));
		this.state = followsMatch ? 11 : 8;
	}

	// After a match, the byte that would have made it longer is a hint, until a bit differs from it.
	readLiteral(followsMatch) {
		const { bits, output, literals, written } = this;
		const before = written === 0 ? 0 : output[written - 1];
		const table = 0x300 * (before >> (8 - this.contextBits));

		let node = 1;
		if (followsMatch) {
			const hint = output[written - this.recent[0]];
			for (let place = 7; place >= 0; place--) {
				const hinted = (hint >> place) & 1;
				const bit = bits.bit(literals, table + ((1 + hinted) << 8) + node);
				node = (node << 1) | bit;
				if (bit !== hinted) break;
			}
		}
		while (node < 0x100) node = (node << 1) | bits.bit(literals, table + node);
		output[this.written++] = node;
	}

	// A distance is a slot, which gives its size and its two highest bits, and then its other bits.
	readDistance(length) {
		const FIRST_FAR_SLOT = 14;
		const { bits } = this;
		const slot = bits.tree(this.slots, 64 * Math.min(length, 3), 6);
		if (slot < 4) return 1 + slot;

		const count = (slot >> 1) - 1;
		const base = (2 | (slot & 1)) << count;
		if (slot < FIRST_FAR_SLOT) return 1 + base + bits.reversedTree(this.nearBits, base - slot, count);
		return 1 + base + (bits.evenBits(count - 4) << 4) + bits.reversedTree(this.lowestBits, 0, 4);
	}

	// putFirst makes a distance the latest, in place of the one that has some age.
	putFirst(distance, age) {
		for (let i = age; i > 0; i--) this.recent[i] = this.recent[i - 1];
		this.recent[0] = distance;
	}

	repeat(length) {
		const { output, written } = this;
		const distance = this.recent[0];
		const end = written + length;
		if (distance <= 0 || distance > written || end > output.length) throw damaged();

		for (let at = written; at < end; at++) output[at] = output[at - distance];
		this.written = end;
	}
}

function damaged() {
	return new Error("the download was damaged or cut short");
}
