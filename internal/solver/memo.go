package solver

import (
	"slices"
	"sync"

	"github.com/spinneret/spinneret/game"
)

// recent spares [Advise] from making the same plan again before each of its
// moves. Lines depend only on the view and the effort, so it changes no answer.
var recent struct {
	sync.Mutex
	searches []pastSearch // the latest first
}

// recentSize is more than the searches that one call of [Advise] can make.
const recentSize = 32

type pastSearch struct {
	view   game.View
	effort int
	lines  [][]game.Move
}

// recall is [fairPlayer.lines] for the usual style, remembered. The caller must not change the lines.
func (p *fairPlayer) recall(v game.View, effort int) [][]game.Move {
	recent.Lock()
	defer recent.Unlock()
	search := pastSearch{view: v, effort: effort}
	if i := slices.IndexFunc(recent.searches, func(s pastSearch) bool { return s.view == v && s.effort == effort }); i >= 0 {
		search = recent.searches[i]
		recent.searches = slices.Delete(recent.searches, i, i+1)
	} else {
		search.lines = p.lines(v, effort)
	}
	recent.searches = slices.Insert(recent.searches[:min(len(recent.searches), recentSize-1)], 0, search)
	return search.lines
}
