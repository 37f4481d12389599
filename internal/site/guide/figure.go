package guide

import (
	"fmt"
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

// maxSteps is the longest line of play that is drawn move by move.
const maxSteps = 12

// A figure is a diagram laid out for its template: strips of panels, like a comic.
type figure struct {
	Width   int
	Strips  []strip
	Legend  bool
	Caption string
	Try     string
}

type strip struct {
	Title, Tone string
	Panels      []panel
}

// A panel is one picture of the table.
type panel struct {
	Label, Text string
	Refused     bool
	Score       string
	Stock       *stock // nil if the diagram never has one
	Columns     []column
	Cleared     []game.Card // the King of each run that has just left the table
	Alternative string      // the picture in words
}

type stock struct {
	Rows   int
	Marked bool
}

// Label says how much is left to deal.
func (s stock) Label() string { return counted(s.Rows, "row") + " left" }

type column struct {
	Cards  []string // as data-face takes them
	Marked []string // the front cards that are about to move
	Route  string   // this column's piece of the arrow that joins a move's two ends
}

func (d diagram) draw(at place) (view, error) {
	f := figure{Width: d.opening.Width(), Caption: d.caption, Legend: d.show == showLabels}
	if d.link != "" {
		f.Try = at.link(d.link)
	}
	var refusals []panel
	for _, move := range d.refused {
		refusals = append(refusals, d.refusal(move))
	}
	if d.poor == nil {
		f.Strips = []strip{{Panels: append(refusals, d.line(d.moves)...)}}
		return view{"diagram", f}, nil
	}
	if len(refusals) > 0 {
		f.Strips = []strip{{Panels: refusals}}
	}
	f.Strips = append(f.Strips, strip{"Poor", "bad", d.line(d.poor)}, strip{"Better", "good", d.line(d.moves)})
	return view{"diagram", f}, nil
}

func (d diagram) refusal(move game.Move) panel {
	p := d.panel(d.moves.Step(0))
	p.Label, p.Text, p.Refused = "Not allowed", words.Refusal(d.opening.Check(move)), true
	p.markMove(move)
	p.Alternative += " " + attemptInWords(move)
	return p
}

// line draws the table before each move of a game, and after the last.
func (d diagram) line(g *game.Game) []panel {
	moves := g.Played()
	if moves == 0 {
		if len(d.refused) > 0 {
			return nil // the refusals already show the position
		}
		return []panel{d.panel(g.Step(0))}
	}

	result := d.panel(g.Step(moves))
	result.Label, result.Text = "Result", resultInWords(g, d.link != "")
	if d.show == showEnds || moves > maxSteps {
		before := d.panel(g.Step(0))
		before.Label, result.Label = "Before", fmt.Sprintf("After %s", counted(moves, "move"))
		return []panel{before, result}
	}

	var panels []panel
	for n := range moves {
		before, move := g.Step(n), g.Step(n+1).Move
		p := d.panel(before)
		p.Label, p.Text = "Move "+strconv.Itoa(n+1), moveInWords(before.Board, move)
		if moves == 1 {
			p.Label = "The move"
		}
		p.markMove(move)
		p.Alternative += " " + attemptInWords(move)
		panels = append(panels, p)
	}
	return append(panels, result)
}

func (d diagram) panel(step game.Step) panel {
	board := step.Board
	p := panel{Alternative: boardInWords(board)}
	if d.scored {
		p.Score = strconv.Itoa(step.Score)
	}
	if d.opening.RowsLeft() > 0 {
		p.Stock = &stock{Rows: board.RowsLeft()}
	}
	for i := range board.Width() {
		var c column
		for row, held := range board.Column(i) {
			c.Cards = append(c.Cards, face(held, row < board.FaceDown(i)))
		}
		p.Columns = append(p.Columns, c)
	}
	for _, cleared := range step.Outcome.Cleared {
		p.Cleared = append(p.Cleared, game.NewCard(game.King, cleared.Suit))
	}
	return p
}

func face(c game.Card, down bool) string {
	switch {
	case down:
		return ""
	case c == game.Unknown:
		return "?"
	}
	return c.String()
}

// markMove rings the cards that move, and routes an arrow to where they go.
func (p *panel) markMove(move game.Move) {
	if move == game.DealRow {
		if p.Stock != nil {
			p.Stock.Marked = true
		}
		return
	}
	from := &p.Columns[move.From]
	staying := max(0, len(from.Cards)-move.Count)
	from.Cards, from.Marked = from.Cards[:staying], from.Cards[staying:]
	if move.From == move.To {
		return
	}
	left, right := min(move.From, move.To), max(move.From, move.To)
	for i := left + 1; i < right; i++ {
		p.Columns[i].Route = "across"
	}
	p.Columns[left].Route, p.Columns[right].Route = "left", "right"
	p.Columns[move.To].Route += " head"
}
