package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// costliest is how many decisions are singled out.
const costliest = 3

// A reviewScreen shows the analyst's work beside the study board. That work goes on after the board is closed.
type reviewScreen struct {
	*common

	try    library.Try    // the game, as it was when the review began
	opened int            // the board's count of changes when it opened, until the grades have come
	retry  coach.Exercise // the one to come back from, once every game has been read
}

func (s *reviewScreen) isOpen() bool { return s.table.Study.IsOpen() }

// change takes the graph's slider.
func (s *reviewScreen) change(e protocol.Changed) {
	if s.isOpen() {
		decision, _ := strconv.Atoi(e.Value)
		s.coach.Study.Slide(decision)
	}
}

func (s *reviewScreen) act(e protocol.Acted) {
	switch {
	case e.Action == protocol.Analyse:
		s.open()
	case e.Action == protocol.BackToReview:
		s.comeBack()
	case s.isOpen():
		s.actOnBoard(e)
	}
}

func (s *reviewScreen) actOnBoard(e protocol.Acted) {
	study := s.coach.Study
	switch e.Action {
	case protocol.StopAnalysis:
		s.coach.Analyst.Stop()
		s.out.Say(s.progress())
	case protocol.GoOnAnalysing:
		s.coach.Analyst.Resume()
	case protocol.PickDecision:
		s.goTo(e.Number())
	case protocol.BackToGame:
		s.goTo(min(study.Place().Fork, study.Place().Decision))
	case protocol.PickPlan:
		study.Pick(e.Number())
	case protocol.ShowBetter:
		study.PickBetter()
	case protocol.WatchCoach, protocol.WatchAnyway:
		study.Watch(e.Action == protocol.WatchAnyway)
		s.out.Emit(protocol.ShowCaption())
	case protocol.TryAgain:
		s.tryAgain()
	}
}

func (s *reviewScreen) goTo(decision int) {
	s.coach.Study.GoTo(decision)
	s.out.Say(s.caption())
	s.out.Emit(protocol.ShowCaption())
}

// visit reviews a saved game.
func (s *reviewScreen) visit(t *library.Try) {
	opened := s.opener.Visits.Borrow(t)
	if opened {
		s.open()
	}
}

// open reviews the game in hand.
func (s *reviewScreen) open() {
	s.dialogs.Close()
	switch {
	case s.isOpen():
	case s.table.Game().Played() == 0:
		s.notices.Tell(message.New("review.no-moves"))
	default:
		s.begin()
		start := len(s.coach.Analyst.Ends)
		if s.table.Game().Board().Won() {
			start = 0
		}
		s.coach.Study.GoTo(start)
		s.opened = s.table.Study.Changes()
		s.out.Say(s.progress())
		s.showCostliest()
	}
}

// study puts the end of one of the game's lines on the study board.
func (s *reviewScreen) study(line []game.Move) {
	if !s.isOpen() {
		s.begin()
	}
	s.coach.Study.Show(line, len(line))
}

// begin pays for the review, and takes it up from as far as it has come.
func (s *reviewScreen) begin() {
	now, analyst := s.table.Record(), s.coach.Analyst
	if !now.Won() {
		s.table.Saver.CountHint()
	}
	s.out.Emit(protocol.FocusGraph())
	if now.ID == s.try.ID && now.Line == s.try.Line && now.Played == s.try.Played {
		analyst.Resume()
		s.save()
		return
	}
	reviews := s.library.Variations.Lines(&now)
	if now.ID == s.try.ID {
		reviews = append(reviews, library.Line{Review: analyst.Text(analyst.Game.Moves())})
	}
	g, _ := now.Replay() // it is on the table
	s.try = now
	analyst.Start(g, furthest(reviews, g.Moves()))
	s.save()
}

// furthest returns the review, of some lines', that holds for the most of a game's moves.
func furthest(lines []library.Line, moves []game.Move) (review string) {
	most := -1
	for _, line := range lines {
		if graded := len(coach.ReadAnalysis(line.Review, moves).Decisions); line.Review != "" && graded > most {
			review, most = line.Review, graded
		}
	}
	return review
}

func (s *reviewScreen) learnt() {
	s.save()
	if !s.isOpen() {
		return
	}
	s.coach.Study.Refresh()
	if !s.coach.Analyst.Running() {
		s.out.Say(s.progress(), s.summary())
	}
	s.showCostliest()
}

// showCostliest goes to that decision once all are graded, unless the player has begun to look round.
func (s *reviewScreen) showCostliest() {
	a, hands := s.coach.Analyst, s.table.Hands.Gesture()
	if !a.Graded() {
		return
	}
	untouched := s.opened == s.table.Study.Changes() && !s.coach.Study.Stepping() && !hands.Held.Any() && !hands.Pressing
	s.opened = 0
	if worst := hint.Costliest(a.Decisions, 1); untouched && len(worst) > 0 {
		s.goTo(s.indexOf(worst[0]))
	}
}

// save stores the review with its game, once every decision is graded. A win keeps only that of all its moves.
func (s *reviewScreen) save() {
	a := s.coach.Analyst
	if !a.Graded() || len(a.Decisions) == 0 || s.try.Won() && !a.Game.Board().Won() {
		return
	}
	if whole := coach.ReadAnalysis(s.try.Review, a.Game.Line()); len(whole.Decisions) > len(a.Decisions) {
		return // it goes on through moves that are undone
	}
	text := a.Text(a.Game.Moves())
	update := func(try *library.Try) { try.Review, try.ChanceLost = text, int(hint.Summarize(a.Decisions).Loss) }
	if about := s.table.About(); about.ID != s.try.ID {
		s.library.Update(s.try, update)
	} else if about.Review != text {
		s.table.Saver.Update(update)
	}
}

func (s *reviewScreen) indexOf(d hint.Decision) (index int) {
	for s.coach.Analyst.Ends[index] < d.Last {
		index++
	}
	return index
}

func (s *reviewScreen) tryAgain() {
	d, graded := s.decision()
	if !graded {
		return
	}
	id, v := coach.ExerciseOf(coach.Retry, &s.try, d.First), s.coach.Analyst.Game.Step(d.First-1).Board.View()
	s.opener.Visits.TryAgain(id.Try(v.Rules(), coach.PracticePosition(v), d.Coach))
}

func (s *reviewScreen) comeBack() { s.retry = coach.ParseExercise(s.table.Lesson()) }

// waitsForStore reports whether the player has asked to come back from a second try.
func (s *reviewScreen) waitsForStore() bool { return s.retry.Kind == coach.Retry }

// proceed puts the reviewed game on the table again, under its review.
func (s *reviewScreen) proceed() {
	if !s.waitsForStore() || !s.library.Store.Complete() {
		return
	}
	id := s.retry
	s.retry = coach.Exercise{}
	switch tries := s.library.Tries(id.IsFrom); {
	case len(tries) > 0:
		s.opener.Visits.ComeBack(*tries[0])
	case id.IsFrom(&s.try):
		s.opener.Visits.ComeBack(s.try)
	default:
		s.opener.LeavePractice() // it has been deleted
		return
	}
	s.out.Hush()
	s.open()
}
