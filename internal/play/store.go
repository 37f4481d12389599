package play

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/words"
)

// store is the player's side of the conversation with the browser's storage.
type store struct {
	*save.Keeper
	aside     string // damaged saves, kept for the player to download
	failing   bool
	rescued   bool // a rescue copy may be lying about
	persisted bool
}

func changeKey(what string, id int) string { return what + strconv.Itoa(id) }

// keep stores the game in hand. After a move, it also counts that in the statistics.
func (p *Player) keep(moved bool) {
	p.record.History = save.HistoryOf(p.game, p.millis())
	record, score := p.record, p.game.Score()
	key := changeKey("game", record.ID)
	switch {
	case moved && record.History.Won:
		key = "" // a win counts even if it is undone before it is stored
	case moved:
		key = changeKey("move", record.ID)
	}
	p.store.Change(key, func(profile *save.Profile) {
		profile.Keep(record)
		if moved {
			profile.CountMove(score)
		}
	})
	p.record = p.store.Profile.Games[0]

	// Firefox asks the player's leave, so wait until there is a real game to lose.
	if moved && p.record.Rated() && !p.store.persisted {
		p.store.persisted = true
		p.emit(Persist{})
	}
}

func (p *Player) beginTransaction() {
	if slot, start := p.store.Begin(); start {
		p.emit(Transact{slot})
	}
}

// rescue guards against the page going before its last transaction commits.
func (p *Player) rescue() {
	if !p.store.Saved() {
		p.store.rescued = true
		p.emit(Rescue{p.store.Rescue()})
	}
}

func (StoreChanged) happen(p *Player) { p.store.Refresh() }

func (e StoreRead) happen(p *Player) {
	merged := p.store.Merge(e.Text)
	p.store.aside = e.Aside
	write := Write{Text: merged.Write}
	if merged.Aside != "" && !strings.Contains(e.Aside, merged.Aside) {
		if e.Aside != "" {
			p.store.aside += "\n"
		}
		p.store.aside += merged.Aside
		write.Aside = p.store.aside
	}
	if write.Text != "" {
		p.emit(write)
	}

	if merged.Fault != nil && merged.Aside == "" {
		p.warn(words.LaterSave)
		return // the keeper goes on to its own slot
	}
	if !p.isOpen() {
		p.openTable()
	} else if merged.Foreign {
		p.catchUp()
	}
	if merged.Aside != "" {
		p.warn(words.DamagedSave, saveAside)
	}
}

func (e StoreDone) happen(p *Player) {
	wrote := p.store.End(e.Committed)
	if wrote {
		p.emit(TellTabs{})
	}
	if wrote && p.store.Saved() && (p.store.rescued || p.start.Rescue != "") {
		p.store.rescued, p.start.Rescue = false, ""
		p.emit(Rescue{})
	}
	switch {
	case !e.Committed && !p.store.failing:
		p.store.failing = true
		if !p.isOpen() {
			p.openTable()
		}
		p.warn(words.CannotSave)
	case wrote && p.store.failing:
		p.store.failing = false
		p.notice.warning = line{}
		p.tell(words.SavingAgain)
	}
}

// catchUp brings this tab in line with what another has stored. Tabs that show
// the same game mirror each other, to the next game too; others go their own ways.
func (p *Player) catchUp() {
	profile := p.store.Profile
	kept := profile.Find(p.record.ID)
	gone := kept == nil && p.record.Touched()
	switch {
	case len(profile.Games) > 0 && (gone || profile.Games[0].Replaced == p.record.ID):
		p.lay(profile.Games[0])
	case kept == nil:
		return
	case !samePlay(kept.History, p.record.History):
		p.lay(*kept)
	default:
		p.record = *kept
		p.setClock(max(p.millis(), kept.History.Millis))
		return
	}
	p.say(words.OtherTab)
}
