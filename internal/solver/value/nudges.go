package value

// Nudges returns broad changes to a set of weights, each of a size that alters
// play a little. Training can try them both ways and keep what wins more games.
func Nudges(weights []byte) (nudges [][]float32) {
	for _, taste := range tastes {
		nudge := make([]float32, Size)
		for f := stage; f < features; f++ {
			for unit := range 2 * guessPairs {
				nudge[int(f)*Width+unit] = taste(f) * signOf(unit)
			}
		}
		nudges = append(nudges, nudge)
	}

	// The rest trust what has been learnt about some families more, or less.
	prior := Prior()
	for _, families := range [...][2]Feature{{onFaceDown, headSupply}, {headSupply, runDepth}, {runSpan, gapCount}, {nearRanks, suitLinks}, {suitLinks, features}} {
		nudge := make([]float32, Size)
		for i := int(families[0]) * Width; i < int(families[1])*Width; i++ {
			nudge[i] = 0.35 * (float32(int8(weights[i])) - prior[i])
		}
		nudges = append(nudges, nudge)
	}
	return nudges
}

// tastes give a feature's part in a liking for one thing, in the units of [guess].
// Those that would lower every score add the usual loss back through gapCount.
var tastes = [...]func(Feature) float32{
	func(f Feature) float32 { // few runs
		return -2.8*(f.in(runDepth, runSpan)+f.in(turning, columnGroups)) + 70*f.in(gapCount, faceDown)
	},
	func(f Feature) float32 { // few groups
		return -3.4*(f.in(groupFoot, groupRuns)+f.in(turning, columnGroups)) + 60*f.in(gapCount, faceDown)
	},
	func(f Feature) float32 { // gaps
		return 17 * f.in(gapColumn, turning)
	},
	func(f Feature) float32 { // columns that hide nothing
		return 14*(f.in(gapColumn, turning+1)+f.in(columnGroups, columnGroups+7)) - 40*f.in(gapCount, faceDown)
	},
	func(f Feature) float32 { // turning cards in deep columns
		down := f.in(turning, columnGroups)*float32(f-turning) + f.in(columnGroups, columnRuns)*float32((f-columnGroups)/7)
		return 1.7*down*(5-down) - 50*f.in(gapCount, faceDown)
	},
	func(f Feature) float32 { // long runs
		length := float32((f-runDepth)%13 + 1)
		return 0.34 * length * (length - 1) * f.in(runDepth, runSpan)
	},
	func(f Feature) float32 { // a choice of front ranks
		return 3.4 * (float32((f-frontRanks)%11) - 6) * f.in(frontRanks, nearRanks)
	},
	func(f Feature) float32 { // few runs in the columns that hide nothing
		return -3.4 * float32(f-columnRuns) * f.in(columnRuns, columnRuns+7)
	},
	func(f Feature) float32 { // Kings that cover nothing
		return -11*f.kings(onFaceDown, onGround) - 11*f.kings(onBreak, breakStep)
	},
	func(f Feature) float32 { // keeping Kings out of gaps
		return -14 * f.kings(onGround, onBreak)
	},
	func(f Feature) float32 { // heaping the disorder in a few columns
		runs := float32((f - columnRuns) % 7)
		return (11-0.57*runs*(12-runs))*f.in(columnRuns, frontMate) + 15*f.in(gapColumn, turning) + 11*f.in(turning, columnGroups)
	},
	func(f Feature) float32 { // columns that are a single run
		return 8 * (f.in(gapColumn, columnGroups) + f.in(columnRuns, frontMate)*float32(flag((f-columnRuns)%7 == 0)))
	},
}

// in returns 1 if a feature is from first up to, but not including, end, and else 0.
func (f Feature) in(first, end Feature) float32 { return float32(flag(first <= f && f < end)) }

// kings is [Feature.in] for the Kings of a family whose last part is a rank.
func (f Feature) kings(first, end Feature) float32 {
	return f.in(first, end) * float32(flag((f-first)%13 == 12))
}
