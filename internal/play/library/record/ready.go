package record

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// A Ready deal was checked ahead of time, so that the next game of its kind starts at once. It is the value of a note.
type Ready struct {
	Deal    game.Deal
	Build   string // the player that checked it
	Promise string // for a gentle deal, the line that wins it
}

// ReadyNote names the note that holds the ready deal of a kind and a level.
func ReadyNote(kind Kind, suits int) string {
	return "ready-" + string(kind) + "-" + strconv.Itoa(suits)
}

func (r Ready) String() string { return r.Deal.String() + "," + r.Promise + "," + r.Build }

// ParseReady reads a ready deal. Its Deal is not valid if there is none.
func ParseReady(text string) (r Ready) {
	deal, rest, _ := strings.Cut(text, ",")
	r.Promise, r.Build, _ = strings.Cut(rest, ",")
	r.Deal, _ = game.ParseDeal(deal)
	return r
}
