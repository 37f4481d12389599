package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// fillBoard fills in all that follows the position on the study board.
func (s *reviewScreen) fillBoard(panel *view.Panel) {
	study := s.coach.Study
	fillGraph(s.coach.Analyst, study.Course(), study.Place().Decision, panel)
	title, text := s.captionParts()
	panel.Say(protocol.DecisionTitle, title)
	panel.Say(protocol.DecisionText, text)
	panel.Say(protocol.DecisionSaid, s.caption())
	if d, graded := s.decision(); graded && !study.Stepping() {
		panel.Set(protocol.DecisionGrade, d.Grade.String())
	}
	for _, offer := range s.offers() {
		panel.Add(protocol.StudyOffers, view.Row(offer.Action.String()).With(protocol.OfferLabel, panel.Text(offer.Label)))
	}
	plans, picked := study.Plans()
	panel.Flag(protocol.AnyDecisions, len(s.coach.Analyst.Decisions) > 0)
	panel.Flag(protocol.AnyPlans, len(plans) > 0)
	for i, plan := range plans {
		account := hint.Explain(plan.From.View(), plan.Moves)
		title, chance := strconv.Itoa(i+1), ""
		if percent := plan.Chance.Percent(); s.shows(plan.Chance) {
			title, chance = panel.Text(message.New("format.percent", "n", percent)), strconv.Itoa(percent)
		}
		panel.Add(protocol.Plans, view.Row(strconv.Itoa(i)).With(protocol.PlanChance, chance).With(protocol.PlanPicked, view.ARIA(i == picked)).
			With(protocol.RowTitle, title).
			With(protocol.RowText, panel.Text(message.Join(coach.DescribeGoal(&account), coach.DescribeIdea(&account)))))
	}
}

// decision returns the game's decision that the board is at, if it is at one that has been graded.
func (s *reviewScreen) decision() (d hint.Decision, graded bool) {
	place, all := s.coach.Study.Place(), s.coach.Analyst.Decisions
	if !place.OnGame || place.Decision >= len(all) {
		return d, false
	}
	return all[place.Decision], true
}

func (s *reviewScreen) caption() message.Message {
	title, text := s.captionParts()
	return message.New("review.caption", "title", title, "text", text)
}

// captionParts says what is on the board.
func (s *reviewScreen) captionParts() (title, text message.Message) {
	study, shown := s.coach.Study, s.table.Shown()
	d, graded := s.decision()
	_, watching := study.Watching()
	switch place := study.Place(); {
	case study.Stepping():
		return message.New("review.coachs-plan"), study.NextStep()
	case watching:
		return message.New("study.coachs-game", "move", shown.Played(), "moves", shown.Played()+shown.Undone()), study.Standing()
	case !place.OnGame:
		return message.New("study.variation", "moves", shown.Played()), study.Standing()
	case graded:
		return titleOf(d), s.accountOf(d)
	case place.Decision < len(s.coach.Analyst.Ends):
		return message.New("review.ungraded"), study.Standing()
	}
	return message.New("review.end", "moves", shown.Played()), study.Standing()
}

// offers are the things to do from the position.
func (s *reviewScreen) offers() (offers []view.Offer) {
	study, shown := s.coach.Study, s.table.Shown()
	buttons, watching := study.Watching()
	if watching {
		offers = buttons
	}
	if d, graded := s.decision(); graded && d.Grade != hint.Good && !study.Stepping() {
		if len(d.Coach) > 0 {
			offers = append(offers, view.Button(protocol.ShowBetter, message.New("study.better")))
		}
		offers = append(offers, view.Button(protocol.TryAgain, message.New("offer.try-again")))
	}
	if !study.Place().OnGame || study.Stepping() {
		offers = append(offers, view.Button(protocol.BackToGame, message.New("study.back")))
	}
	if !study.Place().OnGame && !study.Stepping() && !watching && !s.try.Won() && !shown.Board().Won() {
		offers = append(offers, view.Button(protocol.TakeOver, message.New("study.play-on")))
	}
	return offers
}
