package value

// Prior returns the weights that training starts from and is drawn back to. They
// hold a rough guess: gaps, cleared runs and a choice of front ranks are good,
// while breaks, mixed suits and face-down cards are bad.
//
// Units come in pairs of opposite sign, which together add their input to the
// score. The first pairs hold the guess. The others start blank and each counts
// only in some situations, so training can use them to learn what differs there.
func Prior() []float32 {
	weights := make([]float32, Size)
	for f := range features {
		for unit := range Width {
			pair, sign := unit/2, signOf(unit)
			w := &weights[int(f)*Width+unit]
			switch {
			case f < stage && counts(f, pair):
				*w = sign * priorOutput
			case f >= stage && pair < guessPairs:
				*w = sign * guess(f)
			case f >= stage && f < shortfall:
				*w = 100 // keeps a blank unit above zero, where it can learn
			}
		}
	}
	return weights
}

const (
	guessPairs  = 12
	priorOutput = 24
)

func signOf(unit int) float32 { return float32(1 - 2*(unit%2)) }

// counts reports whether a row of the output layer listens to a pair of units.
func counts(f Feature, pair int) bool {
	const always, playingOn, dealing, fewSuits, early, late = 0, 1, 2, 3, 4, 5
	when := (pair - guessPairs) / 2 // two pairs for each situation
	switch {
	case f == headShared:
		return pair < guessPairs || when == always
	case pair < guessPairs:
		return false
	case f >= headMoment:
		return when == [...]int{PlayingOn: playingOn, Dealing: dealing}[(f-headMoment)/6]
	}
	level, rows := (f-headLevel)/6, (f-headLevel)%6
	return when == fewSuits && level < 2 || when == early && rows >= 3 || when == late && rows <= 1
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
