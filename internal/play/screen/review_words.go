package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// fill shows as much of the review as there is.
func (s *reviewScreen) fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	a, state := s.coach.Analyst, "stopped"
	if a.Done() {
		state = "done"
	} else if a.Running() {
		state = "running"
	}
	panel.Set(protocol.AnalysisState, state)
	panel.Flag(protocol.AnalysisRunning, state == "running")
	panel.Flag(protocol.AnalysisStopped, state == "stopped")
	panel.Say(protocol.AnalysisTitle, opener.Title(&s.try))
	panel.Say(protocol.AnalysisProgress, s.progress())
	if len(a.Ends) == 0 {
		return
	}
	panel.Say(protocol.AnalysisSummary, s.summary())
	fillGraph(a, s.picture.index, panel)
	s.picture.fill(panel)
	s.fillCaption(panel)
	s.fillLists(panel)
}

func (s *reviewScreen) fillCaption(panel *view.Panel) {
	title, text := s.captionParts()
	panel.Say(protocol.DecisionTitle, title)
	panel.Say(protocol.DecisionText, text)
	panel.Say(protocol.DecisionSaid, s.caption())
	index := s.picture.index
	if index < len(s.coach.Analyst.Decisions) && !s.picture.better {
		panel.Set(protocol.DecisionGrade, s.coach.Analyst.Decisions[index].Grade.String())
	}
	if faulty(s.coach.Analyst, index) {
		panel.Count(protocol.DecisionFaulty, index)
		panel.Set(protocol.DecisionBetter, view.ARIA(s.picture.better))
	}
}

func (s *reviewScreen) fillLists(panel *view.Panel) {
	decisions := s.coach.Analyst.Decisions
	row := func(index int, text message.Message) view.Fields {
		return view.Row(strconv.Itoa(index)).With(protocol.RowTitle, panel.Text(titleOf(decisions[index]))).With(protocol.RowText, panel.Text(text))
	}
	worst := hint.Costliest(decisions, costliest)
	panel.Flag(protocol.AnyMistakes, len(worst) > 0)
	for _, d := range worst {
		panel.Add(protocol.Mistakes, row(s.indexOf(d), s.choiceOf(d)).With(protocol.RowGrade, d.Grade.String()).With(protocol.RowMove, strconv.Itoa(d.First)))
	}
	for i, d := range decisions {
		panel.Add(protocol.Decisions, row(i, message.Join(s.choiceOf(d), s.sequelOf(d))))
	}
}

// progress says how far the review has got or, once it is done, how the decisions were graded.
func (s *reviewScreen) progress() message.Message {
	a := s.coach.Analyst
	switch grades := hint.Summarize(a.Decisions).Grades; {
	case len(a.Ends) == 0:
		return message.New("review.no-moves")
	case a.Failed():
		return message.New("coach.failed")
	case !a.Graded():
		return message.New("review.progress", "done", len(a.Decisions), "all", len(a.Ends))
	case grades[hint.Good] == len(a.Decisions):
		return message.New("review.faultless", "good", len(a.Decisions))
	default:
		return message.New("review.grades", "good", grades[hint.Good], "inaccuracies", grades[hint.Inaccuracy],
			"mistakes", grades[hint.Mistake], "blunders", grades[hint.Blunder])
	}
}

// summary sets luck beside play. The points are worked out from the rounded chances, so that they add up.
func (s *reviewScreen) summary() (words message.Message) {
	if a := s.coach.Analyst; a.Graded() && s.showsChances() {
		sum := hint.Summarize(a.Decisions)
		start, end, loss := sum.Start.Percent(), sum.End.Percent(), int(sum.Loss+5)/10
		words = message.New("review.course", "start", start, "end", end)
		if luck := end - start + loss; luck < 0 {
			words = message.Join(words, message.New("review.bad-luck", "luck", -luck, "loss", loss))
		} else {
			words = message.Join(words, message.New("review.good-luck", "luck", luck, "loss", loss))
		}
	}
	if outcome := s.coach.Analyst.Coach; outcome != coach.NotPlayed {
		return message.Join(words, message.New("review.coach", "wins", outcome == coach.CoachWins))
	}
	if s.coach.Analyst.Graded() && s.coach.Analyst.Running() {
		return message.Join(words, message.New("review.coach-playing"))
	}
	return words
}

func (s *reviewScreen) caption() message.Message {
	title, text := s.captionParts()
	return message.New("review.caption", "title", title, "text", text)
}

// captionParts says what the picture shows.
func (s *reviewScreen) captionParts() (title, text message.Message) {
	a, p := s.coach.Analyst, &s.picture
	switch {
	case p.index == len(a.Ends):
		return message.New("review.end", "moves", a.Game.Played()), text
	case p.index >= len(a.Decisions):
		return message.New("review.ungraded"), p.words
	}
	d := a.Decisions[p.index]
	if p.better && !s.showsChances() {
		return message.New("review.coachs-plan"), p.words
	}
	if p.better {
		return message.New("review.better", "number", d.First, "best", d.Best.Percent()), p.words
	}
	return titleOf(d), message.Join(p.words, s.choiceOf(d), s.luckOf(d))
}

func titleOf(d hint.Decision) message.Message {
	return message.New("review.decision", "one", d.First == d.Last, "first", d.First, "last", d.Last, "grade", d.Grade.String())
}

func (s *reviewScreen) showsChances() bool { return coach.ShowsChances(s.coach.Analyst.Game.Opening()) }

func (s *reviewScreen) choiceOf(d hint.Decision) message.Message {
	if !s.showsChances() {
		return message.Message{}
	}
	best, played := d.Best.Percent(), d.Played.Percent()
	if best == played {
		return message.New("review.kept", "played", played)
	}
	return message.New("review.fell", "best", best, "played", played)
}

// luckOf says what new cards did to the chance, if any came.
func (s *reviewScreen) luckOf(d hint.Decision) message.Message {
	g, next := s.coach.Analyst.Game, (d.Played + d.Luck).Percent()
	if !s.showsChances() || next == d.Played.Percent() || g.Step(d.Last).Board.Hidden() == g.Step(d.First-1).Board.Hidden() {
		return message.Message{}
	}
	return message.New("review.luck", "next", next)
}

// sequelOf is what the graph shows after a decision: its marks and its slope.
func (s *reviewScreen) sequelOf(d hint.Decision) (words message.Message) {
	step := s.coach.Analyst.Game.Step(d.Last)
	if step.Move == game.DealRow {
		words = message.New("move.dealt")
	}
	return message.Join(words, table.SpeakRunsCleared(step), s.luckOf(d))
}
