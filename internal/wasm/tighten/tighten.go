// Package tighten rewrites a module from Go's linker into one that does the same
// in fewer bytes and less time. A browser compiles the player anew at every visit,
// so less code also means a quicker start.
//
// It counts on how Go lays out jumps, its stack and its data, so it is used only with
// versions that it is tested on. A function with an instruction that it does not know is left as it is.
package tighten

import (
	"errors"
	"slices"
)

var errLayout = errors.New("the compiled player is not laid out as expected")

// Module returns a module with its code and data rewritten.
func Module(binary []byte) ([]byte, error) {
	m := readModule(binary)
	m.rewrite(codeSection, rewriteCode)
	var leftOut counter
	m.rewrite(dataSection, func(r *reader) []byte {
		memory := readData(r)
		leftOut = findCounter(memory)
		return writeData(memory, leftOut.from, leftOut.to)
	})
	if leftOut.to > 0 {
		m.addStart(leftOut.builder())
	}
	if m.failed {
		return nil, errLayout
	}
	return m.bytes(), nil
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
