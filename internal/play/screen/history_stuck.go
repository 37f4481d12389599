package screen

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/solver"
)

// stuckTables remembers which unfinished games are stuck, which spares each frame a replay and a search.
type stuckTables map[string]bool

func (known stuckTables) has(t *library.Try) bool {
	if t.Result.Ending != "" || strings.Count(t.Line, "d") < t.Deal.Rules.StockRows() { // a deal is always a way on
		return false
	}
	key := t.Deal.String() + " " + strconv.Itoa(t.Played) + " " + t.Line
	if _, seen := known[key]; !seen {
		g, err := t.Replay()
		known[key] = err == nil && solver.Stuck(g.Board().View())
	}
	return known[key]
}
