// Package notice holds what the player has been told in the line under the table.
package notice

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A Line is a message, and the buttons that go with it.
type Line struct {
	Text    message.Message
	Offers  []Offer
	Welcome bool // it comes with a link to the guide
}

// An Offer is a button beside a line.
type Offer struct {
	Action protocol.Action
	Label  message.Message
}

// Say makes a line.
func Say(text message.Message, offers ...Offer) Line { return Line{Text: text, Offers: offers} }

// Button makes an offer.
func Button(action protocol.Action, label message.Message) Offer { return Offer{action, label} }

// Dismiss is the offer that puts a line away.
func Dismiss() Offer { return Button(protocol.Dismiss, message.New("offer.dismiss")) }

// Leave is the offer that goes from practice back to the real game.
func Leave() Offer { return Button(protocol.Leave, message.New("offer.leave")) }

// Empty reports whether there is nothing to show.
func (l Line) Empty() bool { return l.Text.Empty() && len(l.Offers) == 0 }

// First returns the first line that is not empty.
func First(lines ...Line) Line {
	for _, line := range lines {
		if !line.Empty() {
			return line
		}
	}
	return Line{}
}

// Notices are the lines that do not follow from the position.
type Notices struct {
	out     *outbox.Outbox
	message Line // until the table next changes
	marked  [game.Columns]bool
	warning Line // until it is dismissed
}

// New returns notices that are spoken through an outbox.
func New(out *outbox.Outbox) *Notices { return &Notices{out: out} }

// Show puts up a message without speaking it.
func (n *Notices) Show(text message.Message, offers ...Offer) {
	n.message, n.marked = Say(text, offers...), [game.Columns]bool{}
}

// Tell shows and speaks a message.
func (n *Notices) Tell(text message.Message, offers ...Offer) {
	n.Show(text, offers...)
	n.out.Say(text)
}

// Mark points out the column that the message is about, if it is one.
func (n *Notices) Mark(column int) {
	if column >= 0 && column < game.Columns {
		n.marked[column] = true
	}
}

// Marked returns the columns that the message is about.
func (n *Notices) Marked() [game.Columns]bool { return n.marked }

// Clear takes the message down.
func (n *Notices) Clear() { n.Show(message.Message{}) }

// ClearRefusal takes a message down, but not a hint, when the player tries something else.
func (n *Notices) ClearRefusal() {
	if len(n.message.Offers) == 0 {
		n.Clear()
	}
}

// Withdraw takes the message down if its first offer is of an action.
func (n *Notices) Withdraw(action protocol.Action) {
	if len(n.message.Offers) > 0 && n.message.Offers[0].Action == action {
		n.Clear()
	}
}

// Warn is [Notices.Tell] for what must not be missed.
func (n *Notices) Warn(text message.Message, offers ...Offer) {
	n.warning = Say(text, append(offers, Dismiss())...)
	n.out.Say(text)
}

// Warning returns the warning that stands, if any.
func (n *Notices) Warning() Line { return n.warning }

// ClearWarning takes it down.
func (n *Notices) ClearWarning() { n.warning = Line{} }

// Over lays the message over a standing line: it hides that text, but leaves its offers unless it has its own.
func (n *Notices) Over(standing Line) Line {
	switch {
	case len(n.message.Offers) > 0:
		return n.message
	case !n.message.Text.Empty():
		return Say(n.message.Text, standing.Offers...)
	}
	return standing
}
