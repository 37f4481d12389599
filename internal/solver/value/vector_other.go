//go:build !amd64

package value

func addRows(v *vector, rows []vector, chosen []Feature) { plainAddRows(v, rows, chosen) }

func output(v *vector, head *Units) int32 { return plainOutput(v, head) }
