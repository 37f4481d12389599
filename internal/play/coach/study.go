package coach

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// A Study is the coach's side of the study board: the plans for its position, and the one that is being stepped through.
type Study struct {
	*common
	analyst *Analyst
	watch   watch

	seen    int        // of the board's changes
	asked   game.Board // the position that the plans are for, as the player sees it
	plans   []hint.Plan
	known   bool
	failed  bool
	picked  hint.Plan
	wanted  bool                   // the best plan is to be picked when it comes
	chances map[string]hint.Chance // of the positions that have been weighed

	place Place
	next  *hint.Explanation // of the picked plan or the line, from the position on
}

// A Place is where the study board stands in the reviewed game.
type Place struct {
	Decision int  // counts from 0, along the line on the board
	Begins   bool // none of that decision's moves has been made
	OnGame   bool // the moves so far are the game's
	Fork     int  // the decision in which the line on the board leaves the game
	Why      Why  // of one of the game's decisions; its marks are for the table at its start
}

func (s *Study) board() game.Board { return s.table.Shown().Board().View().Board() }

// follow catches up with the study board.
func (s *Study) follow() {
	switch changes := s.table.Study.Changes(); {
	case !s.table.Study.IsOpen() && s.chances != nil:
		s.workers.end(studyLane)
		*s = Study{common: s.common, analyst: s.analyst}
	case !s.table.Study.IsOpen():
	case changes != s.seen:
		s.seen, s.wanted = changes, false
		s.Refresh()
	}
	s.followCoachsGame()
}

// Refresh works out what there is to show of the position, as after the analyst's news.
func (s *Study) Refresh() {
	if s.chances == nil {
		s.chances = map[string]hint.Chance{}
	}
	shown := s.table.Shown()
	ahead := shown.Line()[shown.Played():]
	if rest, onPlan := s.picked.Rest(shown.Board().View()); onPlan {
		ahead = rest.Moves
	} else {
		s.picked = hint.Plan{}
	}
	next := hint.Explain(shown.Board().View(), ahead)
	s.next, s.place = &next, s.locate()
	if !s.Stepping() && s.asked != s.board() {
		s.ask()
	}
}

func (s *Study) locate() (p Place) {
	shown, a := s.table.Shown(), s.analyst
	shared := library.Alike(a.Game.Moves(), shown.Line())
	ends := lineEnds(shown)
	p.Decision, p.Begins = slices.BinarySearch(ends, shown.Played())
	if p.Begins {
		p.Decision++
	}
	p.Begins = p.Begins || shown.Played() == 0
	p.OnGame = shown.Played() <= shared && !s.watch.on
	p.Fork, _ = slices.BinarySearch(a.Ends, shared+1)
	if p.OnGame { // the line may end in the middle of one of the game's decisions
		p.Decision, _ = slices.BinarySearch(a.Ends, shown.Played()+1)
		p.Begins = shown.Played() == startOf(a.Ends, p.Decision)
	}
	if p.OnGame && p.Decision < len(a.Decisions) {
		p.Why = WhyCostly(a.Game, a.Decisions[p.Decision])
	}
	return p
}

func (s *Study) ask() {
	s.workers.drop(studyLane)
	s.asked, s.plans, s.known, s.failed = game.Board{}, nil, false, false
	if s.watch.nextAt != 0 { // the position would be gone before its plans came
		return
	}
	s.asked = s.board()
	s.workers.ask(studyLane, Question{Topic: AskChoices, Opening: s.table.Shown().Board()}, s.learn, func() { s.failed = true })
}

func (s *Study) learn(answer Answer) {
	s.plans, s.known = answer.Plans, true
	chance, _ := s.Chance()
	s.chances[s.asked.String()] = chance
	if !s.place.OnGame && !s.Stepping() {
		s.out.Say(s.Standing())
	}
	if s.wanted {
		s.Pick(0)
	}
}

// Place returns where the board stands.
func (s *Study) Place() Place { return s.place }

// Plans returns the best plans that really differ, and the index of the one that is being stepped through, or -1.
func (s *Study) Plans() (plans []hint.Plan, picked int) {
	return s.plans, slices.IndexFunc(s.plans, func(p hint.Plan) bool { return p.From == s.picked.From && slices.Equal(p.Moves, s.picked.Moves) })
}

// Stepping reports whether a plan is being stepped through.
func (s *Study) Stepping() bool { return len(s.picked.Moves) > 0 }

// Chance returns the chance of winning from the position, once it is known.
func (s *Study) Chance() (chance hint.Chance, known bool) {
	switch {
	case s.board().Won():
		return hint.Sure, true
	case len(s.plans) > 0:
		return s.plans[0].Chance, true
	case s.known:
		return 0, true
	}
	chance, known = s.chances[s.board().String()]
	return chance, known
}

// Standing says how the position stands.
func (s *Study) Standing() message.Message {
	switch chance, known := s.Chance(); {
	case s.board().Won():
		return message.New("study.won")
	case s.known && len(s.plans) == 0:
		return message.New("study.no-plan")
	case !s.failed && !MayTell(s.board().Rules(), chance):
		return message.Message{}
	case known:
		return message.New("coach.chance", "chance", chance.Percent())
	case s.failed:
		return s.workers.failure()
	}
	return message.New("hint.thinking")
}

// Pick draws the first step of a listed plan. Picked again, it makes that step.
func (s *Study) Pick(index int) {
	switch _, picked := s.Plans(); {
	case index < 0 || index >= len(s.plans):
	case index == picked:
		s.step()
	default:
		s.pick(s.plans[index])
	}
}

