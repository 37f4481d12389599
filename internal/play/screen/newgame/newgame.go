// Package newgame is the screen that chooses the next game.
package newgame

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// mostListed is how many unfinished games are listed. The history has the rest.
const mostListed = 5

// A Screen holds the choice that is being made.
type Screen struct {
	screen.Parts
	Games        *games.Games
	Coach        *coach.Coach
	Build        string // differs between versions of the player; no spaces
	Today        func() calendar.Day
	FirstWeekday func() int // see [protocol.FirstWeekday]

	choice choice
	search search
}

type choice struct {
	order
	number     string
	today, day calendar.Day
	month      calendar.Month // the one that the calendar shows
	lookAt     float64        // when to look at the date again
	waiting    bool           // the player has pressed Start, and the deal is not yet found
}

func (s *Screen) isOpen() bool { return s.Dialogs.Is(protocol.NewGameDialog) }

// Handle takes the screen's buttons and controls.
func (s *Screen) Handle(event protocol.Event) bool {
	if s.isOpen() {
		s.followDate()
	}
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
		s.open(order{kind: library.Kind(s.Library.Setting(protocol.LastKind)), suits: s.Library.LastLevel()})
	case e.Action == protocol.PlayAgain:
		s.playAgain()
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

func (s *Screen) open(o order) {
	s.Dialogs.Open(protocol.NewGameDialog)
	today := s.Today()
	s.choice = choice{order: o, lookAt: s.Out.Now() + dateInterval, today: today, day: today, month: today.Month()}
	s.prepare(s.choice.order)
}

func (s *Screen) change(e protocol.Changed) {
	c := &s.choice
	switch {
	case e.Control == protocol.Level && slices.Contains(protocol.LastLevel.Choices, e.Value):
		c.suits, _ = strconv.Atoi(e.Value)
	case e.Control == protocol.Kind && slices.Contains(protocol.Kinds, e.Value):
		c.kind = library.Kind(e.Value)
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
	case library.Random:
		s.Games.Start(library.Try{Kind: library.Random, Deal: s.Games.Shuffle(c.rules, c.suits)})
	case library.Daily:
		s.Games.Start(games.Daily(c.suits, c.day))
	case library.ByNumber:
		s.startTyped()
	default:
		s.startOrder(c.order)
	}
}

// startTyped opens a deal by its number, or whatever a pasted link asks for.
func (s *Screen) startTyped() {
	if _, fragment, isLink := strings.Cut(strings.TrimSpace(s.choice.number), "#"); isLink {
		opened, fault := s.Games.FollowPasted(fragment)
		if fault != nil {
			s.Dialogs.Tell(fault.Message())
		}
		if opened || fault != nil {
			return
		}
	}
	if deal, err := typedDeal(s.choice.rules, s.choice.suits, strings.TrimPrefix(s.choice.number, "#")); err == nil {
		s.Games.Start(library.Try{Kind: library.ByNumber, Deal: deal})
	} else {
		s.Dialogs.Tell(message.New("new.bad-number", "most", game.MaxDealNumber))
	}
}

// playAgain deals another game like the one that was just won.
func (s *Screen) playAgain() {
	switch last := s.Table.About(); {
	case !s.Table.Game().Board().Won() || !last.Deal.Valid():
	case last.Kind == library.Winnable || last.Kind == library.Gentle:
		s.open(order{last.Kind, last.Deal.Rules, last.Deal.Suits}) // it closes at once if a deal is ready
		s.startOrder(s.choice.order)
	default:
		s.Games.Start(library.Try{Kind: library.Random, Deal: s.Games.Shuffle(last.Deal.Rules, last.Deal.Suits)})
	}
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
	last := s.Games.LastPlayed()
	panel.Flag(protocol.GivesUp, s.Library.Store.Complete() && last != nil && last.Rated() && !about.Assisted && s.Library.Statistics(last.Deal.Rules, last.Deal.Suits).AtStake(last))
	panel.Flag(protocol.Finding, c.waiting)
	if c.kind == library.Daily {
		s.fillCalendar(panel)
	}

	unfinished := s.Library.Tries(func(t *library.Try) bool {
		return t.ID != about.ID && t.Line != "" && !t.Won() && (t.Kind != library.Practice || t.Attempt == about.Attempt)
	})
	for _, kept := range unfinished[:min(len(unfinished), mostListed)] {
		name := games.Title(kept)
		if kept.Attempt == about.Attempt && kept.Result.Ending == library.Restarted {
			name = message.New("new.before-restart")
		}
		panel.Add(protocol.Unfinished, view.Row(kept.Ref()).
			With(protocol.KeptName, panel.Text(name)).With(protocol.KeptProgress, panel.Text(games.Progress(kept))))
	}
	panel.Flag(protocol.AnyUnfinished, len(unfinished) > 0)
}
