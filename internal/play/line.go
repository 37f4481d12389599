package play

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// line returns the one line to show under the table.
func (p *Player) line() view.Line {
	line := p.table.Notices.Over(p.standingLine())
	if offers := p.table.Hands.CountButtons(); offers != nil {
		line.Offers, line.Welcome = offers, false
	}
	return line
}

// standingLine returns the most pressing thing that is true of the game.
func (p *Player) standingLine() view.Line {
	if p.table.Study.IsOpen() { // the review has its own words
		return p.table.Notices.Warning()
	}
	coach, wayBack := p.coach.Lines(), p.opener.WayBack()
	var beforeVerdicts, welcome view.Line
	if p.library.Is(protocol.LiveVerdict) { // whose every answer would hide the way back
		beforeVerdicts = wayBack
	}
	if p.coach.Stuck() && p.table.About().IsChallenge() {
		coach.Urgent.Offers = append(coach.Urgent.Offers, opener.CompareOffer())
	}
	if !p.library.Is(protocol.Welcomed) && !p.table.Game().Board().Won() {
		welcome = view.Line{Text: message.New("table.welcome", "stock", p.table.Game().Board().Rules().HasStock()), Offers: []view.Offer{view.DismissOffer()}, Welcome: true}
	}
	return view.FirstLine(coach.Urgent, p.table.Notices.Warning(), beforeVerdicts, coach.Finish, coach.Plan, p.news.line,
		coach.Verdict, coach.Task, p.opener.ChallengeLine(), wayBack, p.opener.PracticeLine(), welcome)
}

// takeOffer answers the offers of those lines that are the player's own.
func (p *Player) takeOffer(a protocol.Action) {
	switch a {
	case protocol.Update:
		p.library.Store.Rescue()
		p.out.Emit(protocol.ApplyUpdate())
	case protocol.FollowMove:
		p.library.Store.Rescue()
		p.out.Emit(protocol.GoToNewAddress())
	case protocol.Dismiss:
		p.dismiss()
	}
}

func (p *Player) dismiss() {
	p.table.Notices.Clear()
	switch {
	case !p.table.Notices.Warning().Empty():
		p.table.Notices.ClearWarning()
	case !p.news.line.Empty():
		p.news.line = view.Line{} // an update comes by itself once every tab has closed
	default:
		p.library.Set(protocol.Welcomed, protocol.On)
	}
}
