package library

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// readyPrefix starts the name of each note that holds a [Ready] deal.
const readyPrefix = "ready-"

// A Ready deal was checked ahead of time, so that the next game of its kind starts at once.
type Ready struct {
	Deal    game.Deal
	Build   string // the player that checked it
	Promise string // for a gentle deal, the line that wins it
}

func readyNote(kind Kind, rules game.Rules, suits int) string {
	return readyPrefix + string(kind) + "-" + rules.Prefix() + strconv.Itoa(suits)
}

func (r Ready) format() string { return r.Deal.String() + "," + r.Promise + "," + r.Build }

// ReadyDeals are the notes that hold them.
type ReadyDeals struct{ library *Library }

// Get returns the deal that is ready for a kind, a game and a level. It is not valid if there is none.
func (d *ReadyDeals) Get(kind Kind, rules game.Rules, suits int) (r Ready) {
	deal, rest, _ := strings.Cut(d.library.Note(readyNote(kind, rules, suits)), ",")
	r.Promise, r.Build, _ = strings.Cut(rest, ",")
	r.Deal, _ = game.ParseDeal(deal)
	return r
}

// Set holds a deal ready.
func (d *ReadyDeals) Set(kind Kind, r Ready) {
	d.library.SetNote(readyNote(kind, r.Deal.Rules, r.Deal.Suits), r.format())
}

// Use notes that a ready deal has been dealt.
func (d *ReadyDeals) Use(kind Kind, r Ready) {
	d.library.SetNote(readyNote(kind, r.Deal.Rules, r.Deal.Suits), "")
}
