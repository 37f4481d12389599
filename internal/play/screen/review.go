package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// costliest is how many decisions are singled out.
const costliest = 3

// A reviewScreen shows the analyst's work. That goes on while the screen is shut, so a mistake can be tried again at once.
type reviewScreen struct {
	*common

	try     library.Try // the game, as it was when the review began
	picked  bool        // the player has chosen what the picture shows
	picture picture
	retry   coach.Exercise // the one to come back from, once every game has been read
}

func (s *reviewScreen) isOpen() bool { return s.dialogs.Is(protocol.ReviewDialog) }

// change takes the graph's slider.
func (s *reviewScreen) change(e protocol.Changed) {
	if s.isOpen() {
		index, _ := strconv.Atoi(e.Value)
		s.pick(index, false)
	}
}

func (s *reviewScreen) act(e protocol.Acted) {
	switch {
	case e.Action == protocol.Analyse:
		s.open()
	case e.Action == protocol.BackToReview:
		s.comeBack()
	case s.isOpen():
		s.actInDialog(e)
	}
}

func (s *reviewScreen) actInDialog(e protocol.Acted) {
	switch e.Action {
	case protocol.StopAnalysis:
		s.coach.Analyst.Stop()
		s.out.Say(s.progress())
	case protocol.GoOnAnalysing:
		s.coach.Analyst.Resume()
	case protocol.StepDecision:
		s.pick(s.picture.index+e.Number(), false)
		s.out.Say(s.caption())
	case protocol.PickDecision, protocol.ShowBetter:
		s.pick(e.Number(), e.Action == protocol.ShowBetter)
		s.out.Say(s.caption(), s.picture.steps())
		s.out.Emit(protocol.ShowPicture())
	case protocol.ToggleBetter:
		s.pick(s.picture.index, !s.picture.better)
		s.out.Say(s.caption(), s.picture.steps())
	case protocol.MoreSteps:
		s.picked = true
		s.picture.turnPage()
		s.out.Say(s.picture.steps())
	case protocol.TryAgain:
		s.tryAgain(e.Number())
	}
}

// visit reviews a saved game.
func (s *reviewScreen) visit(t *library.Try) {
	opened := s.opener.Visit(t)
	if opened {
		s.open()
	}
}

// open reviews the game in hand.
func (s *reviewScreen) open() {
	s.dialogs.Open(protocol.ReviewDialog)
	now := s.table.Record()
	if now.Played > 0 && !now.Won() {
		s.table.CountHint()
	}
	if now.ID == s.try.ID && now.Line == s.try.Line && now.Played == s.try.Played {
		s.coach.Analyst.Resume()
		s.save()
	} else {
		s.begin(now)
	}
	s.out.Say(s.progress())
}

func (s *reviewScreen) begin(try library.Try) {
	kept := try.Review
	if try.ID == s.try.ID && kept == "" {
		kept = s.coach.Analyst.Text(s.coach.Analyst.Game.Moves())
	}
	g, _ := try.Replay() // it is on the table
	s.try, s.picked = try, false
	s.coach.Analyst.Start(g, kept)
	s.save()
	s.repaint()
}

func (s *reviewScreen) learnt() {
	s.save()
	s.repaint()
	if s.isOpen() && !s.coach.Analyst.Running() {
		s.out.Say(s.progress(), s.summary())
	}
}

// save stores the review with its game, once every decision is graded. A win keeps only that of all its moves.
func (s *reviewScreen) save() {
	a := s.coach.Analyst
	if !a.Graded() || len(a.Decisions) == 0 || s.try.Won() && !a.Game.Board().Won() {
		return
	}
	text := a.Text(a.Game.Moves())
	update := func(try *library.Try) { try.Review, try.ChanceLost = text, int(hint.Summarize(a.Decisions).Loss) }
	if about := s.table.About(); about.ID != s.try.ID {
		s.library.Update(s.try, update)
	} else if about.Review != text {
		s.table.Update(update)
	}
}

// repaint shows the costliest decision until the player picks one.
func (s *reviewScreen) repaint() {
	index, better := s.picture.index, s.picture.better
	if !s.picked {
		index, better = 0, false
		if worst := hint.Costliest(s.coach.Analyst.Decisions, 1); len(worst) > 0 && s.coach.Analyst.Graded() {
			index = s.indexOf(worst[0])
		}
	}
	from := s.picture.from
	s.picture = pictureOf(s.coach.Analyst, index, better)
	if s.picked {
		s.picture.from = from
	}
}

func (s *reviewScreen) pick(index int, better bool) {
	s.picked, s.picture = true, pictureOf(s.coach.Analyst, min(max(index, 0), len(s.coach.Analyst.Ends)), better)
}

func (s *reviewScreen) indexOf(d hint.Decision) (index int) {
	for s.coach.Analyst.Ends[index] < d.Last {
		index++
	}
	return index
}

func (s *reviewScreen) tryAgain(index int) {
	if index < 0 || index >= len(s.coach.Analyst.Decisions) {
		return
	}
	s.pick(index, false)
	first := s.coach.Analyst.Decisions[index].First
	id := coach.ExerciseOf(coach.Retry, &s.try, first)
	s.opener.Open(id.Try(s.try.Deal.Rules, coach.PracticePosition(s.coach.Analyst.Game.Step(first-1).Board.View())))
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
		s.opener.Open(*tries[0])
	case id.IsFrom(&s.try):
		s.opener.Open(s.try)
	default:
		s.opener.LeavePractice() // it has been deleted
		return
	}
	s.out.Hush()
	s.open()
}
