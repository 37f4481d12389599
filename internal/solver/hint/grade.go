package hint

// A Grade says how much a decision gave up.
type Grade uint8

// The grades.
const (
	Good Grade = iota
	Inaccuracy
	Mistake
	Blunder
)

// String returns good, inaccuracy, mistake or blunder.
func (g Grade) String() string { return [...]string{"good", "inaccuracy", "mistake", "blunder"}[g] }

// The least loss of each grade. docs/solver.md says how they were chosen.
const (
	inaccuracyLoss Chance = 50
	mistakeLoss    Chance = 100
	blunderLoss    Chance = 200
	// The judge errs less in points near a sure win or loss. There a loss of
	// lopsidedLoss is an inaccuracy if it also cuts the odds by a third.
	lopsidedLoss Chance = 10
)

// GradeOf grades a choice by its chance of winning, and that of the coach's.
func GradeOf(best, played Chance) Grade {
	oddsCut := 3*played*(Sure-best) <= 2*best*(Sure-played)
	switch loss := best - played; {
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss:
		return Mistake
	case loss >= inaccuracyLoss, loss >= lopsidedLoss && oddsCut:
		return Inaccuracy
	}
	return Good
}
