package squeeze

import "slices"

type bitWriter struct {
	bytes   []byte
	pending field
}

func (w *bitWriter) write(fields ...field) {
	for _, f := range fields {
		w.pending = field{w.pending.value | f.value<<w.pending.count, w.pending.count + f.count}
		for ; w.pending.count >= 8; w.pending = (field{w.pending.value >> 8, w.pending.count - 8}) {
			w.bytes = append(w.bytes, byte(w.pending.value))
		}
	}
}

// finish writes an empty last block in the fixed code, and pads to a whole byte.
func (w *bitWriter) finish() {
	w.write(field{1, 1}, field{1, 2}, field{0, 7}, field{0, 7})
}

func (w *bitWriter) writeBlock(tokens []token) {
	c := codesFor(tokens)
	w.write(field{0, 1}, field{2, 2}) // not the last; with codes of its own
	w.writeCodes(c.literals.trimmed(endOfBlock+1), c.distances.trimmed(1))

	literals, distances := c.literals.fields(), c.distances.fields()
	for _, t := range tokens {
		if t.distance == 0 {
			w.write(literals[t.literal])
			continue
		}
		symbol, extra := lengthSymbol(int(t.length))
		w.write(literals[symbol], extra)
		symbol, extra = distanceSymbol(int(t.distance))
		w.write(distances[symbol], extra)
	}
	w.write(literals[endOfBlock])
}

// The symbols for runs of equal lengths, and the order in which a header lists its own code.
const repeatLast, fewZeros, manyZeros = 16, 17, 18

var headerOrder = []int{repeatLast, fewZeros, manyZeros, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}

// writeCodes spells out a block's codes, in runs and in a third code.
func (w *bitWriter) writeCodes(literals, distances code) {
	runs := runsOf(slices.Concat(literals, distances))
	counts := make([]int, len(headerOrder))
	for _, r := range runs {
		counts[r.symbol]++
	}
	header := huffman(counts, 7)
	var listed code
	for _, symbol := range headerOrder {
		listed = append(listed, header[symbol])
	}
	listed = listed.trimmed(4)

	w.write(field{len(literals) - (endOfBlock + 1), 5}, field{len(distances) - 1, 5}, field{len(listed) - 4, 4})
	for _, length := range listed {
		w.write(field{length, 3})
	}
	fields := header.fields()
	for _, r := range runs {
		w.write(fields[r.symbol], r.extra)
	}
}

type run struct {
	symbol int
	extra  field
}

func runsOf(lengths code) []run {
	var runs []run
	for i, n := 0, 0; i < len(lengths); i += n {
		for n = 1; i+n < len(lengths) && lengths[i+n] == lengths[i]; {
			n++
		}
		switch {
		case lengths[i] == 0 && n >= 11:
			n = min(n, 138)
			runs = append(runs, run{manyZeros, field{n - 11, 7}})
		case lengths[i] == 0 && n >= 3:
			runs = append(runs, run{fewZeros, field{n - 3, 3}})
		case i > 0 && lengths[i-1] == lengths[i] && n >= 3:
			n = min(n, 6)
			runs = append(runs, run{repeatLast, field{n - 3, 2}})
		default:
			n = 1
			runs = append(runs, run{symbol: lengths[i]})
		}
	}
	return runs
}
