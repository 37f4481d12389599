package search

import (
	"github.com/spinneret/spinneret/internal/solver/table"
)

const (
	firstWidth = 16   // wins about half of the 4-suit deals
	maxWidth   = 4096 // caps the memory
	// tameAttempts come before the first wild one.
	tameAttempts = 6
)

// Schedule returns the width and the weights for an attempt, counting from 0.
//
// A beam that is only wider tends to fail in the same way, so each attempt also
// disturbs the weights in its own way. In the few deals that outlast the first
// attempts a gap is hard to win. For them, two attempts in three are wild:
// narrower, with weights far from the tuned ones, and keener on gaps.
func Schedule(attempt int) (width int, weights Weights) {
	tame, wild := attempt, false
	if extra := attempt - tameAttempts; extra >= 0 {
		tame, wild = tameAttempts+extra/3, extra%3 < 2
	}
	width = firstWidth
	for ; tame > 0 && width < maxWidth; tame-- {
		width = min(width+width/2, maxWidth)
	}

	seed := uint64(attempt)
	upTo := func(most int) int32 {
		seed = table.Scramble(seed + 1)
		return int32(seed % uint64(most+1))
	}
	spread, column := min(20*attempt, 80), int32(0) // spread is in per cent
	if wild {
		width, spread, column = width/2, 500, upTo(1500)
	}
	for term, w := range Tuned {
		weights[term] = w * (100 + upTo(spread)) / (100 + upTo(spread))
	}
	weights[Ground] += column
	weights[GroundKing] += column
	return width, weights
}
