// Package review is the screen that goes through a game, decision by decision.
package review

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/coach/exercise"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// Costliest is how many decisions are singled out.
const Costliest = 3

// A Screen shows the analyst's work. That goes on while the screen is shut, so a mistake can be tried again at once.
type Screen struct {
	screen.Parts
	Analyst *coach.Analyst
	Games   *games.Games

	try     library.Try // the game, as it was when the review began
	picked  bool        // the player has chosen what the picture shows
	picture picture
	retry   exercise.ID // the one to come back from, once every game has been read
}

func (s *Screen) isOpen() bool { return s.Dialogs.Is(protocol.ReviewDialog) }

// Handle takes the screen's buttons and its graph.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Changed:
		if e.Control == protocol.GraphPosition && s.isOpen() {
			index, _ := strconv.Atoi(e.Value)
			s.pick(index, false)
		}
	case protocol.Acted:
		switch {
		case e.Action == protocol.Analyse:
			s.open()
		case e.Action == protocol.BackToReview:
			s.comeBack()
		default:
			return s.isOpen() && s.act(e)
		}
		return true
	}
	return false
}

func (s *Screen) act(e protocol.Acted) bool {
	switch e.Action {
	case protocol.StopAnalysis:
		s.Analyst.Stop()
		s.Out.Say(s.progress())
	case protocol.GoOnAnalysing:
		s.Analyst.Resume()
	case protocol.StepDecision:
		s.pick(s.picture.index+e.Number(), false)
		s.Out.Say(s.caption())
	case protocol.PickDecision, protocol.ShowBetter:
		s.pick(e.Number(), e.Action == protocol.ShowBetter)
		s.Out.Say(s.caption(), s.picture.steps())
		s.Out.Emit(protocol.ShowPicture())
	case protocol.ToggleBetter:
		s.pick(s.picture.index, !s.picture.better)
		s.Out.Say(s.caption(), s.picture.steps())
	case protocol.MoreSteps:
		s.picked = true
		s.picture.turnPage()
		s.Out.Say(s.picture.steps())
	case protocol.TryAgain:
		s.tryAgain(e.Number())
	default:
		return false
	}
	return true
}

// open reviews the game in hand.
func (s *Screen) open() {
	s.Dialogs.Open(protocol.ReviewDialog)
	now := s.Table.Record()
	if now.Played > 0 && !now.Won() {
		s.Table.CountHint()
	}
	if now.ID == s.try.ID && now.Line == s.try.Line && now.Played == s.try.Played {
		s.Analyst.Resume()
		s.keep()
	} else {
		s.begin(now)
	}
	s.Out.Say(s.progress())
}

func (s *Screen) begin(try library.Try) {
	kept := try.Review
	if try.ID == s.try.ID && kept == "" {
		kept = s.Analyst.Text(s.Analyst.Game.Moves())
	}
	g, _ := try.Replay() // it is on the table
	s.try, s.picked = try, false
	s.Analyst.Start(g, kept, s.learnt)
	s.keep()
	s.repaint()
}

func (s *Screen) learnt() {
	s.keep()
	s.repaint()
	if s.isOpen() && !s.Analyst.Running() {
		s.Out.Say(s.progress(), s.summary())
	}
}

// keep stores the review with its game, once every decision is graded. A win keeps only that of all its moves.
func (s *Screen) keep() {
	a := s.Analyst
	if !a.Graded() || len(a.Decisions) == 0 || s.try.Won() && !a.Game.Board().Won() {
		return
	}
	text := a.Text(a.Game.Moves())
	amend := func(try *library.Try) { try.Review, try.ChanceLost = text, int(hint.Summarize(a.Decisions).Loss) }
	if about := s.Table.About(); about.ID != s.try.ID {
		s.Library.Update(s.try, amend)
	} else if about.Review != text {
		s.Table.Amend(amend)
	}
}

// repaint shows the costliest decision until the player picks one.
func (s *Screen) repaint() {
	index, better := s.picture.index, s.picture.better
	if !s.picked {
		index, better = 0, false
		if worst := hint.Costliest(s.Analyst.Decisions, 1); len(worst) > 0 && s.Analyst.Graded() {
			index = s.indexOf(worst[0])
		}
	}
	from := s.picture.from
	if s.picture = pictureOf(s.Analyst, index, better); s.picked {
		s.picture.from = from
	}
}

func (s *Screen) pick(index int, better bool) {
	s.picked, s.picture = true, pictureOf(s.Analyst, min(max(index, 0), len(s.Analyst.Ends)), better)
}

func (s *Screen) indexOf(d hint.Decision) (index int) {
	for s.Analyst.Ends[index] < d.Last {
		index++
	}
	return index
}

func (s *Screen) tryAgain(index int) {
	if index < 0 || index >= len(s.Analyst.Decisions) {
		return
	}
	s.pick(index, false)
	first := s.Analyst.Decisions[index].First
	id := exercise.Of(exercise.Retry, &s.try, first)
	s.Games.Open(id.Try(exercise.Table(s.Analyst.Game.Step(first - 1).Board.View())))
}

func (s *Screen) comeBack() { s.retry = exercise.Parse(s.Table.Lesson()) }

// Waiting reports whether the player has asked to come back from a second try.
func (s *Screen) Waiting() bool { return s.retry.Kind == exercise.Retry }

// Continue puts the reviewed game on the table again, under its review.
func (s *Screen) Continue() {
	if !s.Library.Store.Complete() {
		return
	}
	id := s.retry
	s.retry = exercise.ID{}
	switch tries := s.Library.Tries(id.IsFrom); {
	case len(tries) > 0:
		s.Games.Open(*tries[0])
	case id.IsFrom(&s.try):
		s.Games.Open(s.try)
	default:
		s.Games.Handle(protocol.Acted{Action: protocol.Leave}) // it has been deleted
		return
	}
	s.Out.Hush()
	s.open()
}
