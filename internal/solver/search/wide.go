package search

// lastStageTurns is how many turns go to positions with no stock, for one to each
// earlier stage. Most positions are there, and so is the win.
const lastStageTurns = 5

// A wideOrder is a queue that keeps a [Walk] from spending all of its work on
// reshuffles after one way of dealing. The stages take turns, and a position
// costs more for each earlier one of its skeleton.
type wideOrder struct {
	stages    []Queue // by the rows of stock
	turn      int
	skeletons Index // counts the positions of each
}

func newWideOrder(rows int) *wideOrder {
	o := &wideOrder{stages: make([]Queue, rows+1)}
	o.skeletons.Reset(0)
	return o
}

func (o *wideOrder) push(item int, cost int32, rows uint8, skeleton uint64) {
	repeats := o.skeletons.Get(skeleton)
	o.skeletons.Set(skeleton, repeats+1)
	o.stages[rows].Push(item, cost+repeats)
}

// pop takes the next item. There must be one.
func (o *wideOrder) pop() int {
	for {
		o.turn = (o.turn + 1) % (len(o.stages) + lastStageTurns - 1)
		if stage := &o.stages[max(o.turn-lastStageTurns+1, 0)]; stage.Len() > 0 {
			return stage.Pop()
		}
	}
}
