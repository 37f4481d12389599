package opener

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// Accept opens a deal with a result to beat. It gives nothing up.
func (o *Opener) Accept(challenge library.Try) { o.ask(request{step: challengedDeal, try: challenge}) }

// openChallenge goes back to a challenge that was taken up before, or else opens its deal afresh.
func (o *Opener) openChallenge(asked library.Try) {
	tries := o.library.Tries(func(t *library.Try) bool { return t.Rated() && t.Deal == asked.Deal })
	for _, t := range tries {
		if t.Rival.Line == asked.Rival.Line && t.Result.Ending != library.Restarted {
			o.Visit(t)
			return
		}
	}
	next := asked
	if len(tries) > 0 && o.WinAt(&asked) == nil { // a link is no way to shed that attempt's hints
		next = o.library.Again(tries[0])
		next.Rival = asked.Rival
		if asked.Kind == library.Daily {
			next.Kind, next.Day = asked.Kind, asked.Day
		}
	}
	o.Open(next)
	o.notices.Clear()
	o.out.Say(ToBeat(&next))
}

// WinAt returns a try if it is won, or else the player's first win at its deal, or nil.
func (o *Opener) WinAt(t *library.Try) (first *library.Try) {
	if t.Won() {
		return t
	}
	for _, win := range o.library.Tries(func(other *library.Try) bool { return other.Deal == t.Deal && other.Rated() && other.Won() }) {
		if first == nil || win.Result.At < first.Result.At {
			first = win
		}
	}
	return first
}

// ToBeat gives a challenge's result, and none of its moves.
func ToBeat(t *library.Try) message.Message {
	return message.New("challenge.to-beat", "score", t.Rival.Score, "moves", t.Rival.Moves)
}

// openCarried goes on with a game from another device.
func (o *Opener) openCarried(carried library.Try) {
	next := o.library.Receive(carried)
	o.Visit(&next)
	switch {
	case !next.Saved():
		o.notices.Tell(message.New("handoff.arrived", "progress", Progress(&next)))
	case next.Line != carried.Line:
		o.notices.Tell(message.New("handoff.further"))
	}
}

// Concede gives up the challenge on the table. The rival's moves show the hidden cards, so from then on it is assisted.
func (o *Opener) Concede() {
	o.library.End(o.table.Record(), library.GivenUp)
	o.CatchUp()
	o.table.MarkAssisted()
}

// CompareOffer leads to the screen of a challenge.
func CompareOffer() view.Offer { return view.Button(protocol.Compare, message.New("offer.compare")) }

// ChallengeLine says what there is to beat, until the first move, and after giving up.
func (o *Opener) ChallengeLine() view.Line {
	about := o.table.About()
	if !about.IsChallenge() || o.table.Game().Played() > 0 && about.Result.Ending != library.GivenUp {
		return view.Line{}
	}
	line := view.NewLine(ToBeat(about), CompareOffer())
	if about.IsReplay {
		line.Text = message.Join(line.Text, message.New("challenge.seen"))
	}
	line.Offers = append(line.Offers, o.WayBack().Offers...)
	return line
}
