package judge

// A vector holds a 16-bit number for each unit, four to a word, so that one
// addition serves four units, in WebAssembly too. A negative number borrows
// from its neighbour.
type vector [Width / 4]uint64

// Adding signBits to a word repays what was borrowed, and leaves each number's
// top bit set unless it is negative.
const signBits = 0x8000_8000_8000_8000

func pack(u units) (v vector) {
	for i, n := range u {
		v[i/4] += uint64(n) << (i % 4 * 16)
	}
	return v
}

func (v *vector) unpack(u *units) {
	for i, word := range v {
		word = (word + signBits) ^ signBits
		u[4*i], u[4*i+1], u[4*i+2], u[4*i+3] = int16(word), int16(word>>16), int16(word>>32), int16(word>>48)
	}
}

// plainAddRows adds the chosen rows to v. It sums eight words at a time in
// variables, which WebAssembly keeps in registers.
func plainAddRows(v *vector, rows []vector, chosen []Feature) {
	for half := range 2 {
		s := (*[8]uint64)(v[8*half:])
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, feature := range chosen {
			r := (*[8]uint64)(rows[feature][8*half:])
			a, b, c, d, e, f, g, h = a+r[0], b+r[1], c+r[2], d+r[3], e+r[4], f+r[5], g+r[6], h+r[7]
		}
		s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] = a, b, c, d, e, f, g, h
	}
}

// plainAddRectified sums start and the chosen rows, and adds the positive units to pool.
func plainAddRectified(pool, start *vector, rows []vector, chosen []Feature) {
	sum := *start
	plainAddRows(&sum, rows, chosen)
	for i, word := range &sum {
		word += signBits
		signs := word & signBits
		pool[i] += word & (signs - signs>>15)
	}
}

// plainMultiply adds the product of some units and a block to sums.
func plainMultiply(sums *[Width]int32, in *units, weights *block) {
	for i := range weights {
		x, y := int32(in[2*i]), int32(in[2*i+1])
		if x|y == 0 {
			continue
		}
		for unit := 0; unit < Width; unit += 4 {
			s, w := (*[4]int32)(sums[unit:]), (*[4][2]int16)(weights[i][unit:])
			s[0] += x*int32(w[0][0]) + y*int32(w[0][1])
			s[1] += x*int32(w[1][0]) + y*int32(w[1][1])
			s[2] += x*int32(w[2][0]) + y*int32(w[2][1])
			s[3] += x*int32(w[3][0]) + y*int32(w[3][1])
		}
	}
}
