package progress

import (
	"cmp"
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library"
)

// gamesPerStep keeps a step within a frame or so of a slow device.
const gamesPerStep = 50

// A Search finds the first win to earn each feat. It replays the wins from the oldest, a few at a time,
// so that a long history holds nothing up, and it replays none twice.
type Search struct {
	First [len(Feats)]*library.Try // nil for a feat that is not earned, or not yet found

	wins   []library.Win // that have yet to be looked at
	wanted set
	known  map[*library.Try]facts
}

// Start looks for every feat or, given a won try, only for those that its attempt earns.
func (s *Search) Start(l *library.Library, only *library.Try) {
	s.First, s.wins, s.wanted = [len(Feats)]*library.Try{}, nil, all
	if s.known == nil {
		s.known = map[*library.Try]facts{}
	}
	for _, rules := range game.AllRules() {
		for _, suits := range game.Levels() {
			s.wins = append(s.wins, l.Statistics(rules, suits).Counted()...)
		}
	}
	slices.SortFunc(s.wins, func(a, b library.Win) int { return cmp.Or(a.Result.At-b.Result.At, a.ID-b.ID) })
	if only == nil {
		return
	}
	s.wanted = 0
	for _, win := range s.wins {
		if win.Attempt == only.Attempt && win.Result == only.Result {
			s.wanted = s.replay(win).among(all)
		}
	}
}

func (s *Search) replay(win library.Win) played {
	f, known := s.known[win.Try]
	if !known {
		f = factsOf(win.Try)
		s.known[win.Try] = f
	}
	return played{win, f}
}

// Done reports whether [Search.First] is whole.
func (s *Search) Done() bool { return len(s.wins) == 0 || s.wanted == 0 }

// Step goes on for a moment.
func (s *Search) Step() {
	for limit := len(s.known) + gamesPerStep; !s.Done() && len(s.known) < limit; s.wins = s.wins[1:] {
		earned := s.replay(s.wins[0]).among(s.wanted)
		s.wanted &^= earned
		for i := range Feats {
			if earned.has(i) {
				s.First[i] = s.wins[0].Try
			}
		}
	}
}
