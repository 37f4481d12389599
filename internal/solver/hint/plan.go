package hint

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// A Plan is a series of legal moves that ends with its first progress: a card
// turned, a run cleared or a row dealt. Progress cannot be taken back, so
// following plans never loops. [Explain] says what a plan achieves.
type Plan struct {
	From   game.Board // the table that it starts on, as a player sees it
	Moves  []game.Move
	Chance Chance // of winning, for one who plays it and then follows the hint

	score value.Score
}

// Score returns the network's estimate behind the chance of a fresh plan, for calibration.
func (p Plan) Score() value.Score { return p.score }

// Rest returns what is left of the plan on a table, and false if the table is
// not on its way. It needs no search, and no weights.
func (p Plan) Rest(v game.View) (rest Plan, ok bool) {
	for len(p.Moves) > 0 {
		if p.From == v.Board() {
			rest, ok = p, true
		}
		p.From, _, _ = p.From.Play(p.Moves[0])
		p.Moves = p.Moves[1:]
	}
	return rest, ok
}

// String returns the plan as one word, to send to a worker or to store. A plan
// with no moves is the empty text.
func (p Plan) String() string {
	if len(p.Moves) == 0 {
		return ""
	}
	return p.From.Rules().Prefix() + p.From.String() + "," + game.FormatMoves(p.Moves) + "," + strconv.Itoa(int(p.Chance))
}

var errPlan = errors.New("hint: the text is not a plan")

// ParsePlan reads what [Plan.String] wrote, and checks that the moves are a plan.
func ParsePlan(text string) (Plan, error) {
	if text == "" {
		return Plan{}, nil
	}
	parts := strings.Split(text, ",")
	if len(parts) != 3 {
		return Plan{}, errPlan
	}
	from, badTable := parseTable(parts[0])
	moves, badMoves := game.ParseMoves(parts[1])
	chance, badChance := strconv.Atoi(parts[2])
	if badTable != nil || badMoves != nil || badChance != nil || chance < 0 || chance > int(Sure) ||
		len(moves) == 0 || len(UntilProgress(from, moves)) != len(moves) {
		return Plan{}, errPlan
	}
	return Plan{From: from, Moves: moves, Chance: Chance(chance)}, nil
}

// parseTable reads a position as a player sees it, after its game's prefix.
func parseTable(text string) (game.Board, error) {
	name, position, named := strings.Cut(text, "-")
	if !named {
		return game.ParseFragment(text)
	}
	rules, known := game.RulesNamed(name)
	if !known {
		return game.Board{}, errPlan
	}
	return rules.ParseFragment(position)
}

// Line returns the moves of some plans, one after another.
func Line(plans []Plan) (moves []game.Move) {
	for _, p := range plans {
		moves = append(moves, p.Moves...)
	}
	return moves
}

// LastProgress returns how many of a game's moves had been played when it last
// made progress. One who follows the hint is on the plan for that table, so a
// caller that has lost its kept plan asks for that one again.
func LastProgress(g *game.Game) int {
	n := g.Played()
	for n > 0 && !Progressed(g.Step(n-1).Board, g.Step(n).Board) {
		n--
	}
	return n
}

// Progressed reports whether a card was turned, a run cleared or a row dealt between two tables.
func Progressed(before, after game.Board) bool {
	return after.Hidden() != before.Hidden() || after.Cleared() != before.Cleared()
}

// UntilProgress returns a line up to its first progress, or nil if it makes none.
func UntilProgress(b game.Board, line []game.Move) []game.Move {
	if played, after := advance(b, line); Progressed(b, after) {
		return played
	}
	return nil
}

// advance plays a line up to its first progress, or for as long as it is legal.
func advance(b game.Board, line []game.Move) (played []game.Move, after game.Board) {
	after = b
	for i, m := range line {
		var err error
		if after, _, err = after.Play(m); err != nil {
			return line[:i], after
		}
		if Progressed(b, after) {
			return line[: i+1 : i+1], after
		}
	}
	return line, after
}
