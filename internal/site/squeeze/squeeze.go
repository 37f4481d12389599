// Package squeeze writes gzip that is about 6% smaller than compress/gzip's best,
// and takes seconds to do it. Any gzip reader can unpack it.
//
// Where compress/gzip takes each match as it comes, this finds them all and picks
// the cheapest way through, as Zopfli and libdeflate do. The format is RFC 1951's.
package squeeze

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/spinneret/spinneret/internal/site/parallel"
)

// segmentSize is how much input one processor takes at a time.
const segmentSize = 256 << 10

// A segment is a stretch of the input, and the blocks that it becomes.
type segment struct {
	start, end int
	blocks     [][]token
}

// Gzip compresses data. The result depends on nothing else; it is cached, so a
// change to it calls for a new recipe number in package wasm.
func Gzip(data []byte) []byte {
	var segments []*segment
	for start := 0; start < len(data); start += segmentSize {
		segments = append(segments, &segment{start: start, end: min(start+segmentSize, len(data))})
	}
	parallel.Each(segments, func(s *segment) { s.parse(data) })

	w := &bitWriter{bytes: []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 2, 0xff}} // deflate, with no name or time
	for _, s := range segments {
		for _, block := range s.blocks {
			w.writeBlock(block)
		}
	}
	w.finish()
	packed := binary.LittleEndian.AppendUint32(w.bytes, crc32.ChecksumIEEE(data))
	return binary.LittleEndian.AppendUint32(packed, uint32(len(data)))
}

func (s *segment) parse(data []byte) {
	finder := &matchFinder{data: data}
	for at := max(s.start-windowSize, 0); at < s.start; at++ {
		finder.next(at, nil)
	}
	rest, matches := data[s.start:s.end], make([][]token, s.end-s.start)
	for i := range matches {
		matches[i] = finder.next(s.start+i, nil)
	}

	// A rough parse shows where the data changes its kind. Each block is then parsed
	// again at its own prices, and again at the prices of that.
	for _, block := range split(cheapest(rest, matches, flatCodes())) {
		size := 0
		for _, t := range block {
			size += int(t.length)
		}
		for range 2 {
			block = cheapest(rest[:size], matches, codesFor(block))
		}
		s.blocks, rest, matches = append(s.blocks, block), rest[size:], matches[size:]
	}
}

// split cuts tokens into blocks wherever codes that fit each part save more than
// they cost to spell out. It tries only a few evenly spaced cuts.
func split(tokens []token) [][]token {
	const parts, fewestTokens = 8, 256
	best, smallest := 0, packedSize(tokens)
	for i := 1; i < parts && len(tokens) >= fewestTokens; i++ {
		cut := len(tokens) * i / parts
		if size := packedSize(tokens[:cut]) + packedSize(tokens[cut:]); size < smallest {
			best, smallest = cut, size
		}
	}
	if best == 0 {
		return [][]token{tokens}
	}
	return append(split(tokens[:best]), split(tokens[best:])...)
}

func packedSize(block []token) int {
	var w bitWriter
	w.writeBlock(block)
	return len(w.bytes)
}

// cheapest returns the tokens that spell a block in the fewest bits, given the
// matches at each of its bytes. It is a shortest path, found from the end.
func cheapest(block []byte, matches [][]token, prices codes) []token {
	var lengthBits [maxLength + 1]int
	for length := minLength; length <= maxLength; length++ {
		symbol, extra := lengthSymbol(length)
		lengthBits[length] = prices.literals.price(symbol) + extra.count
	}

	bitsToEnd, best := make([]int, len(block)+1), make([]token, len(block))
	for i := len(block) - 1; i >= 0; i-- {
		best[i] = token{length: 1, literal: block[i]}
		fewest, length := prices.literals.price(int(block[i]))+bitsToEnd[i+1], minLength
		for _, match := range matches[i] {
			symbol, extra := distanceSymbol(int(match.distance))
			distanceBits := prices.distances.price(symbol) + extra.count
			for longest := min(int(match.length), len(block)-i); length <= longest; length++ {
				if bits := distanceBits + lengthBits[length] + bitsToEnd[i+length]; bits < fewest {
					fewest, best[i] = bits, token{length: uint16(length), distance: match.distance}
				}
			}
		}
		bitsToEnd[i] = fewest
	}

	var tokens []token
	for i := 0; i < len(block); i += int(best[i].length) {
		tokens = append(tokens, best[i])
	}
	return tokens
}
