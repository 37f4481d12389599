package train

import "github.com/spinneret/spinneret/internal/solver/value"

// packed holds a 32-bit number for each hidden unit, two to a word, which
// halves the additions in the learner's innermost loop.
type packed [value.Width / 2]int64

func (p *packed) set(unit int, n int32) { p[unit/2] += int64(n) << (unit % 2 * 32) }

func (p *packed) get(unit int) int32 {
	if unit%2 == 0 {
		return int32(p[unit/2])
	}
	return int32((p[unit/2] + 1<<31) >> 32)
}

// addTo adds p to each of the chosen rows.
func (p *packed) addTo(rows []packed, chosen []value.Feature) {
	for i := 0; i < len(p)-3; i += 4 {
		a, b, c, d := p[i], p[i+1], p[i+2], p[i+3]
		for _, f := range chosen {
			row := &rows[f]
			row[i] += a
			row[i+1] += b
			row[i+2] += c
			row[i+3] += d
		}
	}
}
