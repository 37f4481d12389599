package value

// Prior returns a rough guess at the worth of a feature, in 64ths of a [Unit],
// from which training starts. It knows only that gaps and cleared runs are
// good, and that breaks, mixed suits and face-down cards are bad.
func Prior(f Feature) int {
	const run, group, faceDownCard, gap, clearedRun = -6, -6, -14, 30, 30
	switch {
	case f >= stage && f < turning: // these two families centre the guess
		return 127
	case f >= gapCount && f < faceDown:
		return 25 * int((f-gapCount)/5)
	case f >= faceDown && f < cleared:
		return 5 * int(f-faceDown)
	case f >= turning && f < columnShape:
		return faceDownCard*int(f-turning) + run + group
	case f >= columnShape && f < columnRuns:
		return faceDownCard * int((f-columnShape)/7)
	case f >= groupFoot && f < groupRuns:
		return group
	case f >= runDepth && f < runSpan:
		return run
	case f == gapColumn:
		return gap
	case f >= cleared && f < frontRanks:
		return min(clearedRun*int(f-cleared), 127)
	case f >= frontRanks && f < luck:
		return 4 * int((f-frontRanks)%11)
	}
	return 0
}
