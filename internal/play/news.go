package play

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// siteNews is what has become of the site since this page was kept.
type siteNews struct {
	line  view.Line // until it is dismissed
	moved bool
}

func (n *siteNews) hear(event protocol.Event, out *protocol.Outbox) {
	_, moved := event.(protocol.SiteMoved)
	switch {
	case n.moved: // once a visit is enough, and no update matters now
		return
	case moved:
		n.moved = true
		n.line = view.NewLine(message.New("table.moved"), view.Button(protocol.Export, message.New("offer.export")),
			view.Button(protocol.FollowMove, message.New("offer.new-address")), view.DismissOffer())
	default:
		n.line = view.NewLine(message.New("table.update-ready"), view.Button(protocol.Update, message.New("offer.update")), view.DismissOffer())
	}
	out.Say(n.line.Text)
}
