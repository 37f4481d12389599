package squeeze

import (
	"cmp"
	"math/bits"
	"slices"
)

const (
	endOfBlock      = 256
	literalSymbols  = 286 // bytes, the end of a block, and lengths
	distanceSymbols = 30
	maxCodeLength   = 15
)

// A field is some bits to write, lowest first.
type field struct{ value, count int }

// lengthSymbol returns a match length's symbol, and the extra bits that follow it.
func lengthSymbol(length int) (int, field) {
	if length == maxLength {
		return literalSymbols - 1, field{}
	}
	symbol, extra := bucket(length-minLength, 2)
	return endOfBlock + 1 + symbol, extra
}

func distanceSymbol(distance int) (int, field) { return bucket(distance-1, 1) }

// bucket numbers n as floating point does: by its size and its few leading bits.
func bucket(n, precision int) (symbol int, rest field) {
	dropped := max(bits.Len(uint(n))-1-precision, 0)
	return dropped<<precision + n>>dropped, field{n & (1<<dropped - 1), dropped}
}

// A code gives each symbol's length in bits, or 0 if the symbol is not used.
type code []int

// price is what a symbol costs, or might if it came into use.
func (c code) price(symbol int) int { return cmp.Or(c[symbol], 13) }

// codes are the two that a block is written in.
type codes struct{ literals, distances code }

// flatCodes are a guess, for the first parse.
func flatCodes() codes {
	return codes{slices.Repeat(code{8}, literalSymbols), slices.Repeat(code{5}, distanceSymbols)}
}

func codesFor(tokens []token) codes {
	literals, distances := make([]int, literalSymbols), make([]int, distanceSymbols)
	literals[endOfBlock] = 1
	for _, t := range tokens {
		if t.distance == 0 {
			literals[t.literal]++
			continue
		}
		symbol, _ := lengthSymbol(int(t.length))
		literals[symbol]++
		symbol, _ = distanceSymbol(int(t.distance))
		distances[symbol]++
	}
	return codes{huffman(literals, maxCodeLength), huffman(distances, maxCodeLength)}
}

// huffman returns the best code with no symbol longer than limit, by package-merge.
func huffman(counts []int, limit int) code {
	var used []int
	for symbol, count := range counts {
		if count > 0 {
			used = append(used, symbol)
		}
	}
	// Some readers refuse a code of fewer than two symbols.
	for symbol := 0; len(used) < 2; symbol++ {
		if counts[symbol] == 0 {
			used = append(used, symbol)
		}
	}
	slices.SortFunc(used, func(a, b int) int { return cmp.Or(counts[a]-counts[b], a-b) })

	// Each level holds the symbols and the pairs of the level below, lightest first.
	type item struct {
		weight   int
		isSymbol bool
	}
	levels := make([][]item, limit+1)
	for depth := limit - 1; depth >= 0; depth-- {
		level := make([]item, 0, 2*len(used))
		for symbols, below := used, levels[depth+1]; len(symbols) > 0 || len(below) > 1; {
			if len(below) > 1 && (len(symbols) == 0 || below[0].weight+below[1].weight < counts[symbols[0]]) {
				level, below = append(level, item{below[0].weight + below[1].weight, false}), below[2:]
			} else {
				level, symbols = append(level, item{counts[symbols[0]], true}), symbols[1:]
			}
		}
		levels[depth] = level
	}

	// A symbol is a bit longer for each time that the lightest items include it.
	lengths, take := make(code, len(counts)), 2*len(used)-2
	for _, level := range levels[:limit] {
		symbols := 0
		for _, it := range level[:take] {
			if it.isSymbol {
				lengths[used[symbols]]++
				symbols++
			}
		}
		take = 2 * (take - symbols)
	}
	return lengths
}

// fields returns each symbol's bits: shorter ones count up first, then in order.
func (c code) fields() []field {
	fields, next := make([]field, len(c)), uint16(0)
	for length := 1; length <= maxCodeLength; length++ {
		for symbol := range c {
			if c[symbol] == length {
				fields[symbol] = field{int(bits.Reverse16(next) >> (16 - length)), length}
				next++
			}
		}
		next <<= 1
	}
	return fields
}

// trimmed drops the unused symbols at the end, down to a fewest.
func (c code) trimmed(fewest int) code {
	for len(c) > fewest && c[len(c)-1] == 0 {
		c = c[:len(c)-1]
	}
	return c
}
