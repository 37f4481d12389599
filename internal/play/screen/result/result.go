// Package result is what stands on the table when a game is won.
package result

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/stats"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state: it all follows from the game and the library.
type Screen struct{ screen.Parts }

// Handle leaves its buttons to the screens that they open.
func (*Screen) Handle(protocol.Event) bool { return false }

// bests returns which marks of the win on the table are new bests. An attempt's
// later wins set none, so each mark must also be the one on record.
func (s *Screen) bests() stats.Bests {
	about, g := s.Table.About(), s.Table.Game()
	if !about.Rated() {
		return stats.Bests{}
	}
	set, best := s.Library.Tally(about.ID).Bests, s.Library.Profile().Level(about.Deal.Suits).Best
	return stats.Bests{
		Score: set.Score && g.Score() == best.Score,
		Time:  set.Time && s.Table.Millis() == best.Millis,
		Moves: set.Moves && g.Played() == best.Moves,
	}
}

// Announce speaks the result.
func (s *Screen) Announce() {
	g, bests := s.Table.Game(), s.bests()
	s.Out.Say(message.New("result.won", "score", g.Score(), "moves", g.Played(), "time", phrase.Clock(s.Table.Millis())))
	var marks message.And
	for i, isBest := range [...]bool{bests.Score, bests.Time, bests.Moves} {
		if isBest {
			marks = append(marks, message.New("result.mark", "mark", [...]string{"score", "time", "moves"}[i]))
		}
	}
	if len(marks) > 0 {
		s.Out.Say(message.New("result.bests", "marks", marks))
	}
}

// Fill shows it.
func (s *Screen) Fill(panel *view.Panel) {
	if s.Table.Mode().ShowsCopy() || !s.Table.Game().Board().Won() {
		return
	}
	bests := s.bests()
	panel.Flag(protocol.Won, true)
	panel.Say(protocol.WinNote, s.note())
	panel.Flag(protocol.BestScore, bests.Score)
	panel.Flag(protocol.BestTime, bests.Time)
	panel.Flag(protocol.BestMoves, bests.Moves)
}

func (s *Screen) note() message.Message {
	about := s.Table.About()
	switch {
	case !about.Rated():
		return message.New("result.unrated")
	case about.Assisted:
		return message.New("result.assisted")
	}
	note := message.New("result.undos", "undos", s.Table.Game().Undos())
	if streak := s.Library.Profile().Level(about.Deal.Suits).Streak(); streak > 1 {
		note = message.Join(note, message.New("result.streak", "wins", streak))
	}
	return note
}
