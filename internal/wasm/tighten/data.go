package tighten

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// readData returns the memory that a module starts with.
func readData(r *reader) (memory []byte) {
	for segments := r.number(); segments > 0 && !r.failed; segments-- {
		r.expect(0, byte(i32Const))
		address := r.number()
		r.expect(byte(end))
		if data := r.take(r.number()); !r.failed {
			memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
			copy(memory[address:], data)
		}
	}
	return memory
}

// writeData writes a memory as two segments, on either side of a gap. Go's linker cuts it
// into some 50,000, around each run of zeros, and their addresses hardly compress:
// with the zeros left in, the gzipped module is a tenth smaller.
func writeData(memory []byte, gapFrom, gapTo int) []byte {
	segment := func(from, to int) []byte {
		return appendSized(append(appendSigned([]byte{0, byte(i32Const)}, int64(from)), byte(end)), memory[from:to])
	}
	return slices.Concat([]byte{2}, segment(0, gapFrom), segment(gapTo, len(memory)))
}

// A counter is a stretch of memory that counts from 1. Each entry has its number in
// several records, which are otherwise zeros. Go's index of its functions is like
// that, and a fifth of the player; it is quicker to build than to load.
type counter struct{ from, to int }

const (
	recordSize = 20
	stepSize   = 16 * recordSize
)

func step(number int) []byte {
	record := make([]byte, recordSize)
	binary.LittleEndian.PutUint32(record, uint32(number))
	return bytes.Repeat(record, stepSize/recordSize)
}

// findCounter returns the zero value if there are none.
func findCounter(memory []byte) (s counter) {
	from := bytes.Index(memory, step(1))
	if from < 0 {
		return s
	}
	s = counter{from, from}
	for number := 1; bytes.HasPrefix(memory[s.to:], step(number)); number++ {
		s.to += stepSize
	}
	return s
}

// builder returns a function that writes the counter into zeroed memory.
func (s counter) builder() []byte {
	const place, records = 0, 1 // a local, and a label
	oneLocal, aligned := []byte{1, 1, i32Type}, []byte{2}
	get := instruction{op: localGet, n: place}
	return encode(oneLocal, []instruction{
		{op: loop, n: records},
		get, // memory[from+place] = place/stepSize + 1
		get, constant32(stepSize), {op: i32DivU}, constant32(1), {op: i32Add},
		{op: i32Store, raw: aligned, n: int64(s.from)},
		get, constant32(recordSize), {op: i32Add}, {op: localTee, n: place},
		constant32(int64(s.to - s.from)), {op: i32LtU}, {op: brIf, n: records},
		{op: end},
		{op: end},
	})
}
