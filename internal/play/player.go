package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/words"
)

// Start is what a tab knows when it opens.
type Start struct {
	Address  string // the player's URL, without a fragment
	Fragment string
	TabGame  int    // see [MarkTab]
	Rescue   string // see [Rescue]
	Build    string // differs between versions of the player; no spaces
	Random   func() uint32
	Today    func() calendar.Day
}

// A Player is one tab's Spider Solitaire. Its table opens once the store has
// been read, which the first event sets going.
type Player struct {
	start   Start
	now     float64 // milliseconds, on a clock that never goes back
	visible bool
	layout  geometry.Layout

	store  store
	record save.Game  // the game in hand, as it is stored
	game   *game.Game // and as it is played; nil until the table opens
	clock  clock

	hand   hand
	press  press
	cursor cursor
	byKeys bool // the cursor is drawn only then

	notice   notice
	dialog   dialog
	workers  workers
	advice   advice
	search   search
	dealer   dealer
	playback *playback

	pieces  pieces
	names   columnNames
	frame   Frame
	stale   bool // the frame has to be worked out again
	speech  string
	effects []Effect
}

// New returns a player that is waiting for its first event.
func New(start Start) *Player {
	return &Player{start: start, store: store{Keeper: save.NewKeeper(start.Rescue)}}
}

// Handle takes an event that happened at a time, in milliseconds.
func (p *Player) Handle(now float64, event Event) []Effect {
	p.now = max(p.now, now)
	p.stale = p.stale || !p.quiet(event)
	event.happen(p)
	p.beginTransaction()

	if p.speech != "" {
		p.emit(Say{p.speech})
	}
	effects := p.effects
	p.speech, p.effects = "", nil
	return effects
}

func (p *Player) emit(effect Effect) { p.effects = append(p.effects, effect) }

// say adds to the one announcement that an event gets.
func (p *Player) say(text string) { p.speech = words.Join(p.speech, text) }

func (p *Player) sound(s Sound) {
	if !p.is(muted) {
		p.emit(s)
	}
}

// isOpen reports whether there is a table yet.
func (p *Player) isOpen() bool { return p.game != nil }

// shown returns the game on the table, which during a playback is not the game in hand.
func (p *Player) shown() *game.Game {
	if p.playback != nil {
		return p.playback.game
	}
	return p.game
}

// randomNumber draws a deal number, or an ID, with every value equally likely.
func (p *Player) randomNumber() int {
	for {
		if n := int(p.start.Random() >> 1); n != 0 {
			return n
		}
	}
}

func (e Resized) happen(p *Player) {
	if e.Layout.Width != p.layout.Width {
		p.cancelPress() // the columns have moved from under the finger
		p.pieces.snap = true
	}
	p.layout, p.frame.Beat = e.Layout, e.Beat
}
