// Package newgame is the screen that chooses the next game.
package newgame

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver"
)

// A Screen holds the choice that is being made.
type Screen struct {
	screen.Parts
	Games *games.Games
	Coach *coach.Coach
	Build string // differs between versions of the player; no spaces
	Today func() calendar.Day

	choice choice
	search search
}

type choice struct {
	order
	number     string
	today, day calendar.Day
	month      calendar.Month // the one that the calendar shows
	waiting    bool           // the player has pressed Start, and the deal is not yet found
}

func (s *Screen) isOpen() bool { return s.Dialogs.Is(protocol.NewGameDialog) }

// Handle takes the screen's buttons and controls.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Acted:
		return s.act(e)
	case protocol.Changed:
		if s.isOpen() {
			s.change(e)
		}
	}
	return false
}

func (s *Screen) act(e protocol.Acted) bool {
	switch c := &s.choice; {
	case e.Action == protocol.NewGame:
		s.open()
	case !s.isOpen():
		return false
	case e.Action == protocol.Start:
		s.start()
	case e.Action == protocol.PickDay:
		if day := calendar.Day(e.Number()); day >= 0 && day <= c.today {
			c.day = day
		}
	case e.Action == protocol.TurnMonth:
		c.month = min(max(c.month+calendar.Month(e.Number()), 0), c.today.Month())
		s.Out.Say(monthName(c.month))
	default:
		return false
	}
	return true
}

func (s *Screen) open() {
	s.Dialogs.Open(protocol.NewGameDialog)
	suits, _ := strconv.Atoi(s.Library.Setting(protocol.LastLevel))
	today := s.Today()
	s.choice = choice{order: order{save.Kind(s.Library.Setting(protocol.LastKind)), suits}, today: today, day: today, month: today.Month()}
	s.prepare(s.choice.order)
}

func (s *Screen) change(e protocol.Changed) {
	c := &s.choice
	switch {
	case e.Control == protocol.Level && slices.Contains(protocol.LastLevel.Choices, e.Value):
		c.suits, _ = strconv.Atoi(e.Value)
	case e.Control == protocol.Kind && slices.Contains(protocol.Kinds, e.Value):
		c.kind = save.Kind(e.Value)
	case e.Control == protocol.DealNumber:
		c.number = e.Value
	}
	c.waiting = false
	s.Dialogs.Show(message.Message{})
	s.prepare(c.order)
}

func (s *Screen) start() {
	c := s.choice
	s.Library.Set(protocol.LastLevel, strconv.Itoa(c.suits))
	s.Library.Set(protocol.LastKind, string(c.kind))
	switch c.kind {
	case save.Random:
		s.Games.Start(save.Game{Kind: save.Random, Deal: s.Games.Shuffle(c.suits)})
	case save.Daily:
		s.Games.Start(save.Game{Kind: save.Daily, Deal: solver.Daily(c.suits, int(c.day)), Day: c.day})
	case save.ByNumber:
		if chosen, err := c.typedDeal(); err == nil {
			s.Games.Start(save.Game{Kind: save.ByNumber, Deal: chosen})
		} else {
			s.Dialogs.Tell(message.New("new.bad-number", "most", game.MaxDealNumber))
		}
	default:
		s.startOrder(c.order)
	}
}

// typedDeal reads a bare number, or a whole deal as the table shows it.
func (c choice) typedDeal() (game.Deal, error) {
	text := strings.ReplaceAll(strings.ReplaceAll(c.number, ",", ""), " ", "")
	if !strings.Contains(text, "-") {
		text = strconv.Itoa(c.suits) + "-" + text
	}
	return game.ParseDeal(text)
}

// Fill shows the choice, and the games that can be resumed.
func (s *Screen) Fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	c, about := s.choice, s.Table.About()
	panel.Count(protocol.Level.Field, c.suits)
	panel.Set(protocol.Kind.Field, string(c.kind))
	panel.Set(protocol.DealNumber.Field, c.number)
	panel.Flag(protocol.KindChosen[string(c.kind)], true)
	tally := s.Library.Tally(about.ID)
	atStake := tally.Played && !tally.Won && !about.Assisted
	panel.Flag(protocol.GivesUp, atStake && s.Library.Profile().Level(about.Deal.Suits).Streak() > 0)
	panel.Flag(protocol.Finding, c.waiting)
	if c.kind == save.Daily {
		s.fillCalendar(panel)
	}

	list := func(id int, name message.Message, history save.History) {
		progress := message.New("game.progress", "moves", history.Played, "time", phrase.Clock(history.Millis))
		panel.Add(protocol.Unfinished, view.Row(strconv.Itoa(id)).
			With(protocol.KeptName, panel.Text(name)).With(protocol.KeptProgress, panel.Text(progress)))
	}
	if about.Before.Line != "" {
		list(about.ID, message.New("new.before-restart"), about.Before)
	}
	for _, kept := range s.Library.Profile().Games {
		if kept.ID != about.ID && kept.Unfinished() {
			list(kept.ID, games.Title(&kept), kept.History)
		}
	}
	panel.Flag(protocol.AnyUnfinished, len(panel.Lists[protocol.Unfinished]) > 0)
}
