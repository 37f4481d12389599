package play_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
)

// The Queen of hearts in column 1 has two cards of changing suits on it, and goes on the Kings in columns 2 and 3.
const mixedPile = "#position=AS2S3S4S5S6S:QHJSTH/7S8S9STS:KS/QS:KH/AH2H3H:4H/5H:6H/7H:8H/JH:9H///"

func (t *tab) faces(column int) (faces []string) {
	for _, card := range t.pile(column) {
		if card.Face != "" {
			faces = append(faces, card.Face)
		}
	}
	return faces
}

func TestAMixedPileIsRefusedWithAnOfferToCarryIt(t *testing.T) {
	tab := open(t, mixedPile)
	before := tab.table()
	tab.drag(tab.grip(1, 3), felt(2))
	assert.Equal(t, before, tab.table())
	assert.Contains(t, tab.message(), "The suit changes")
	assert.Equal(t, []string{"Carry in 5 moves"}, tab.list("offers", "label"))
	assert.Contains(t, tab.speech(), "It can be carried there in 5 moves. Press Y")

	tab.act("carry")
	assert.Equal(t, []string{"KS", "QH", "JS", "TH"}, tab.faces(2))
	assert.Equal(t, []string{"5", "495"}, []string{tab.field("moves"), tab.field("score")})
	assert.Contains(t, tab.speech(), "Played 5 moves. Turned up the six of spades in column 1. Column 1:")
}

func TestAnOfferToCarryGoesWithTheNextThingDone(t *testing.T) {
	for _, key := range []string{"4", "Space"} {
		tab := open(t, mixedPile).press("1", "2")
		require.Contains(t, tab.offers(), "carry")
		if key == "Space" {
			tab.moves("4-8").act("undo")
		} else {
			tab.press(key)
		}
		assert.NotContains(t, tab.offers(), "carry")
		assert.Equal(t, "0", tab.press("y").field("moves"))
	}
}

func TestAPileIsCarriedByKeysAndByEar(t *testing.T) {
	tab := open(t, mixedPile).press("1")
	assert.Contains(t, tab.speech(), "The pile can be carried to columns 2 and 3.")
	assert.Equal(t, "5", tab.press("3", "y").field("moves"))

	tab = open(t, mixedPile).press("1", "ArrowUp", "ArrowUp").press("ArrowUp")
	assert.Contains(t, tab.speech(), "Holding the Queen of hearts and 2 cards on it.")
	assert.Equal(t, []string{"QH", "JS", "TH"}, tab.press("0", "y").faces(10), "into an empty column")
}

func TestWithTheSettingAPileLightsItsColumnsAndGoesAtOnce(t *testing.T) {
	tab := open(t, mixedPile)
	assert.Empty(t, tab.tap(tab.grip(1, 3)).columnsWith("legal"))
	assert.Contains(t, tab.message(), "can be carried to columns 2, 3, 8, 9 and 10")
	tab.press("Escape").change("auto-carry", "on").tap(tab.grip(1, 3))
	assert.Equal(t, []int{2, 3, 8, 9, 10}, tab.columnsWith("legal"))
	assert.Equal(t, "5", tab.tap(felt(2)).field("moves"))
}

func TestAPileWithTooLittleRoomSaysSo(t *testing.T) {
	tab := open(t, "#position=AS2S3S4S5S6S:QHJSTH/7S8S9STS:KS/QS:KH/AH2H3H:4H/5H/6H/7H:8H/JH:9H//")
	tab.drag(tab.grip(1, 3), felt(9))
	assert.Contains(t, tab.message(), "not enough room")
	assert.NotContains(t, tab.offers(), "carry")
}

func TestOneUndoTakesBackACarryAlsoAfterAReload(t *testing.T) {
	tab := open(t, mixedPile).moves("4-8").act("undo").press("1", "2", "y").moves("4-8").reload()
	for _, step := range [][2]string{{"undo", "5"}, {"undo", "0"}, {"redo", "5"}, {"redo", "6"}} {
		assert.Equal(t, step[1], tab.act(step[0]).field("moves"))
		tab = tab.reload()
	}
	assert.Equal(t, 3, tab.stored().Find(tab.mark).Undos, "each press counts once")

	assert.Equal(t, "0", tab.change("timeline", "3").act("undo").field("moves"), "from the middle of it too")
	tab.moves("4-8.5-9.6-10")
	assert.Equal(t, "2", tab.act("undo").field("moves"), "moves made in its place are apart")
}

func TestACarryIsShownStepByStepAndNeverHoldsThePlayerUp(t *testing.T) {
	tab := open(t, mixedPile).do(protocol.Resized{Layout: desktop, Beat: 200}).press("1", "2", "y")
	assert.Equal(t, 5, tab.stored().Find(tab.mark).Played, "it is stored whole at once")
	for played := 1; played <= 5; played++ {
		assert.Equal(t, strconv.Itoa(played), tab.field("moves"))
		tab.wait(221)
	}

	tab.act("undo").press("1", "2", "y")
	assert.Equal(t, "6", tab.press("4", "8").field("moves"))
	assert.Equal(t, "0", tab.act("undo", "undo").press("1", "2", "y", "u").wait(2000).field("moves"))
}

// Whatever is in order on the tables of real games is dropped on every column.
func TestEveryCarryKeepsToTheRulesAndLeavesAllElseAsItWas(t *testing.T) {
	random, carries := rand.New(rand.NewPCG(1, 2)), 0
	tab := open(t, "#deal=4-3").change("auto-carry", "on")
	tab.slowCoach = true
	g := game.New(game.Deal{Suits: 4, Number: 3}.Board())
	for _, next := range solution(t, "4-3") {
		b := g.Board()
		for _, m := range mixedMoves(b) {
			if random.IntN(4) > 0 || testing.Short() && carries > 10 {
				continue
			}
			line := solver.Carry(b.View(), m)
			tab.drag(tab.grip(m.From+1, m.Count), felt(m.To+1))
			require.Equal(t, strconv.Itoa(g.Played()+len(line)), tab.field("moves"), "%s on %s", m, b)
			if line == nil {
				continue
			}
			carries++
			after := must(tab.stored().Find(tab.mark).Replay()).Board()
			require.Equal(t, masked(after), tab.table())
			requireOnlyMoved(t, b, after, m)
			require.Equal(t, masked(b), tab.act("undo").table())
		}
		tab.play(next)
		must(g.Play(next))
	}
	require.Greater(t, carries, 10)
}

// mixedMoves returns the moves of piles that are in order but not of one suit, to columns that take their rank.
func mixedMoves(b game.Board) (moves []game.Move) {
	for from := range game.Columns {
		cards := b.Column(from)
		for row := len(cards) - 2; row >= b.FaceDown(from) && cards[row+1].GoesOn(cards[row]); row-- {
			for to := range game.Columns {
				if front, occupied := b.Front(to); len(cards)-row > b.Run(from) && (!occupied || cards[row].GoesOn(front)) {
					moves = append(moves, game.Move{From: from, To: to, Count: len(cards) - row})
				}
			}
		}
	}
	return moves
}

func requireOnlyMoved(t *testing.T, before, after game.Board, m game.Move) {
	rest := before.Height(m.From) - m.Count
	for column := range game.Columns {
		want := before.Column(column)
		switch column {
		case m.From:
			want = want[:rest]
		case m.To:
			want = append(want, before.Column(m.From)[rest:]...)
		}
		require.True(t, slices.Equal(want, after.Column(column)), "column %d after %s on %s", column+1, m, before)
	}
}
