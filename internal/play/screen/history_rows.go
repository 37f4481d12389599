package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// extent says which of the games are shown.
func (s *historyScreen) extent() message.Message {
	tries, first := s.shown()
	if count := len(s.listed()); count > pageSize {
		return message.New("history.range", "first", first+1, "last", first+len(tries), "games", count)
	}
	return message.New("history.count", "games", len(tries))
}

// fill shows a page.
func (s *historyScreen) fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	panel.Set(protocol.HistoryLevel.Field, s.filter.level)
	panel.Set(protocol.HistoryResult.Field, s.filter.result)
	panel.Set(protocol.HistoryDeal.Field, s.filter.deal)
	panel.Flag(protocol.Unread, s.library.Store.Unreadable())
	if !s.library.Store.Complete() {
		return
	}
	tries, first := s.shown()
	panel.Say(protocol.HistoryRange, s.extent())
	panel.Flag(protocol.ManyPages, len(s.listed()) > pageSize)
	panel.Set(protocol.FirstPage, view.ARIA(first == 0))
	panel.Set(protocol.LastPage, view.ARIA(first+len(tries) == len(s.listed())))
	for row, t := range tries {
		// Keyed by place, so that turning a page or deleting a row makes no new elements.
		panel.Add(protocol.Tries, s.fillRow(panel, view.Row(strconv.Itoa(row)), opener.AsWon(*t)))
	}
}

func (s *historyScreen) fillRow(panel *view.Panel, row view.Fields, t library.Try) view.Fields {
	ref := t.Ref()
	details := message.New("history.details", "moves", t.Played, "time", message.Clock(t.Millis), "undos", t.Undos, "hints", t.Hints)
	title := opener.Title(&t)
	if t.Kind == library.Daily {
		title = message.New("history.daily", "name", title, "level", message.Level(t.Deal.Suits))
	} else if t.Date != 0 { // version 1 kept no dates
		details = message.New("history.dated", "day", message.Day(s.device.DayOf(t.Date)), "details", details)
	}
	if t.Deal.Rules != (game.Rules{}) {
		title = message.New("history.of-game", "name", title, "game", message.Game(t.Deal.Rules))
	}
	if t.IsReplay || t.Result.IsReplay {
		title = message.New("history.replay", "name", title)
		if best := s.library.BestScore(t.Deal); best > 0 {
			details = message.New("history.best", "details", details, "score", best)
		}
	}
	outcome := string(t.Result.Ending)
	if t.Won() && t.Result.Help == library.Assisted {
		outcome = "assisted"
	} else if t.Result.Ending == library.GivenUp {
		outcome = "left"
	} else if s.stuck.has(&t) {
		outcome = "stuck"
	}
	return row.With(protocol.TryRef, ref).
		With(protocol.TryDeal, t.Deal.String()).
		With(protocol.TryResult, resultOf(&t)).
		With(protocol.TryPlayed, strconv.Itoa(t.Played)).
		With(protocol.TryTitle, panel.Text(title)).
		With(protocol.TryDetails, panel.Text(details)).
		With(protocol.TryOutcome, panel.Text(message.New("history.outcome", "outcome", outcome))).
		With(protocol.TryExpanded, view.ARIA(ref == s.picked)).
		With(protocol.TryOpen, view.Flag(ref == s.picked)).
		With(protocol.TryUnwon, view.Flag(!t.Won())).
		With(protocol.TryRival, view.Flag(t.IsChallenge())).
		With(protocol.TryDoomed, view.Flag(ref == s.doomed))
}
