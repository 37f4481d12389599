package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// hints is what the player has been shown of the advice.
type hints struct {
	*common
	advice  *advice
	lessons *lessons

	plan      hint.Plan         // what is left of the one that is drawn
	account   *hint.Explanation // and what it achieves; nil for none
	following bool              // it was shown on an earlier table
	shown     int               // hints shown so far in this position
	words     message.Message   // of the last of them
	move      game.Move         // the move that is marked on the table; zero for none
}

// reset keeps the plan's goal while the player goes forward on it, and makes it the kept one.
func (h *hints) reset() {
	last := h.plan
	*h = hints{common: h.common, advice: h.advice, lessons: h.lessons}
	board := h.table.Game().Board()
	rest, onPlan := last.Rest(board.View())
	if !onPlan || len(rest.Moves) == len(last.Moves) {
		return
	}
	if kept, _ := h.advice.kept.Rest(board.View()); game.FormatMoves(kept.Moves) != game.FormatMoves(rest.Moves) {
		h.advice.kept = last
	}
	h.draw(rest)
	h.following = true
}

func (h *hints) draw(plan hint.Plan) {
	account := hint.Explain(h.table.Game().Board().View(), plan.Moves)
	h.plan, h.account = plan, &account
}

// line stands while the player follows a plan.
func (h *hints) line() view.Line {
	switch {
	case h.advice.waiting != nil:
		return view.NewLine(message.New("hint.thinking"))
	case h.account == nil:
		return view.Line{}
	}
	return view.NewLine(describeAim(h.account), planOffers()...)
}

// show shows the best plan, and each time after that another.
func (h *hints) show() {
	board := h.table.Game().Board()
	switch way := h.lessons.way; {
	case board.Won():
		h.notices.Tell(message.New("coach.already-won"))
	case h.lessons.strayed:
		line := h.lessons.line()
		h.notices.Tell(line.Text, line.Offers...)
	case len(way) > 0: // the solver would lead away from the task
		h.suggest(way[0], message.New("hint.lesson", "move", message.Move(board, way[0])))
	default:
		h.advice.need(h.shown, h.showNext)
	}
}

func (h *hints) showNext() {
	plans := h.advice.plans
	switch {
	case h.table.Mode().ShowsCopy(): // the table has moved on to something else
		return
	case h.advice.stuck:
		h.notices.Tell(message.New("coach.stuck"))
		return
	case len(plans) == 0:
		h.notices.Tell(message.New("hint.none"))
		return
	}
	if h.shown == 0 && !h.following {
		h.table.Saver.CountHint()
	}
	option := h.shown % len(plans)
	h.shown++
	plan := plans[option]
	h.mark(plan.Moves[0])
	h.draw(plan)
	h.words = describeHint(plan, h.account)
	if option > 0 {
		h.words = message.Join(h.words, message.New("hint.option", "option", option+1, "options", len(plans)))
	}
	h.notices.Tell(h.words, planOffers()...)
}

// repeat puts the hint's words up again, after something else has had the table.
func (h *hints) repeat() {
	if !h.words.Empty() {
		h.notices.Show(h.words, planOffers()...)
	}
}

// drawing is the marked move, and the goal of its plan.
func (h *hints) drawing() view.Plan {
	plan := drawGoal(h.table.Game().Board(), h.account)
	plan.Arrow.Move = h.move
	return plan
}

// suggest marks a move on the table, and offers to play it.
func (h *hints) suggest(m game.Move, why message.Message, offers ...view.Offer) {
	h.mark(m)
	h.notices.Tell(why, append([]view.Offer{moveOffer()}, offers...)...)
}

func (h *hints) mark(m game.Move) {
	if !h.table.Hands.Gesture().Pressing {
		h.table.Hands.Release()
	}
	h.move, h.plan, h.account, h.words = m, hint.Plan{}, nil, message.Message{}
}

func (h *hints) playMove() {
	switch {
	case h.move != game.Move{}:
		h.table.Move(h.move)
	case h.account != nil:
		h.table.Move(h.plan.Moves[0])
	default:
		h.show()
	}
}

func (h *hints) playPlan() {
	if moves := h.plan.Moves; len(moves) > 0 {
		h.table.PlayGroup(moves)
	} else {
		h.playMove()
	}
}

func moveOffer() view.Offer {
	return view.Button(protocol.PlayHint, message.New("offer.play-hint"))
}

func planOffers() []view.Offer {
	return []view.Offer{
		moveOffer(), view.Button(protocol.ShowPlan, message.New("offer.show-plan")), view.Button(protocol.PlayPlan, message.New("offer.play-plan")),
	}
}
