package coach

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// mostReasons is how many are given for one decision.
const mostReasons = 2

// A Why says what made a decision costly.
type Why struct {
	Words message.Message // whole sentences, the weightiest first
	Marks []hint.Place    // the cards that they name, on the table before the decision

	TellsDeal bool // the words say that the player dealt
}

// WhyBetter says what some better moves gain over the player's, from the table before both.
func WhyBetter(before game.Board, played, better []game.Move) (why Why) {
	reasons := hint.Reasons(before.View(), played, better)
	if len(reasons) == 0 {
		return Why{Words: message.New("reason.close")}
	}
	for _, r := range reasons[:min(len(reasons), mostReasons)] {
		why.Words, why.Marks = message.Join(why.Words, describeReason(r)), append(why.Marks, r.Marks...)
		why.TellsDeal = why.TellsDeal || r.Fault.Theme() == hint.DealingLast
		if r.Fault.Decisive() {
			break
		}
	}
	return why
}

// WhyCostly is [WhyBetter] for a graded decision of a game, with what its grade adds. A good one has no Why.
func WhyCostly(g *game.Game, d hint.Decision) Why {
	before, played := g.Step(d.First-1).Board, g.Line()[d.First-1:d.Last]
	switch {
	case d.Grade == hint.Good:
		return Why{}
	case before.Hidden() == 0 && d.Losing > 0 && d.Losing-d.First < len(d.Coach):
		return whyLost(g, d)
	case before.Hidden() == 0 && d.Best == hint.Sure: // a proof, which no likeness of tables adds to
		return Why{Words: message.New("reason.lost-win")}
	}
	why := WhyBetter(before, played, d.Coach)
	if steps := hint.Steps(before.View(), d.Coach); steps > hint.FindableSteps {
		why.Words = message.Join(why.Words, message.New("reason.hard", "steps", steps))
	}
	return why
}

// whyLost names the move that lost a game in which nothing is hidden, and one that wins.
func whyLost(g *game.Game, d hint.Decision) Why {
	table, move := g.Step(d.Losing-1).Board, g.Step(d.Losing).Move
	why := Why{
		Words: message.New("wrong.move", "proved", true, "number", d.Losing, "move", message.Move(table, move)),
		Marks: hint.LastMoved(g.Step(d.First-1).Board, g.Line()[d.First-1:d.Losing]),
	}
	if better := d.Coach[d.Losing-d.First]; table.Check(better) == nil { // a stored review may hold anything
		why.Words = message.Join(why.Words, thisWins(table, better))
	}
	return why
}

func describeReason(r hint.Reason) message.Message {
	card, under, column := message.Card(r.Card), message.Card(r.Under), r.Column+1
	switch r.Fault {
	case hint.GotStuck:
		return message.New("reason.got-stuck", "turns", r.Column >= 0, "column", column)
	case hint.DealtOnRun:
		return message.New("reason.dealt-on-run", "suit", message.Suit(r.Card.Suit()))
	case hint.MissedRun:
		return message.New("reason.missed-run", "suit", message.Suit(r.Card.Suit()))
	case hint.DealtEarly:
		return message.New("reason.dealt-early", "column", column)
	case hint.KingInGap:
		return message.New("reason.king-in-gap", "card", card, "column", column)
	case hint.SpentGap:
		return message.New("reason.spent-gap", "card", card, "column", column)
	case hint.MissedGap:
		return message.New("reason.missed-gap", "column", column)
	case hint.BrokeRun:
		return message.New("reason.broke-run", "card", card, "under", under)
	case hint.MissedJoin:
		return message.New("reason.missed-join", "several", r.Count > 1, "card", card, "under", under)
	case hint.LeftDisorder:
		return message.New("reason.left-disorder", "several", r.Count > 1, "card", card, "under", under, "column", column)
	case hint.BuriedRank:
		return message.New("reason.buried-rank", "card", card)
	case hint.MixedSuits:
		return message.New("reason.mixed-suits", "card", card, "under", under)
	case hint.MissedRank:
		return message.New("reason.missed-rank", "card", card, "column", column)
	default:
		return message.New("reason.missed-opening", "column", column)
	}
}

// DescribePlayed says what the player's moves came to, in the past tense, so that it cannot be taken for advice.
func DescribePlayed(before game.Board, played []game.Move) message.Message {
	switch a := hint.Explain(before.View(), played); a.Goal {
	case hint.TurnsCard:
		return message.New("played.turned", "column", a.Column+1)
	case hint.ClearsRun, hint.Wins:
		return message.New("played.cleared", "suit", message.Suit(a.Suit))
	case hint.Deals:
		return message.New("played.dealt")
	}
	return message.Message{}
}

// A Habits counts a player's costly decisions by the theme of their weightiest reason.
type Habits [hint.Themes]int

// Add counts one decision of a game.
func (h *Habits) Add(g *game.Game, d hint.Decision) {
	if before := g.Step(d.First - 1).Board; d.Grade != hint.Good && before.Hidden() > 0 {
		h[hint.ThemeOf(before.View(), g.Line()[d.First-1:d.Last], d.Coach)]++
	}
}

// Commonest returns up to n themes, the commonest first. One lapse is no habit.
func (h *Habits) Commonest(n int) (themes []hint.Theme) {
	for theme := hint.NoTheme + 1; theme < hint.Themes; theme++ {
		if h[theme] > 1 {
			themes = append(themes, theme)
		}
	}
	slices.SortStableFunc(themes, func(a, b hint.Theme) int { return h[b] - h[a] })
	return themes[:min(len(themes), n)]
}
