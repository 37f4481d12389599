package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that joinData meets.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	endOfExpr   = 0x0b
)

var errLayout = errors.New("the compiled player is not laid out as expected")

// joinData rewrites a module's data as a single segment. Go's linker cuts it into
// some 50,000, around each run of zeros, and their addresses hardly compress:
// with the zeros left in, the gzipped module is a tenth smaller.
func joinData(module []byte) ([]byte, error) {
	r := reader{rest: module}
	out := slices.Clone(r.take(headerSize))
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			var err error
			if section, err = joinSegments(section); err != nil {
				return nil, err
			}
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	if r.failed {
		return nil, errLayout
	}
	return out, nil
}

func joinSegments(section []byte) ([]byte, error) {
	r := reader{rest: section}
	var memory []byte
	for range r.number() {
		r.expect(0, i32Const)
		address := r.number()
		r.expect(endOfExpr)
		data := r.take(r.number())
		if r.failed {
			return nil, errLayout
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	oneSegmentAtZero := []byte{1, 0, i32Const, 0, endOfExpr}
	return append(binary.AppendUvarint(oneSegmentAtZero, uint64(len(memory))), memory...), nil
}

// A reader gives zeros once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(n int) []byte {
	if r.failed = r.failed || n < 0 || n > len(r.rest); r.failed {
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) expect(want ...byte) {
	r.failed = !bytes.Equal(r.take(len(want)), want) || r.failed
}

// number reads LEB128, whose signed and unsigned forms agree on positive numbers.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if r.failed = r.failed || size <= 0; r.failed {
		return 0
	}
	r.take(size)
	return int(n)
}
