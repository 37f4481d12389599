package screen

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A resultScreen has no state: it all follows from the game and the library.
type resultScreen struct {
	*common
	feats *featFinder
}

// A win is the one on the table, as it was recorded.
type win struct {
	*library.Try
	counts bool // it is the one that the statistics hold for its attempt
	bests  library.Bests
}

func (s *resultScreen) win() win {
	w := win{Try: s.table.About(), counts: true}
	if !w.Rated() || w.Result.IsReplay {
		w.counts = false
	} else if s.library.Store.Complete() {
		w.counts, w.bests = s.library.Statistics(w.Deal.Rules, w.Deal.Suits).Standing(w.Try)
	}
	return w
}

// nextDaily leads on from a daily deal.
func (s *resultScreen) nextDaily() {
	if about := s.table.About(); s.nextLevel(about) != 0 {
		s.opener.Dailies.OpenDaily(s.nextLevel(about), about.Day)
	}
}

// announce speaks the result.
func (s *resultScreen) announce() {
	if s.showsTheirs() {
		s.out.Say(message.New("result.theirs-note"))
		return
	}
	w := s.win()
	s.out.Say(message.New("result.won", "score", w.Result.Score, "moves", w.Result.Moves, "time", message.Clock(w.Result.Millis)))
	var marks message.And
	for i, isBest := range [...]bool{w.bests.Score, w.bests.Time, w.bests.Moves} {
		if isBest {
			marks = append(marks, message.New("result.mark", "mark", [...]string{"score", "time", "moves"}[i]))
		}
	}
	if len(marks) > 0 {
		s.out.Say(message.New("result.bests", "marks", marks))
	}
	if w.Rated() {
		s.out.Say(s.note(w))
	}
	if s.marksDay(w) {
		s.out.Say(s.monthOf(w).sentences())
	}
	s.feats.announce = s.showsProgress()
}

// fill shows it.
func (s *resultScreen) fill(panel *view.Panel) {
	if !s.table.ShowsWin() {
		return
	}
	panel.Flag(protocol.Won, true)
	if s.showsTheirs() {
		s.fillTheirs(panel)
		return
	}
	w := s.win()
	panel.Flag(protocol.Mine, true)
	panel.Say(protocol.WinFeat, s.feats.news())
	panel.Count(protocol.WinScore, w.Result.Score)
	panel.Count(protocol.WinMoves, w.Result.Moves)
	panel.Set(protocol.WinTime, message.Clock(w.Result.Millis))
	panel.Say(protocol.WinNote, s.note(w))
	panel.Flag(protocol.BestScore, w.bests.Score)
	panel.Flag(protocol.BestTime, w.bests.Time)
	panel.Flag(protocol.BestMoves, w.bests.Moves)
	if s.marksDay(w) {
		s.monthOf(w).fill(panel, s.device.FirstWeekday())
	}
	if w.IsChallenge() {
		panel.Flag(protocol.CanCompare, true)
	} else if suits := s.nextLevel(w.Try); suits != 0 {
		panel.Say(protocol.NextLevel, message.New("daily.next", "suits", suits))
	} else {
		panel.Flag(protocol.CanPlayAgain, w.Kind != library.Practice)
	}
}

// fillTheirs shows a win that a link brought. The link does not say how long it took.
func (s *resultScreen) fillTheirs(panel *view.Panel) {
	panel.Flag(protocol.Theirs, true)
	panel.Flag(protocol.CanAccept, s.table.About().Rival.Line != "")
	panel.Count(protocol.WinScore, s.table.Game().Score())
	panel.Count(protocol.WinMoves, s.table.Game().Played())
	panel.Set(protocol.WinTime, "–")
	panel.Say(protocol.WinNote, message.New("result.theirs-note"))
}

func (s *resultScreen) dealBest(w win) message.Message {
	return message.New("result.deal-best", "score", s.library.BestScore(w.Deal))
}

// note says how the win counts, and how it stands against a rival's.
func (s *resultScreen) note(w win) message.Message {
	note := s.counting(w)
	if w.Kind == library.Daily && w.Result.Help == library.Assisted && s.library.Store.Complete() && !s.dayWon(w) {
		note = message.Join(note, message.New("daily.unmarked"))
	}
	if w.IsChallenge() {
		note = message.Join(standing(w.Try, w.Rival), note)
	}
	return note
}

func (s *resultScreen) counting(w win) message.Message {
	switch {
	case !w.Rated():
		return message.New("result.unrated")
	case w.Result.IsReplay:
		return message.Join(message.New("result.replay"), s.dealBest(w))
	case !w.counts:
		return message.Join(message.New("result.not-first"), s.dealBest(w))
	case w.Result.Help == library.Assisted:
		return message.New("result.assisted")
	}
	note := message.New("result.undos", "undos", w.Undos)
	if w.Result.Help == library.WithHints {
		note = message.New("result.hints")
	}
	if !s.library.Store.Complete() {
		return note
	}
	// The streak is this win's only while it is the level's last result.
	if level := s.library.Statistics(w.Deal.Rules, w.Deal.Suits); level.Streak > 1 && level.Outcomes[len(level.Outcomes)-1].Attempt == w.Attempt {
		note = message.Join(note, message.New("result.streak", "wins", level.Streak))
	}
	return note
}
