package wasm

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestJoinDataKeepsEachByteAtItsAddress(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	const data = "\x0b\x0e\x02" + "\x00\x41\x06\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"

	joined, err := joinData([]byte(before + data + after))
	require.NoError(t, err)
	assert.Equal(t, before+"\x0b\x0d\x01"+"\x00\x41\x00\x0b\x07\x00ab\x00\x00\x00c"+after, string(joined))

	for cut := 1; cut < len(data); cut++ {
		_, err := joinData([]byte(before + data[:cut]))
		assert.ErrorIs(t, err, errLayout, "cut at %d", cut)
	}
}
