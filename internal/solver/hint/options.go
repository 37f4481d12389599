package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
)

// An option is one result that a table offers: a card turned in some column, a
// run cleared that turns none, or a deal.
type option struct {
	Best, Shortest []game.Move // of the ways to it that were found
}

// options returns every result that the search for a plan comes upon, however poor.
func (j *Judge) options(v game.View) (all []option) {
	type ways struct{ best, shortest Goal }
	var found []ways
	p := j.prepare()
	p.Foresight, p.Observe = 0, func(g Goal) {
		i := slices.IndexFunc(found, func(w ways) bool { return w.best.Moment == g.Moment && p.Turns(&w.best) == p.Turns(&g) })
		if i < 0 {
			found = append(found, ways{g, g})
			return
		}
		if g.Value > found[i].best.Value {
			found[i].best = g
		}
		if g.Depth < found[i].shortest.Depth {
			found[i].shortest = g
		}
	}
	p.Search(v)
	p.Observe = nil
	for _, w := range found {
		o := option{UntilProgress(v.Board(), p.Line(&w.best)), UntilProgress(v.Board(), p.Line(&w.shortest))}
		if o.Best != nil && o.Shortest != nil {
			all = append(all, o)
		}
	}
	return all
}
