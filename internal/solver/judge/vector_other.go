//go:build !amd64

package judge

func addRows(v *vector, rows []vector, chosen []Feature) { plainAddRows(v, rows, chosen) }

func addRectified(pool, start *vector, rows []vector, chosen []Feature) {
	plainAddRectified(pool, start, rows, chosen)
}

func multiply(sums *[Width]int32, in *units, weights *block) { plainMultiply(sums, in, weights) }
