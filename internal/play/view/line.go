package view

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A Line is the message under the table, and the buttons that go with it.
type Line struct {
	Text   message.Message
	Offers []Offer
	Under  message.Message // the text that a passing message hides
}

// An Offer is a button beside a line.
type Offer struct {
	Action protocol.Action
	Label  message.Message
}

// NewLine makes a line.
func NewLine(text message.Message, offers ...Offer) Line { return Line{Text: text, Offers: offers} }

// Button makes an offer.
func Button(action protocol.Action, label message.Message) Offer { return Offer{action, label} }

// DismissOffer is the offer that puts a line away.
func DismissOffer() Offer { return Button(protocol.Dismiss, message.New("offer.dismiss")) }

// LeaveOffer is the offer that goes from practice back to the real game.
func LeaveOffer() Offer { return Button(protocol.Leave, message.New("offer.leave")) }

// Empty reports whether there is nothing to show.
func (l Line) Empty() bool { return l.Text.Empty() && len(l.Offers) == 0 }

// FirstLine returns the first line that is not empty.
func FirstLine(lines ...Line) Line {
	for _, line := range lines {
		if !line.Empty() {
			return line
		}
	}
	return Line{}
}
