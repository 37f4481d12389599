package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// Notices are the lines that do not follow from the position.
type Notices struct {
	out     *protocol.Outbox
	message view.Line // until the table next changes
	marked  [game.Columns]bool
	warning view.Line // until it is dismissed
}

// Show puts up a message without speaking it.
func (n *Notices) Show(text message.Message, offers ...view.Offer) {
	n.message, n.marked = view.NewLine(text, offers...), [game.Columns]bool{}
}

// Tell shows and speaks a message.
func (n *Notices) Tell(text message.Message, offers ...view.Offer) {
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
func (n *Notices) Warn(text message.Message, offers ...view.Offer) {
	n.warning = view.NewLine(text, append(offers, view.DismissOffer())...)
	n.out.Say(text)
}

// Warning returns the warning that stands, if any.
func (n *Notices) Warning() view.Line { return n.warning }

// ClearWarning takes it down.
func (n *Notices) ClearWarning() { n.warning = view.Line{} }

// Over lays the message over a standing line: it hides that text, but leaves its offers unless it has its own.
func (n *Notices) Over(standing view.Line) view.Line {
	switch {
	case len(n.message.Offers) > 0:
		return n.message
	case !n.message.Text.Empty():
		return view.Line{Text: n.message.Text, Offers: standing.Offers, Under: standing.Text}
	}
	return standing
}
