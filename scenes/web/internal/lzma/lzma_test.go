package lzma

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
)

// patchwork returns bytes that have literals, and matches of every length and distance.
func patchwork(size int, seed uint64) (data []byte) {
	random := rand.New(rand.NewPCG(seed, 0))
	for len(data) < size {
		for range 1 + random.IntN(3) {
			data = append(data, byte(random.IntN(1+int(seed)%256)))
		}
		distance := 1 + random.IntN(min(len(data), 1<<random.IntN(20)))
		for range random.IntN(1 << random.IntN(10)) {
			data = append(data, data[len(data)-distance])
		}
	}
	return data[:size]
}

func TestXZUnpacksWhatWasPacked(t *testing.T) {
	if _, err := exec.LookPath("xz"); err != nil && os.Getenv("CI") == "" {
		t.Skip("skipped, since xz is not on the PATH")
	}
	noise := make([]byte, 20_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	samples := [][]byte{{}, {7}, make([]byte, 10_000), noise, patchwork(300_000, 255)}
	for seed := range uint64(12) {
		samples = append(samples, patchwork(3<<seed, seed), patchwork(20_000, seed))
	}

	for i, data := range samples {
		xz := exec.Command("xz", "--format=lzma", "--decompress")
		xz.Stdin = bytes.NewReader(Pack(data))
		if unpacked, err := xz.Output(); err != nil || !bytes.Equal(unpacked, data) {
			t.Errorf("sample %d, of %d bytes, came back as %d bytes: %v", i, len(data), len(unpacked), err)
		}
	}
}
