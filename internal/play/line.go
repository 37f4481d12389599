package play

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// line returns the one line to show under the table.
func (p *Player) line() notice.Line {
	line := p.notices.Over(p.standingLine())
	if offers := p.table.CountButtons(); offers != nil {
		line.Offers, line.Welcome = offers, false
	}
	return line
}

// standingLine returns the most pressing thing that is true of the game.
func (p *Player) standingLine() notice.Line {
	coach, wayBack := p.coach.Lines(), p.games.WayBack()
	var beforeVerdicts, update, welcome notice.Line
	if p.library.Is(protocol.LiveVerdict) { // whose every answer would hide the way back
		beforeVerdicts = wayBack
	}
	if p.updateReady {
		update = notice.Say(message.New("table.update-ready"), notice.Button(protocol.Update, message.New("offer.update")), notice.Dismiss())
	}
	if !p.library.Is(protocol.Welcomed) && !p.table.Game().Board().Won() {
		welcome = notice.Line{Text: message.New("table.welcome"), Offers: []notice.Offer{notice.Dismiss()}, Welcome: true}
	}
	return notice.First(coach.Urgent, p.notices.Warning(), beforeVerdicts, coach.Finish, coach.Plan, update,
		coach.Verdict, coach.Task, wayBack, p.games.PracticeLine(), welcome)
}

// act answers the offers of those lines that are the player's own.
func (p *Player) act(a protocol.Action) bool {
	switch a {
	case protocol.Update:
		p.library.Store.Rescue()
		p.out.Emit(protocol.ApplyUpdate())
	case protocol.Dismiss:
		p.dismiss()
	default:
		return false
	}
	return true
}

func (p *Player) dismiss() {
	p.notices.Clear()
	switch {
	case !p.notices.Warning().Empty():
		p.notices.ClearWarning()
	case p.updateReady:
		p.updateReady = false // it comes by itself once every tab has closed
	default:
		p.library.Set(protocol.Welcomed, protocol.On)
	}
}
