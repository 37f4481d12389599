package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// exercises judges the first decision on the table of a puzzle or a second try.
type exercises struct {
	*common
	id Exercise // zero on any other table

	tried   string // the moves of the decision; empty until it is made
	verdict message.Message
	solved  bool
}

func (e *exercises) gameOpened() {
	*e = exercises{common: e.common, id: ParseExercise(e.table.Lesson())}
	if e.id.Kind != "" {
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
	e.workers.ask(adviceLane, Question{Topic: Try, Opening: g.Opening(), Moves: moves}, e.judged, func() {
		e.verdict = message.New("coach.failed")
		e.out.Say(e.verdict)
	})
}

func (e *exercises) judged(a Answer) {
	chance, best := a.Chance.Percent(), a.Best.Percent()
	leaves, missed := message.New("coach.chance", "chance", chance), message.New("puzzle.missed", "chance", chance, "best", best)
	if !ShowsChances(e.table.Game().Opening()) {
		leaves, missed = message.Message{}, message.New("puzzle.not-best")
	}
	e.solved = a.Yes
	switch {
	case !e.solved:
		e.verdict = missed
	case e.table.About().Hints > 0:
		e.verdict = message.Join(message.New("puzzle.shown"), leaves)
	default:
		e.verdict = message.Join(message.New("puzzle.solved"), leaves)
		if e.id.Kind != Retry { // which is to be met again, among the puzzles
			e.library.SetNote(e.id.Note(), protocol.On)
		}
	}
	e.out.Say(e.verdict)
}

func (e *exercises) line() view.Line {
	answer := view.Button(protocol.ShowAnswer, message.New("offer.show-answer"))
	wayOn := []view.Offer{view.Button(protocol.NextPuzzle, message.New("offer.next-puzzle")), view.LeaveOffer()}
	if e.id.Kind == Retry {
		wayOn[0] = view.Button(protocol.BackToReview, message.New("offer.back-to-review"))
	}
	switch {
	case e.id.Kind == "":
		return view.Line{}
	case e.tried == "":
		return view.NewLine(message.New("puzzle.task"), answer, wayOn[0])
	case e.verdict.Empty():
		return view.NewLine(message.New("hint.thinking"))
	case e.solved:
		return view.NewLine(e.verdict, wayOn...)
	}
	return view.NewLine(e.verdict, view.Button(protocol.WayBack, message.New("offer.try-again")), answer, wayOn[0])
}
