package train

import "github.com/spinneret/spinneret/internal/solver/judge"

// A row is a layer of the judge's units, or a row of its weights, as it is trained.
type row [judge.Width]float32

// These are the inner loops of the judge's training.

// plainGather adds the chosen rows to sum.
func plainGather(sum *row, rows []row, chosen []judge.Feature) {
	for _, f := range chosen {
		sum.add(&rows[f], 1)
	}
}

// plainScatter adds r to each of the chosen rows.
func plainScatter(r *row, rows []row, chosen []judge.Feature) {
	for _, f := range chosen {
		rows[f].add(r, 1)
	}
}

// plainCombine adds each row of a block, times its factor, to sum.
func plainCombine(sum, factors *row, rows *block) {
	for i, factor := range factors {
		sum.add(&rows[i], factor)
	}
}

// plainDistribute adds r, times a factor, to each row of a block.
func plainDistribute(r, factors *row, rows *block) {
	for i, factor := range factors {
		rows[i].add(r, factor)
	}
}

// plainAddWhere adds to sum the units of r at which gate is positive.
func plainAddWhere(sum, r, gate *row) {
	for i, g := range gate {
		if g > 0 {
			sum[i] += r[i]
		}
	}
}

// A block is the weights from one layer to another.
type block [judge.Width]row

func (r *row) add(other *row, factor float32) {
	for i, x := range other {
		r[i] += factor * x
	}
}

func (r *row) dot(other *row) (sum float32) {
	for i, x := range other {
		sum += r[i] * x
	}
	return sum
}
