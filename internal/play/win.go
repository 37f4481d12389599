package play

import (
	"github.com/spinneret/spinneret/internal/play/stats"
	"github.com/spinneret/spinneret/internal/play/words"
)

// bests returns which marks of the win on the table are new bests. An attempt's
// later wins set none, so each mark must also be the one on record.
func (p *Player) bests() stats.Bests {
	if !p.record.Rated() {
		return stats.Bests{}
	}
	set, best := p.record.Tally.Bests, p.store.Profile.Level(p.record.Deal.Suits).Best
	return stats.Bests{
		Score: set.Score && p.game.Score() == best.Score,
		Time:  set.Time && p.millis() == best.Millis,
		Moves: set.Moves && p.game.Played() == best.Moves,
	}
}

func (p *Player) announceWin() {
	if p.game.Board().Won() {
		bests := p.bests()
		p.say(words.Won(p.game.Score(), p.game.Played(), p.millis(), bests.Score, bests.Time, bests.Moves))
	}
}

func (p *Player) fillWin(panel *Panel) {
	if p.playback != nil || !p.game.Board().Won() {
		return
	}
	bests, note := p.bests(), words.UnratedNote
	if p.record.Rated() && p.record.Assisted {
		note = words.AssistedNote
	} else if p.record.Rated() {
		note = words.WinNote(p.game.Undos(), p.store.Profile.Level(p.record.Deal.Suits).Streak())
	}
	panel.set("won", flag(true))
	panel.set("win-note", note)
	panel.set("best-score", flag(bests.Score))
	panel.set("best-time", flag(bests.Time))
	panel.set("best-moves", flag(bests.Moves))
}
