package value

// A Score is the log-odds of a win, in units of 1/[Unit].
type Score int32

const (
	// Unit is the score of odds of e to 1.
	Unit Score = 1 << 10
	// Hopeless is the score of a lost game.
	Hopeless = -8 * Unit
)

// A Mean averages scores as the chances that they stand for.
type Mean struct{ sum, weight int64 }

// Add counts a score a number of times.
func (m *Mean) Add(s Score, times int) {
	m.sum += s.chance() * int64(times)
	m.weight += int64(times)
}

// Score returns the score of the mean chance.
func (m *Mean) Score() Score {
	s := Hopeless
	for step := -Hopeless; step > 0; step /= 2 {
		if (s+step).chance()*m.weight <= m.sum {
			s += step
		}
	}
	return s
}

// Permille returns the chance that a score stands for, in thousandths.
func (s Score) Permille() int { return int((s.chance()*1000 + certain/2) / certain) }

const certain = 1 << 30

// chance returns the logistic function of a score, as a part of certain. It
// takes e to the power -x as (1 - x/1024) to the power 1024.
func (s Score) chance() int64 {
	if s < 0 {
		return certain - (-s).chance()
	}
	odds := certain - int64(min(s, -Hopeless))*(certain/1024/int64(Unit))
	for range 10 {
		odds = odds * odds / certain
	}
	return certain * certain / (certain + odds)
}
