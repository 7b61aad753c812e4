package puzzle

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc64"
	"slices"
)

// A Store keeps pattern tables from one run of the program to the next. It may lose or damage them:
// a table is checked when it is loaded, and built again if it is wrong. Several goroutines use it at once.
type Store interface {
	// Load returns what was kept under a name, or nil.
	Load(name string) []byte
	// Keep stores data under a name if it can. It must not change data.
	Keep(name string, data []byte)
}

// tableVersion must go up with any change to the bytes of a table, or to their meaning.
const tableVersion = 1

const checksumSize = 8

// A group is some tiles that share a database, and the work that has been done on it.
type group struct {
	homes uint16
	blank int // its home

	search   *backwardSearch // while the database is being built
	database *database       // once it is whole
}

// prepare loads the group's database, or else builds and keeps it. store may be nil.
// If ctx ends first, the next call goes on from where this one stopped.
func (g *group) prepare(ctx context.Context, store Store, progress func(done float64)) {
	if g.database != nil || ctx.Err() != nil {
		return
	}
	if g.search == nil {
		search := newBackwardSearch(g.homes)
		if store != nil && g.load(ctx, store, search) {
			return
		}
		search.begin(g.blank)
		g.search = search
	}

	if g.search.run(ctx, progress) {
		g.database = g.search.database
		g.search = nil
		if store != nil {
			g.keep(ctx, store)
		}
	}
}

// name has no version in it, so that a new table takes the place of an old one.
func (g *group) name() string { return fmt.Sprintf("patterns-%04x-%d", g.homes, g.blank) }

// load takes the stored table, if it is this group's, of this version, and undamaged.
func (g *group) load(ctx context.Context, store Store, unbegun *backwardSearch) bool {
	data := store.Load(g.name())
	shapes := len(unbegun.shapes)
	if len(data) != unbegun.dataSize(shapes) {
		return false
	}
	end := len(data) - checksumSize
	if g.checksum(ctx, data[:end]) != binary.LittleEndian.Uint64(data[end:]) {
		return false
	}

	g.database = unbegun.database
	g.database.useData(data, shapes)
	return true
}

func (g *group) keep(ctx context.Context, store Store) {
	data := g.database.data
	end := len(data) - checksumSize
	binary.LittleEndian.PutUint64(data[end:], g.checksum(ctx, data[:end]))
	store.Keep(g.name(), data)
}

// checksum covers the version and the group's name as well as its tables. It goes on even if ctx ends.
func (g *group) checksum(ctx context.Context, tables []byte) uint64 {
	const bytesAtOnce = 1 << 20
	sum := crc64.New(crc64.MakeTable(crc64.ECMA))
	fmt.Fprintln(sum, tableVersion, g.name())
	for part := range slices.Chunk(tables, bytesAtOnce) {
		sum.Write(part)
		_ = ctx.Err() // A browser draws only when a job asks this.
	}
	return sum.Sum64()
}
