package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/protocol"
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
	panel.Say(protocol.AnalysisSummary, s.summary())
	s.fillBoard(panel)
	s.fillLists(panel)
}

func (s *reviewScreen) fillLists(panel *view.Panel) {
	decisions := s.coach.Analyst.Decisions
	row := func(index int, text message.Message) view.Fields {
		return view.Row(strconv.Itoa(index)).With(protocol.RowTitle, panel.Text(titleOf(decisions[index]))).With(protocol.RowText, panel.Text(text))
	}
	worst := hint.Costliest(decisions, costliest)
	panel.Flag(protocol.AnyMistakes, len(worst) > 0)
	for _, d := range worst {
		panel.Add(protocol.Mistakes, row(s.indexOf(d), message.Join(s.whyOf(d), s.choiceOf(d))).With(protocol.RowGrade, d.Grade.String()).With(protocol.RowMove, strconv.Itoa(d.First)))
	}
	for i, d := range decisions {
		panel.Add(protocol.Decisions, row(i, s.accountOf(d)))
	}
}

// progress says how far the review has got or, once it is done, how the decisions were graded.
func (s *reviewScreen) progress() message.Message {
	a := s.coach.Analyst
	switch grades := hint.Summarize(a.Decisions).Grades; {
	case len(a.Ends) == 0:
		return message.New("review.no-moves")
	case a.Failed():
		return s.coach.Failure()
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
	a := s.coach.Analyst
	if sum := hint.Summarize(a.Decisions); a.Graded() && len(a.Ends) > 0 && s.shows(sum.Start, sum.End) {
		start, end, loss := sum.Start.Percent(), sum.End.Percent(), int(sum.Loss+5)/10
		words = message.New("review.course", "start", start, "end", end)
		switch luck := end - start + loss; {
		case !a.Game.Opening().Rules().HidesCards(): // it has no luck
		case luck < 0:
			words = message.Join(words, message.New("review.bad-luck", "luck", -luck, "loss", loss))
		default:
			words = message.Join(words, message.New("review.good-luck", "luck", luck, "loss", loss))
		}
	}
	if outcome := a.Coach; outcome != coach.NotPlayed {
		return message.Join(words, message.New("review.coach", "wins", outcome == coach.CoachWins))
	}
	if a.Graded() && a.Running() {
		return message.Join(words, message.New("review.coach-playing"))
	}
	return words
}

func titleOf(d hint.Decision) message.Message {
	return message.New("review.decision", "one", d.First == d.Last, "first", d.First, "last", d.Last, "grade", d.Grade.String())
}

func (s *reviewScreen) shows(chances ...hint.Chance) bool {
	return coach.MayTell(s.coach.Analyst.Game.Opening().Rules(), chances...)
}

// accountOf tells the whole of a decision: what the player did, what was wrong with it, its cost, and what came next.
func (s *reviewScreen) accountOf(d hint.Decision) message.Message {
	g := s.coach.Analyst.Game
	played := coach.DescribePlayed(g.Step(d.First-1).Board, g.Moves()[d.First-1:d.Last])
	why := coach.WhyCostly(g, d)
	if why.TellsDeal {
		played = message.Message{}
	}
	return message.Join(played, why.Words, s.choiceOf(d), s.luckOf(d))
}

func (s *reviewScreen) whyOf(d hint.Decision) message.Message {
	return coach.WhyCostly(s.coach.Analyst.Game, d).Words
}

func (s *reviewScreen) choiceOf(d hint.Decision) message.Message {
	if !s.shows(d.Best, d.Played) {
		return message.Message{}
	}
	best, played := d.Best.Percent(), d.Played.Percent()
	if best == played {
		return message.New("review.kept", "played", played)
	}
	return message.New("review.fell", "best", best, "played", played)
}

// luckOf accounts for any change of the chance between a decision and the next.
func (s *reviewScreen) luckOf(d hint.Decision) message.Message {
	g, next := s.coach.Analyst.Game, d.Played+d.Luck
	if !s.shows(next) || next.Percent() == d.Played.Percent() || g.Step(d.Last).Board.Won() {
		return message.Message{}
	}
	cause := "look"
	if step := g.Step(d.Last); step.Move == game.DealRow {
		cause = "row"
	} else if len(step.Outcome.Turned) > 0 {
		cause = "card"
	}
	return message.New("review.luck", "cause", cause, "next", next.Percent())
}
