package beam

import "github.com/spinneret/spinneret/internal/solver/table"

const (
	// FirstWidth is the width of the first attempt, which wins most deals.
	FirstWidth = 16
	maxWidth   = 4096 // caps the memory
)

// Schedule returns the width and the weights for an attempt, counting from 0.
// Each is half as wide again as the last. After the first, each also has its own
// disturbance of the weights, since a beam that is only wider tends to fail in
// the same way.
func Schedule(attempt int) (width int, weights Weights) {
	width, weights = FirstWidth, Tuned
	for range attempt {
		if width += width / 2; width >= maxWidth {
			width = maxWidth
			break
		}
	}
	spread := int32(min(10*attempt, 60)) // per cent
	for term, w := range weights {
		chance := int32(table.Scramble(uint64(attempt*len(weights)+term))%201) - 100
		weights[term] += w * spread * chance / (100 * 100)
	}
	return width, weights
}
