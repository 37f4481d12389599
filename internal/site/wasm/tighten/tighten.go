// Package tighten rewrites a module from Go's linker into one that does the same
// in fewer bytes and less time. A browser compiles the player anew at every visit,
// so less code also means a quicker start.
//
// It knows nothing of Go's runtime. Each rewrite rests on what the instructions
// mean, and a function with an instruction that it does not know is left as it is.
package tighten

import (
	"errors"
	"slices"
)

const (
	headerSize  = 8
	codeSection = 10
	dataSection = 11
)

var errLayout = errors.New("the compiled player is not laid out as expected")

// Module returns a module with its code and data rewritten.
func Module(module []byte) ([]byte, error) {
	r := reader{rest: module}
	out := slices.Clone(r.take(headerSize))
	for r.more() {
		id := r.byte()
		section := &reader{rest: r.take(r.number())}
		contents := section.rest
		switch id {
		case codeSection:
			contents = rewriteCode(section)
		case dataSection:
			contents = joinData(section)
		}
		out, r.failed = appendSized(append(out, id), contents), r.failed || section.failed
	}
	if r.failed {
		return nil, errLayout
	}
	return out, nil
}

func rewriteCode(r *reader) []byte {
	functions := r.number()
	out := appendNumber(nil, functions)
	for ; functions > 0 && !r.failed; functions-- {
		out = appendSized(out, rewriteFunction(r.take(r.number())))
	}
	return out
}

func rewriteFunction(body []byte) []byte {
	r := &reader{rest: body}
	for kinds := r.number(); kinds > 0 && !r.failed; kinds-- {
		r.number() // so many locals
		r.byte()   // of this type
	}
	locals := slices.Clone(body[:len(body)-len(r.rest)])
	code := decode(r)
	if r.failed {
		return body
	}
	return encode(locals, joinBlocks(shorten(foldOffsets(jumpStraight(code)))))
}

// joinData rewrites the data as a single segment. Go's linker cuts it into some
// 50,000, around each run of zeros, and their addresses hardly compress: with
// the zeros left in, the gzipped module is a tenth smaller.
func joinData(r *reader) []byte {
	var memory []byte
	for segments := r.number(); segments > 0 && !r.failed; segments-- {
		r.expect(0, byte(i32Const))
		address := r.number()
		r.expect(byte(end))
		if data := r.take(r.number()); !r.failed {
			memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
			copy(memory[address:], data)
		}
	}
	oneSegmentAtZero := []byte{1, 0, byte(i32Const), 0, byte(end)}
	return appendSized(oneSegmentAtZero, memory)
}
