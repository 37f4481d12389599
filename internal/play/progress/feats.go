package progress

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/library"
)

// A Feat is something to do in a game that is won.
type Feat struct {
	Task   message.Message
	earned func(g played) bool
}

// played is a win, and what its moves show.
type played struct {
	library.Win
	facts
}

// withHints is how many of the feats, from the first, a win with hints can earn.
const withHints = 3

// Feats are all of them, roughly from the easiest.
var Feats = [...]Feat{
	{message.New("feat.one-suit"), func(g played) bool { return g.Deal.Suits == 1 }},
	{message.New("feat.two-suits"), func(g played) bool { return g.Deal.Suits == 2 }},
	{message.New("feat.four-suits"), func(g played) bool { return g.Deal.Suits == 4 }},
	{message.New("feat.long-run"), func(g played) bool { return g.mostMoved >= 12 }},
	{message.New("feat.dig"), func(g played) bool { return g.turnsInARow >= 8 }},
	{message.New("feat.early-run"), func(g played) bool { return g.runsBeforeSecondDeal >= 1 }},
	{message.New("feat.early-gaps"), func(g played) bool { return g.gapsBeforeDeal >= 2 }},
	{message.New("feat.room"), func(g played) bool { return g.gapsBeforeRun >= 3 }},
	{message.New("feat.all-up"), func(g played) bool { return g.turnedAllEarly }},
	{message.New("feat.half"), func(g played) bool { return 2*g.runsBeforeLastDeal >= g.Deal.Rules.Runs() }},
	{message.New("feat.cascade"), func(g played) bool { return g.runsInARow >= 2 }},
	{message.New("feat.comeback"), func(g played) bool { return g.faceDownAtLastDeal >= 13 }},
	{message.New("feat.thrift"), func(g played) bool { return g.Deal.Rules.Decks() == 2 && g.moves <= 110 }},
	{message.New("feat.quick"), func(g played) bool { return g.Deal.Rules.Decks() == 2 && g.Result.Millis < 5*60_000 }},
	{message.New("feat.tidy"), func(g played) bool { return g.Deal.Suits > 1 && g.offSuit <= 15 }},
	{message.New("feat.streak"), func(g played) bool { return g.Streak >= 5 }},
	{message.New("feat.rival"), func(g played) bool { return g.IsChallenge() && g.Result.Score > g.Rival.Score }},
	{message.New("feat.coach"), func(g played) bool { return coach.ReadAnalysis(g.Review, nil).Coach == coach.CoachLoses }},
	{message.New("feat.two-suits-no-undo"), func(g played) bool { return g.Deal.Suits == 2 && g.Result.Help == library.OnMyOwn }},
	{message.New("feat.four-suits-no-undo"), func(g played) bool { return g.Deal.Suits == 4 && g.Result.Help == library.OnMyOwn }},
}

// A set has a bit for each of the [Feats].
type set uint32

const all set = 1<<len(Feats) - 1

func (s set) has(feat int) bool { return s&(1<<feat) != 0 }

// among returns those of some feats that a game earns.
func (g played) among(wanted set) (earned set) {
	for i, feat := range Feats {
		allowed := i < withHints || g.Result.Help < library.WithHints
		if wanted.has(i) && g.wins && allowed && feat.earned(g) {
			earned |= 1 << i
		}
	}
	return earned
}
