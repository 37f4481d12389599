// Package result is what stands on the table when a game is won.
package result

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/statistics"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state: it all follows from the game and the library.
type Screen struct{ screen.Parts }

// Handle leaves its buttons to the screens that they open.
func (*Screen) Handle(protocol.Event) bool { return false }

// standing reports whether the win on the table is the one that counts for its attempt, and which bests it holds.
func (s *Screen) standing() (bool, statistics.Bests) {
	about := s.Table.About()
	if !about.Rated() || !s.Library.Complete() {
		return true, statistics.Bests{}
	}
	return s.Library.Level(about.Deal.Suits).Standing(about)
}

// Announce speaks the result.
func (s *Screen) Announce() {
	g := s.Table.Game()
	_, bests := s.standing()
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
	if !s.Table.ShowsWin() {
		return
	}
	_, bests := s.standing()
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
	case about.Result.Help == record.Assisted:
		return message.New("result.assisted")
	}
	note := message.New("result.undos", "undos", s.Table.Game().Undos())
	if streak := s.Library.Level(about.Deal.Suits).Streak; streak > 1 {
		note = message.Join(note, message.New("result.streak", "wins", streak))
	}
	return note
}
