// Package view turns the player's state into a frame. It only reads: what it keeps is a cache.
package view

import (
	"cmp"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/current"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/input"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A State is all that there is to draw of the table.
type State struct {
	Mode    protocol.Mode
	Game    current.Reader // the one that is shown
	Millis  int
	Layout  geometry.Layout
	Pieces  Places
	Gesture input.State

	Name              message.Message
	Assisted, Unsaved bool
	CanGoBack         bool // Undo would bring the last game back
	Line              Line
	Marked            [game.Columns]bool // by a refusal

	Stuck        bool
	Hint, Blamed game.Move // marked on the cards; zero for none
	Plan         Plan      // drawn over the cards

	TaskTitle, Task message.Message // of a lesson or a puzzle
}

// A Frame is all that is on the screen. Drawing one means applying its
// difference from the last, and the style sheet animates that difference.
type Frame struct {
	Cards    [game.Cards]Card
	Panel    *Panel  // the same pointer as in the last frame if nothing in it changed
	Beat     float64 // see [protocol.Resized]
	Dragging bool    // the page is to keep the held cards under the pointer, and need not report its moves
	Saved    bool    // all that has happened is in the store
	WakeAt   float64 // when to send [protocol.Woke]; 0 for never
}

// A View draws in one language.
type View struct {
	messages *message.Catalogue
	names    columnNames
}

// New returns a view that takes its words from a catalogue.
func New(messages *message.Catalogue) *View { return &View{messages: messages} }

// Draw gives a frame its cards and a new panel, to which the screens may add.
func (v *View) Draw(s *State, frame *Frame) {
	panel := &Panel{Fields: make(Fields, 0, 96), Lists: map[protocol.List][]Fields{}, messages: v.messages}
	v.names.follow(s.Game.Board(), v.messages)
	fillStatus(s, panel)
	fillColumns(s, &v.names, panel)
	fillSizes(s, panel)
	fillRuns(s, panel)
	fillWheel(s, panel)
	fillNotice(s, panel)
	fillMarks(s, panel)
	fillPlan(s, panel)
	placeCards(s, &frame.Cards)
	frame.Panel = panel
}

func fillNotice(s *State, panel *Panel) {
	panel.Say(protocol.Message, s.Line.Text)
	if s.Stuck || !s.TaskTitle.Empty() || s.Plan.Arrow != (Arrow{}) || s.Mode.PlaysBack() {
		panel.Say(protocol.NoticeStays, cmp.Or(s.Line.Under, s.Line.Text))
	}
	panel.Say(protocol.TaskTitle, s.TaskTitle)
	if s.Task.ID() != s.Line.Text.ID() { // it needs a place of its own only while another message has the line
		panel.Say(protocol.Task, s.Task)
	}
	for _, offer := range s.Line.Offers {
		panel.Add(protocol.Offers, Row(offer.Action.String()).With(protocol.OfferLabel, panel.Text(offer.Label)))
	}
}
