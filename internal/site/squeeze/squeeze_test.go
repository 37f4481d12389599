package squeeze

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func roundTrip(t *testing.T, data []byte) (size int) {
	packed := Gzip(data)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	unpacked, err := io.ReadAll(r)
	require.NoError(t, err)
	require.True(t, bytes.Equal(data, unpacked))
	return len(packed)
}

func TestUnpacksToTheSame(t *testing.T) {
	noise := make([]byte, windowSize+1)
	rand.NewChaCha8([32]byte{}).Read(noise)
	for name, data := range map[string][]byte{
		"nothing":                   nil,
		"one byte":                  {7},
		"a run across segments":     make([]byte, segmentSize+2),
		"repeats just in reach":     bytes.Repeat(noise[:windowSize-1], 3),
		"repeats a window apart":    bytes.Repeat(noise[:windowSize], 3),
		"repeats just out of reach": bytes.Repeat(noise, 3),
	} {
		t.Run(name, func(t *testing.T) { roundTrip(t, data) })
	}
}

func TestBeatsTheStandardLibraryOnAProgram(t *testing.T) {
	self, err := os.Executable()
	require.NoError(t, err)
	program, err := os.ReadFile(self)
	require.NoError(t, err)
	program = program[:2*segmentSize]

	var standard bytes.Buffer
	w, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression)
	w.Write(program)
	w.Close()
	assert.Less(t, roundTrip(t, program), standard.Len()*98/100)
}

func TestCodesKeepToTheirLimit(t *testing.T) {
	counts := []int{1, 1}
	for len(counts) < distanceSymbols { // Fibonacci's numbers make the deepest tree
		counts = append(counts, counts[len(counts)-1]+counts[len(counts)-2])
	}
	filled := 0
	for _, length := range huffman(counts, maxCodeLength) {
		require.LessOrEqual(t, length, maxCodeLength)
		filled += 1 << (maxCodeLength - length)
	}
	assert.Equal(t, 1<<maxCodeLength, filled)
}

func FuzzGzip(f *testing.F) {
	f.Add([]byte("abracadabra, abracadabra"), uint8(20))
	f.Fuzz(func(t *testing.T, data []byte, repeats uint8) { roundTrip(t, bytes.Repeat(data, int(repeats))) })
}
