package judge

import "golang.org/x/sys/cpu"

// wide says whether the inner loops can use AVX2, for the sake of training and
// measuring. They give the same numbers as the plain ones. Each jumps to its plain
// twin by itself, as a choice made in Go would cost a second call.
var wide = cpu.X86.HasAVX2

//go:noescape
func addRows(v *vector, rows []vector, chosen []Feature)

//go:noescape
func addRectified(pool, start *vector, rows []vector, chosen []Feature)

//go:noescape
func multiply(sums *[Width]int32, in *units, weights *block)
