package value

// Prior returns the weights that training starts from. They hold a rough guess:
// gaps, cleared runs and a choice of front ranks are good, while breaks, mixed
// suits and face-down cards are bad.
//
// The guess is in pairs of units of opposite sign, which together add their
// input to the score. The other units start blank.
func Prior() []float32 {
	const guessPairs, guessOutput, blankOutput = 8, 36, 12
	weights := make([]float32, Size)
	for unit := range Width {
		sign := float32(1 - 2*(unit%2))
		weights[unit] = sign * blankOutput // the row of headShared
		if unit/2 < guessPairs {
			weights[unit] = sign * guessOutput
			for f := stage; f < features; f++ {
				weights[int(f)*Width+unit] = sign * guess(f)
			}
		}
	}
	return weights
}

// guess returns the worth of a feature, in about 110ths of a [Unit].
func guess(f Feature) float32 {
	const run, group, faceDownCard, gap, clearedRun, frontRank, row = -7, -7, -16, 40, 30, 4, 25
	switch {
	case f < gapColumn:
		return 127 // centres the guess
	case f == gapColumn:
		return gap
	case f < columnGroups:
		return faceDownCard*float32(f-turning) + run + group
	case f < columnRuns:
		return faceDownCard * float32((f-columnGroups)/7)
	case f >= groupFoot && f < groupRuns:
		return group
	case f >= runDepth && f < runSpan:
		return run
	case f >= gapCount && f < faceDown:
		return row * float32((f-gapCount)/5)
	case f >= faceDown && f < cleared:
		return 5.5 * float32(f-faceDown)
	case f >= cleared && f < frontRanks:
		return min(clearedRun*float32(f-cleared), 127)
	case f >= frontRanks && f < nearRanks:
		return frontRank * float32((f-frontRanks)%11)
	}
	return 0
}
