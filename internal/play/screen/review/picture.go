package review

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/coach/describe"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/speech"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/explain"
	"github.com/spinneret/spinneret/internal/solver/review"
)

// canvas is the picture's own measure, which the style sheet scales to the screen.
var canvas = geometry.Layout{Width: 1000, Height: 640, CardWidth: 94, CardHeight: 131}

// A picture is the table of one decision, with the player's moves or the coach's drawn on it.
type picture struct {
	index  int // one past the last decision is the table that the game came to
	better bool
	board  game.Board
	plan   *explain.Account
	words  message.Message // what the plan achieves
	steps  message.Message // its arrows, by ear
}

func pictureOf(a *coach.Analyst, index int, better bool) picture {
	before := 0
	if index > 0 {
		before = a.Ends[index-1]
	}
	p := picture{index: index, board: a.Game.Step(before).Board}
	if index == len(a.Ends) {
		return p
	}
	moves := a.Game.Moves()[before:a.Ends[index]]
	if p.better = better && faulty(a, index) && len(a.Decisions[index].Coach) > 0; p.better {
		moves = a.Decisions[index].Coach
	}
	account := explain.Line(p.board.View(), moves)
	p.plan, p.words = &account, message.Join(describe.Goal(&account), describe.Idea(&account))
	if p.steps = describe.Steps(p.board, &account, 0); p.better {
		p.words = message.Join(p.words, describe.WhyDeal(p.board, &account))
	}
	return p
}

func faulty(a *coach.Analyst, index int) bool {
	return index < len(a.Decisions) && a.Decisions[index].Grade != review.Good
}

func (p *picture) fill(panel *view.Panel) {
	panel.Say(protocol.PictureName, message.Join(speech.Table(p.board), p.steps))
	panel.Say(protocol.PictureStock, message.New("table.stock", "rows", p.board.RowsLeft()))
	seen := p.board.View().Board()
	for column := range game.Columns {
		cards, fan := seen.Column(column), canvas.FanOf(seen, column)
		for row, card := range cards {
			fields := view.Row("").With(protocol.PictureX, strconv.Itoa(int(canvas.Left(column)))).With(protocol.PictureY, strconv.Itoa(int(fan.Top(row))))
			if card != game.Unknown {
				fields = fields.With(protocol.PictureFace, card.String())
			}
			if card != game.Unknown && row < len(cards)-1 {
				fields = fields.With(protocol.PictureStrip, strconv.Itoa(int(fan.Up)))
			}
			panel.Add(protocol.PictureCards, fields)
		}
	}
	sketch := view.Sketch{Layout: canvas, Board: seen, Plan: p.plan, Steps: describe.Drawn}
	sketch.Fill(panel, protocol.PictureSketch)
}
