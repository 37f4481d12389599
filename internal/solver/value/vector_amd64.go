package value

// Training and measuring play many games, so on this processor the two inner
// loops use its 128-bit registers. They give the same numbers as the plain ones.

//go:noescape
func addRows(v *vector, rows []vector, chosen []Feature)

//go:noescape
func output(v *vector, head *Units) int32