// PickBetter picks the coach's answer to the game's decision that the board is at.
func (s *Study) PickBetter() {
	if !s.place.OnGame || s.place.Decision >= len(s.analyst.Decisions) {
		return
	}
	d := s.analyst.Decisions[s.place.Decision]
	from := s.analyst.Game.Step(d.First - 1).Board.View().Board()
	if moves := hint.UntilProgress(from, d.Coach); moves != nil { // a stored review may hold any moves
		s.pick(hint.Plan{From: from, Moves: moves})
	}
}

// pick goes back to the plan's table, which is the board's or one since the last progress.
func (s *Study) pick(plan hint.Plan) {
	s.hold()
	s.picked = hint.Plan{}
	shown := s.table.Shown()
	for n := shown.Played(); n >= 0; n-- {
		if shown.Step(n).Board.View().Board() == plan.From {
			s.table.Study.Seek(n)
			s.follow()
			s.picked = plan
			break
		}
	}
	s.Refresh()
	s.out.Say(s.NextStep())
}

// NextStep names the step of the picked plan that is drawn, and says what the plan is for.
func (s *Study) NextStep() message.Message {
	if !s.Stepping() {
		return message.Message{}
	}
	all := hint.Explain(s.picked.From.View(), s.picked.Moves)
	step := describeStep(s.board(), &s.next.Steps[0], max(len(all.Steps)-len(s.next.Steps), 0)+1)
	switch {
	case len(s.next.Steps) > 1:
		return message.Join(step, describeAim(s.next))
	case s.next.Goal == hint.Deals:
		return step
	}
	return message.Join(step, DescribeGoal(s.next))
}

// step makes the next move or carry of the picked plan, or else of the line.
func (s *Study) step() {
	if len(s.next.Steps) == 0 {
		s.notices.Tell(message.New("study.at-end"))
		return
	}
	s.table.Study.Try(s.next.Steps[0].Moves)
	s.follow()
	s.out.Say(s.NextStep())
}

func (s *Study) stepBack() {
	shown := s.table.Shown()
	ends := lineEnds(shown)
	decision, _ := slices.BinarySearch(ends, shown.Played())
	start := startOf(ends, decision)
	steps := hint.Explain(shown.Step(start).Board.View(), shown.Moves()[start:]).Steps
	back := 1
	if len(steps) > 0 {
		back = len(steps[len(steps)-1].Moves)
	}
	s.table.GoToOrSay(shown.Played()-back, message.New("move.no-undo"))
}

// act leaves the cards to the player's hands. Any other action on the game closes the board first.
func (s *Study) act(a protocol.Action) (used bool) {
	playing := s.watch.nextAt != 0
	switch {
	case a == protocol.Pace:
		s.watch.pace = nextPace(s.watch.pace)
		return true
	case a == protocol.PausePlayback && !playing:
		s.resume()
		return true
	}
	s.hold()
	switch {
	case a == protocol.PausePlayback || a == protocol.Deal && playing:
	case a == protocol.Step || a == protocol.Redo && s.Stepping():
		s.step()
	case a == protocol.StepBack:
		s.stepBack()
	case a == protocol.PlayHint && s.Stepping():
		s.step()
	case a == protocol.PlayPlan && s.Stepping():
		rest, _ := s.picked.Rest(s.board().View())
		s.table.Study.Try(rest.Moves)
	case a == protocol.Hint || a == protocol.PlayHint || a == protocol.PlayPlan || a == protocol.ShowPlan:
		s.pickNext()
	case a == protocol.TakeOver:
		s.table.SwitchTo(s.table.Shown().Moves(), !s.table.About().Won())
		s.out.Say(message.New("playback.taken-over"))
	case a == protocol.Stop || a == protocol.PutBack && !s.table.Hands.Gesture().Held.Any():
		s.Close()
	case a == protocol.Analyse || a == protocol.Cancel || a == protocol.LastDeal || a.Owner() == protocol.ForHands || a.Owner() == protocol.ForTable:
		return false
	default:
		s.table.Study.Close()
		return false
	}
	return true
}

// Close goes back to the game.
func (s *Study) Close() {
	s.table.Study.Close()
	s.out.Say(message.New("playback.stopped"))
}

// pickNext picks the best plan, and each time after that another.
func (s *Study) pickNext() {
	_, picked := s.Plans()
	switch {
	case len(s.plans) > 0:
		s.pick(s.plans[(picked+1)%len(s.plans)])
	case s.known:
		s.out.Say(s.Standing())
	default:
		s.wanted = true
	}
}

func (s *Study) line() view.Line { return view.Line{} }

// marks draws the next step of the picked plan, or else the one that was played.
func (s *Study) marks() (next, blamed game.Move, plan view.Plan) {
	if s.Stepping() {
		plan = drawGoal(s.board(), s.next)
	} else if s.place.Begins {
		for _, card := range s.place.Why.Marks {
			plan.Cards = append(plan.Cards, view.Spot{Column: card.Column, Row: card.Row})
		}
	}
	if s.next == nil || len(s.next.Steps) == 0 || s.watch.nextAt != 0 {
		return next, blamed, plan
	}
	plan.Arrow = arrowOf(&s.next.Steps[0])
	plan.Arrow.Played = !s.Stepping()
	if s.Stepping() {
		return plan.Arrow.Move, blamed, plan
	}
	plan.Deals = plan.Arrow.Move == game.DealRow
	return next, blamed, plan
}
