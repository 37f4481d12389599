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
	maker  *PuzzleMaker
	id     Exercise  // zero on any other table
	answer hint.Plan // the short one that came with the table, if any did

	tried   string // the moves of the decision; empty until it is made
	stuck   bool   // it can no longer be made
	verdict message.Message
	solved  bool
}

func (e *exercises) gameOpened() {
	*e = exercises{common: e.common, maker: e.maker, id: ParseExercise(e.table.Lesson())}
	if e.id.Kind == "" {
		return
	}
	opening := e.table.Game().Opening()
	line, _ := game.ParseMoves(e.table.About().Promise)
	e.answer = hint.Plan{From: opening.View().Board(), Moves: hint.UntilProgress(opening, line)}
	e.out.Say(e.line().Text)
	if e.id.Kind == Made {
		e.maker.Prepare(opening.Rules())
	}
}

// onAnswer reports whether the table is on the way of the answer, so that hints are to keep to it.
func (e *exercises) onAnswer() bool {
	_, on := e.answer.Rest(e.table.Game().Board().View())
	return on
}

func (e *exercises) changed() {
	if e.id.Kind == "" {
		return
	}
	e.stuck = false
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
	e.workers.ask(adviceLane, Question{Topic: Try, Opening: g.Opening(), Moves: moves, Kept: e.answer}, e.judged, func() {
		e.verdict = e.workers.failure()
		e.out.Say(e.verdict)
	})
}

// gotStuck is a miss, unless the decision had been made.
func (e *exercises) gotStuck() {
	if e.id.Kind != "" && e.tried == "" && !e.stuck {
		e.stuck = true
		e.rate(false)
	}
}

func (e *exercises) rate(solved bool) { e.maker.rate(e.table.Game().Opening().Rules(), e.id, solved) }

func (e *exercises) judged(a Answer) {
	opening := e.table.Game().Opening()
	chance, best := a.Chance.Percent(), a.Best.Percent()
	leaves, missed := message.New("coach.chance", "chance", chance), message.New("puzzle.missed", "chance", chance, "best", best)
	if !opening.Rules().HidesCards() {
		leaves, missed = message.Message{}, message.New("puzzle.not-best")
	}
	e.solved = a.Yes
	helped := e.table.About().Hints > 0
	e.rate(e.solved && !helped)
	switch {
	case !e.solved:
		e.verdict = missed
	case helped:
		e.verdict = message.Join(message.New("puzzle.shown"), leaves)
	default:
		e.verdict = message.Join(message.New("puzzle.solved"), leaves)
		if e.id.Kind == Puzzle || e.id.Kind == Mistake { // a second try is to be met again, among the puzzles
			e.library.SetNote(e.id.Note(), protocol.On)
		}
	}
	e.out.Say(e.verdict)
}

func (e *exercises) line() view.Line {
	answer := view.Button(protocol.ShowAnswer, message.New("offer.show-answer"))
	again := view.Button(protocol.WayBack, message.New("offer.try-again"))
	wayOn := []view.Offer{view.Button(protocol.NextPuzzle, message.New("offer.next-puzzle")), view.LeaveOffer()}
	if e.id.Kind == Retry {
		wayOn[0] = view.Button(protocol.BackToReview, message.New("offer.back-to-review"))
	}
	switch {
	case e.id.Kind == "":
		return view.Line{}
	case e.stuck:
		return view.NewLine(message.New("coach.stuck"), again, answer, wayOn[0])
	case e.tried == "":
		return view.NewLine(message.New("puzzle.task"), answer, wayOn[0])
	case e.verdict.Empty():
		return view.NewLine(message.New("hint.thinking"))
	case e.solved:
		return view.NewLine(e.verdict, wayOn...)
	}
	return view.NewLine(e.verdict, again, answer, wayOn[0])
}
