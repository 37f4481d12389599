package search

// pollEvery is the work between two polls for cancellation: a millisecond or two.
const pollEvery = 1 << 14

// A Meter counts work, in moves tried, against a limit. Counting work instead
// of time makes a search end the same way on every machine.
type Meter struct {
	Limit  int64
	Cancel func() bool // may be nil

	spent, nextPoll int64
	cancelled       bool
}

// Spend records work.
func (m *Meter) Spend(work int) {
	m.spent += int64(work)
	if m.spent >= m.nextPoll && m.Cancel != nil {
		m.nextPoll = m.spent + pollEvery
		m.cancelled = m.cancelled || m.Cancel()
	}
}

// Spent returns the work done.
func (m *Meter) Spent() int64 { return m.spent }

// Out reports whether the search must stop.
func (m *Meter) Out() bool { return m.cancelled || m.spent >= m.Limit }
