package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach/exercise"
	"github.com/spinneret/spinneret/internal/play/coach/worker"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// exercises judges the first decision on the table of a puzzle or a second try.
type exercises struct {
	*desk
	id exercise.ID // zero on any other table

	tried   string // the moves of the decision; empty until it is made
	verdict message.Message
	solved  bool
}

func (e *exercises) laid() {
	if *e = (exercises{desk: e.desk, id: exercise.Parse(e.table.Lesson())}); e.id.Kind != "" {
		e.out.Say(e.line().Text)
	}
}

func (e *exercises) changed() {
	if e.id.Kind == "" {
		return
	}
	g := e.table.Game()
	moves := hint.UntilProgress(g.Opening(), g.Moves())
	if tried := game.FormatMoves(moves); tried != e.tried {
		e.tried, e.verdict, e.solved = tried, message.Message{}, false
		if moves == nil {
			e.out.Say(e.line().Text)
		}
	}
	if moves == nil || !e.verdict.Empty() {
		return
	}
	e.workers.ask(adviceLane, worker.Question{Topic: worker.Try, Opening: g.Opening(), Moves: moves}, e.judged, func() {
		e.verdict = message.New("coach.failed")
		e.out.Say(e.verdict)
	})
}

func (e *exercises) judged(a worker.Answer) {
	chance, best := a.Chance.Percent(), a.Best.Percent()
	leaves := message.New("coach.chance", "chance", chance)
	switch e.solved = a.Yes; {
	case !e.solved:
		e.verdict = message.New("puzzle.missed", "chance", chance, "best", best)
	case e.table.About().Hints > 0:
		e.verdict = message.Join(message.New("puzzle.shown"), leaves)
	default:
		e.verdict = message.Join(message.New("puzzle.solved"), leaves)
		if e.id.Kind != exercise.Retry { // which is to be met again, among the puzzles
			e.library.SetNote(e.id.Note(), protocol.On)
		}
	}
	e.out.Say(e.verdict)
}

func (e *exercises) line() notice.Line {
	answer := notice.Button(protocol.ShowAnswer, message.New("offer.show-answer"))
	wayOn := []notice.Offer{notice.Button(protocol.NextPuzzle, message.New("offer.next-puzzle")), notice.Leave()}
	if e.id.Kind == exercise.Retry {
		wayOn[0] = notice.Button(protocol.BackToReview, message.New("offer.back-to-review"))
	}
	switch {
	case e.id.Kind == "":
		return notice.Line{}
	case e.tried == "":
		return notice.Say(message.New("puzzle.task"), answer, wayOn[0])
	case e.verdict.Empty():
		return notice.Say(message.New("hint.thinking"))
	case e.solved:
		return notice.Say(e.verdict, wayOn...)
	}
	return notice.Say(e.verdict, notice.Button(protocol.WayBack, message.New("offer.try-again")), answer, wayOn[0])
}
