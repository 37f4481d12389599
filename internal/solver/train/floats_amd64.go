package train

import (
	"golang.org/x/sys/cpu"

	"github.com/spinneret/spinneret/internal/solver/judge"
)

// wide says whether the inner loops can use AVX2. If not, each jumps to its plain twin.
var wide = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func gather(sum *row, rows []row, chosen []judge.Feature)

//go:noescape
func scatter(r *row, rows []row, chosen []judge.Feature)

//go:noescape
func combine(sum, factors *row, rows *block)

//go:noescape
func distribute(r, factors *row, rows *block)

//go:noescape
func addWhere(sum, r, gate *row)
