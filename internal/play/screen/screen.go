// Package screen has the dialogs, and the parts of the frame around the cards. Each screen is a file
// here for its state, a file of package protocol for its names, and a template in layouts/player.
package screen

import (
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Device is what the screens ask of the browser.
type Device struct {
	Address      string                     // the player's URL, without a fragment
	Build        string                     // differs between versions of the player; no spaces
	Now          func() int                 // milliseconds from 1970
	DayOf        func(millis int) daily.Day // the local date
	FirstWeekday func() int                 // see [protocol.FirstWeekday]
	CanShare     func(files bool) bool
}

// Today returns the date where the player is.
func (d Device) Today() daily.Day { return d.DayOf(d.Now()) }

// common is what every screen works with.
type common struct {
	device  Device
	out     *protocol.Outbox
	library *library.Library
	notices *table.Notices
	dialogs *table.Dialogs
	table   *table.Table
	coach   *coach.Coach
	opener  *opener.Opener
}

// Screens are all of them.
type Screens struct {
	*common
	settings   settingsScreen
	tray       tray
	result     resultScreen
	newGame    newGameScreen
	history    historyScreen
	statistics statisticsScreen
	progress   progressScreen
	feats      featFinder
	challenge  challengeScreen
	share      shareScreen
	review     reviewScreen
	variations variationsScreen
	puzzles    puzzlesScreen
}

// New returns the screens of a table, all closed.
func New(device Device, out *protocol.Outbox, saved *library.Library, t *table.Table, c *coach.Coach, o *opener.Opener) *Screens {
	all := &common{device, out, saved, t.Notices, t.Dialogs, t, c, o}
	s := &Screens{
		common: all, settings: settingsScreen{all}, tray: tray{all}, feats: featFinder{common: all}, challenge: challengeScreen{common: all},
		newGame: newGameScreen{common: all}, statistics: statisticsScreen{common: all}, share: shareScreen{common: all},
		review: reviewScreen{common: all}, puzzles: puzzlesScreen{common: all},
	}
	s.history = historyScreen{common: all, review: &s.review, stuck: stuckTables{}}
	s.result, s.progress = resultScreen{all, &s.feats}, progressScreen{common: all, feats: &s.feats}
	s.variations = variationsScreen{common: all, review: &s.review}
	return s
}

// Act passes an action to the screen that owns it.
func (s *Screens) Act(e protocol.Acted) {
	switch e.Action.Owner() {
	case protocol.ForSettings:
		s.settings.act(e.Action)
	case protocol.ForTray:
		s.tray.act(e.Action)
	case protocol.ForResult:
		s.result.nextDaily()
	case protocol.ForNewGame:
		s.newGame.act(e)
	case protocol.ForHistory:
		s.history.act(e)
	case protocol.ForStatistics:
		s.statistics.act(e.Action)
	case protocol.ForProgress:
		s.progress.act(e)
	case protocol.ForChallenge:
		s.challenge.act(e)
	case protocol.ForShare:
		s.share.act(e)
	case protocol.ForReview:
		s.review.act(e)
	case protocol.ForVariations:
		s.variations.act(e)
	case protocol.ForPuzzles:
		s.puzzles.act(e)
	}
}

// Change passes a control's new value to the screen that owns it.
func (s *Screens) Change(e protocol.Changed) {
	switch e.Control.Owner() {
	case protocol.ForSettings:
		s.settings.change(e)
	case protocol.ForTray:
		s.tray.goTo(e)
	case protocol.ForNewGame:
		s.newGame.change(e)
	case protocol.ForHistory:
		s.history.change(e)
	case protocol.ForProgress:
		s.progress.change(e)
	case protocol.ForReview:
		s.review.change(e)
	}
}

// Hear takes the browser's answer to what a screen asked of it.
func (s *Screens) Hear(event protocol.Event) {
	switch e := event.(type) {
	case protocol.FileChosen:
		s.statistics.startCheck(e)
	case protocol.Copied:
		s.share.hear(e)
	case protocol.PuzzlesFetched:
		s.puzzles.read(e.Text)
	}
}

// FollowCoach takes what the coach's workers have found for a screen.
func (s *Screens) FollowCoach() {
	s.challenge.follow()
	checked := s.coach.Deals.Take()
	if checked != nil {
		s.newGame.checked(checked)
	}
	graded := s.coach.Analyst.TakeNews()
	if graded {
		s.review.learnt()
	}
	made := s.coach.Puzzles.TakeNews()
	if made {
		s.puzzles.made()
	}
}

// AnnounceWin speaks the result of the game on the table.
func (s *Screens) AnnounceWin() { s.result.announce() }

// Waiting reports whether a screen waits for games to be read, or for a change to be stored.
func (s *Screens) Waiting() bool {
	return s.statistics.waitsForStore() || s.history.deleting || s.feats.waiting() ||
		s.review.waitsForStore() || s.variations.waiting || s.puzzles.waiting
}

// Continue takes that work as far as the store has come.
func (s *Screens) Continue() {
	s.statistics.proceed()
	s.history.proceed()
	s.feats.proceed()
	s.review.proceed()
	s.variations.proceed()
	s.puzzles.proceed()
}

// WakeAt returns when a screen next changes by itself, or 0.
func (s *Screens) WakeAt() float64 {
	return protocol.Soonest(s.newGame.wakeAt(), s.statistics.wakeAt(), s.feats.wakeAt())
}

// Wake does what has become due.
func (s *Screens) Wake() {
	s.newGame.followDate()
	s.statistics.wake()
}

// Fill adds the screens' fields to a panel. It only reads.
func (s *Screens) Fill(panel *view.Panel) {
	s.fillDaily(panel)
	s.fillVerdict(panel)
	s.settings.fill(panel)
	s.tray.fill(panel)
	s.result.fill(panel)
	s.newGame.fill(panel)
	s.history.fill(panel)
	s.statistics.fill(panel)
	s.progress.fill(panel)
	s.challenge.fill(panel)
	s.share.fill(panel)
	s.review.fill(panel)
	s.variations.fill(panel)
	s.puzzles.fill(panel)
}
