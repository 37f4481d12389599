package value

// A vector holds a 16-bit number for each hidden unit, four to a word, so that
// one addition serves four units, in WebAssembly too.
type vector [Width / 4]uint64

// set gives a value to a unit that is still zero.
func (v *vector) set(unit int, n int8) { v[unit/4] += uint64(n) << (unit % 4 * 16) }

// plainAddRows adds the chosen rows to v. The words are written out, as a loop
// over them takes twice as long in WebAssembly.
func plainAddRows(v *vector, rows []vector, chosen []Feature) {
	for _, f := range chosen {
		r := (*[16]uint64)(&rows[f]) // which does not compile at another Width
		v[0], v[1], v[2], v[3] = v[0]+r[0], v[1]+r[1], v[2]+r[2], v[3]+r[3]
		v[4], v[5], v[6], v[7] = v[4]+r[4], v[5]+r[5], v[6]+r[6], v[7]+r[7]
		v[8], v[9], v[10], v[11] = v[8]+r[8], v[9]+r[9], v[10]+r[10], v[11]+r[11]
		v[12], v[13], v[14], v[15] = v[12]+r[12], v[13]+r[13], v[14]+r[14], v[15]+r[15]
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
