package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// canvasFor returns the picture's own measure, which the style sheet scales to the screen.
func canvasFor(b game.Board) geometry.Layout {
	return geometry.Layout{Columns: b.Width(), Width: 1000, Height: 640, CardWidth: 94, CardHeight: 131}
}

// A picture is the table of one decision, with the player's moves or the coach's drawn on it.
type picture struct {
	index  int // one past the last decision is the table that the game came to
	better bool
	board  game.Board
	plan   *hint.Explanation
	words  message.Message // what the plan achieves
	from   int             // the first step that is drawn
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
	played := hint.Explain(p.board.View(), a.Game.Moves()[before:a.Ends[index]])
	p.plan = &played
	p.better = better && faulty(a, index) && len(a.Decisions[index].Coach) > 0
	if p.better {
		coachs := hint.Explain(p.board.View(), a.Decisions[index].Coach)
		p.plan, p.words = &coachs, message.Join(coach.Contrast(p.board, &played, &coachs), coach.DescribeWhyDeal(p.board, &coachs))
		if same := sharedSteps(&played, &coachs); same >= coach.DrawnSteps { // or its first picture would be the player's again
			p.from, p.words = same, message.Join(p.words, message.New("review.same-start", "steps", same))
		}
	}
	p.words = message.Join(coach.DescribeGoal(p.plan), coach.DescribeIdea(p.plan), p.words)
	return p
}

// sharedSteps counts the steps, short of its last, with which the coach's line begins as the player's did.
func sharedSteps(played, coachs *hint.Explanation) (same int) {
	for same < min(len(played.Steps), len(coachs.Steps)-1) && played.Steps[same].Net == coachs.Steps[same].Net {
		same++
	}
	return same
}

// turnPage goes on to the next steps of a long line, or back to its first.
func (p *picture) turnPage() {
	p.from += coach.DrawnSteps
	if p.plan == nil || p.from >= len(p.plan.Steps) {
		p.from = 0
	}
}

// steps gives the arrows by ear.
func (p *picture) steps() message.Message {
	if p.plan == nil {
		return message.Message{}
	}
	return coach.DescribeSteps(p.board, p.plan, p.from, p.from+coach.DrawnSteps)
}

func faulty(a *coach.Analyst, index int) bool {
	return index < len(a.Decisions) && a.Decisions[index].Grade != hint.Good
}

func (p *picture) fill(panel *view.Panel) {
	seen, canvas := p.board.View().Board(), canvasFor(p.board)
	if p.plan != nil && len(p.plan.Steps) > coach.DrawnSteps {
		seen = coach.BoardAfter(p.board, p.plan, p.from)
		panel.Say(protocol.PicturePage, message.New("review.steps", "more", p.from+coach.DrawnSteps < len(p.plan.Steps)))
	}
	panel.Say(protocol.PictureName, message.Join(table.SpeakTable(seen), p.steps()))
	panel.Say(protocol.PictureStock, message.New("table.stock", "rows", p.board.RowsLeft()))
	for column := range seen.Width() {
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
	sketch := view.Sketch{Layout: canvas, Board: seen, Plan: coach.Drawing(seen, p.plan, p.from), Radius: canvas.Width / 38}
	sketch.Fill(panel, protocol.PictureSketch)
}
