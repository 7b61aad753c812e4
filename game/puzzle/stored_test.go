package puzzle

import (
	"bytes"
	"context"
	"encoding/binary"
	"slices"
	"sync"
	"testing"
)

type memoryStore map[string][]byte

func (m memoryStore) Load(name string) []byte       { return slices.Clone(m[name]) }
func (m memoryStore) Keep(name string, data []byte) { m[name] = slices.Clone(data) }

// smallGroup has four tiles, so that its table takes milliseconds.
func smallGroup() *group { return &group{homes: 0x0f00, blank: 0} }

// prepared returns a group's table, and whether it had to be built.
func prepared(t *testing.T, g *group, store Store) (data []byte, built bool) {
	g.prepare(t.Context(), store, func(float64) { built = true })
	return g.database.data, built
}

func TestAKeptTableIsNotBuiltAgain(t *testing.T) {
	t.Parallel()
	store := memoryStore{}
	first, _ := prepared(t, smallGroup(), store)
	if second, built := prepared(t, smallGroup(), store); built || !bytes.Equal(first, second) {
		t.Errorf("built again: %v; the same table: %v", built, bytes.Equal(first, second))
	}
}

func TestADamagedTableIsBuiltAgainAndReplaced(t *testing.T) {
	t.Parallel()
	right, _ := prepared(t, smallGroup(), memoryStore{})
	otherGroups, _ := prepared(t, &group{homes: 0x00f0, blank: 0}, memoryStore{})
	flipped := func(i int) []byte {
		data := slices.Clone(right)
		data[i] ^= 1
		return data
	}

	for damage, data := range map[string][]byte{
		"empty":           {},
		"cut short":       right[:len(right)-1],
		"too long":        append(slices.Clone(right), 0),
		"all zeros":       make([]byte, len(right)),
		"its first bit":   flipped(0),
		"a middle bit":    flipped(len(right) / 2),
		"its checksum":    flipped(len(right) - 1),
		"another group's": otherGroups,
	} {
		name := smallGroup().name()
		store := memoryStore{name: data}
		got, built := prepared(t, smallGroup(), store)
		if !built || !bytes.Equal(got, right) || !bytes.Equal(store[name], right) {
			t.Errorf("%s: the table was not built and kept again", damage)
		}
	}
}

func TestAStoppedBuildingGoesOnWhereItWas(t *testing.T) {
	t.Parallel()
	right, _ := prepared(t, smallGroup(), memoryStore{})

	g, store := smallGroup(), memoryStore{}
	stops, furthest := 0, 0.0
	for ; g.database == nil && stops < 10_000; stops++ {
		if len(store) > 0 {
			t.Fatal("a half-built table was kept")
		}
		ctx, stop := context.WithCancel(t.Context())
		reports := 0
		g.prepare(ctx, store, func(done float64) {
			if done < furthest {
				t.Fatalf("it went back from %v to %v", furthest, done)
			}
			furthest = done
			if reports++; reports == 3 {
				stop()
			}
		})
		stop()
	}
	if stops < 10 || !bytes.Equal(store[g.name()], right) {
		t.Errorf("after %d stops, the table is not the one that is built in one go", stops)
	}
}

// If this fails, tables that users have stored mean something else now.
// Raise tableVersion, and then mend the sum.
func TestTheTablesAreThoseOfTheirVersion(t *testing.T) {
	t.Parallel()
	data, _ := prepared(t, smallGroup(), memoryStore{})
	if sum := binary.LittleEndian.Uint64(data[len(data)-checksumSize:]); sum != 0x1c4b8f601b4ec869 {
		t.Errorf("the checksum is %#x", sum)
	}
}

// A sharedStore is a memoryStore for several goroutines.
type sharedStore struct {
	lock   sync.Mutex
	tables memoryStore
}

func (s *sharedStore) Load(name string) []byte {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.tables.Load(name)
}

func (s *sharedStore) Keep(name string, data []byte) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.tables.Keep(name, data)
}

// BenchmarkTables builds the 15-puzzle's tables, and then loads and checks them, from a store in memory.
func BenchmarkTables(b *testing.B) {
	store := &sharedStore{}
	prepare := func() { NewPatternBuilder(Solved(4).To, store).Build(b.Context(), func(float64) {}) }
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			store.tables = memoryStore{}
			prepare()
		}
	})
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			prepare()
		}
	})
}
