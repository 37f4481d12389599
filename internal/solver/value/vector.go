package value

// A vector holds a 16-bit number for each hidden unit, four to a word, so that
// one addition serves four units, in WebAssembly too.
type vector [Width / 4]uint64

// set gives a value to a unit that is still zero.
func (v *vector) set(unit int, n int8) { v[unit/4] += uint64(n) << (unit % 4 * 16) }

// plainAddRows adds the chosen rows to v. It works on four words at a time, which stay in registers.
func plainAddRows(v *vector, rows []vector, chosen []Feature) {
	for i := 0; i < len(v)-3; i += 4 {
		a, b, c, d := v[i], v[i+1], v[i+2], v[i+3]
		for _, f := range chosen {
			row := &rows[f]
			a, b, c, d = a+row[i], b+row[i+1], c+row[i+2], d+row[i+3]
		}
		v[i], v[i+1], v[i+2], v[i+3] = a, b, c, d
	}
}

// Adding signBits to a word repays what its negative numbers borrowed from
// their neighbours, and leaves each number's top bit set unless it is negative.
const signBits = 0x8000_8000_8000_8000

func (v *vector) units() (u Units) {
	for i, word := range v {
		word = (word + signBits) ^ signBits
		u[4*i], u[4*i+1], u[4*i+2], u[4*i+3] = int16(word), int16(word>>16), int16(word>>32), int16(word>>48)
	}
	return u
}

// score returns the output of the network, given the sums of its hidden units.
func (v *vector) score(head *Units) Score { return Score(output(v, head) / OutputScale) }

func plainOutput(v *vector, head *Units) (total int32) {
	for i, word := range v {
		word += signBits
		signs := word & signBits
		word &= signs - signs>>15 // negative units become zero
		total += int32(uint16(word))*int32(head[4*i]) + int32(uint16(word>>16))*int32(head[4*i+1]) +
			int32(uint16(word>>32))*int32(head[4*i+2]) + int32(word>>48)*int32(head[4*i+3])
	}
	return total
}
