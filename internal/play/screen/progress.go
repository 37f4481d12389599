package screen

import (
	"slices"
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A progressScreen holds which best games are listed. All that it shows follows from the library.
type progressScreen struct {
	*common
	feats *featFinder

	rules  game.Rules
	suits  int
	byTime bool
}

func (s *progressScreen) isOpen() bool { return s.dialogs.Is(protocol.ProgressDialog) }

func (s *progressScreen) act(e protocol.Acted) {
	switch t := s.library.Find(e.Value); {
	case e.Action == protocol.ShowProgress:
		s.open()
	case s.isOpen() && t != nil:
		s.opener.Visits.Replay(t)
	}
}

func (s *progressScreen) open() {
	s.dialogs.Open(protocol.ProgressDialog)
	deal := s.table.About().Deal
	s.rules, s.suits = deal.Rules, deal.Suits
	if !deal.Valid() {
		s.suits = s.library.LastLevel()
	}
}

func (s *progressScreen) change(e protocol.Changed) {
	if !s.isOpen() {
		return
	}
	switch rules, named := game.RulesNamed(e.Value); {
	case e.Control == protocol.BestsGame && named:
		s.rules = rules
	case e.Control == protocol.BestsLevel && slices.Contains(protocol.LastLevel.Choices, e.Value):
		s.suits, _ = strconv.Atoi(e.Value)
	case e.Control == protocol.BestsOrder:
		s.byTime = e.Value == "time"
	}
}

func (s *progressScreen) fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	panel.Flag(protocol.Unread, s.library.Store.Unreadable())
	panel.Set(protocol.BestsGame.Field, s.rules.Name())
	panel.Count(protocol.BestsLevel.Field, s.suits)
	if s.byTime {
		panel.Set(protocol.BestsOrder.Field, "time")
	} else {
		panel.Set(protocol.BestsOrder.Field, "score")
	}
	if s.library.Store.Complete() {
		s.fillDays(panel)
		s.fillBests(panel)
		s.feats.fillList(panel)
	}
}
