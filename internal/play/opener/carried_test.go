package opener

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/library"
)

// win returns moves that win deal 1-5.
func win(t testing.TB) string {
	text, err := os.ReadFile("../testdata/solutions.txt")
	require.NoError(t, err)
	_, rest, _ := strings.Cut(string(text), "\n1-5 1200 ")
	return strings.Fields(rest)[0]
}

func TestEveryMoveIsPackedInTwoCharacters(t *testing.T) {
	moves := []game.Move{game.DealRow}
	for i := range game.Columns * game.Columns {
		for count := 1; count < game.RunLength; count++ {
			moves = append(moves, game.Move{From: i / game.Columns, To: i % game.Columns, Count: count})
		}
	}
	text := pack(game.FormatMoves(moves))
	again, whole := unpack(text)
	assert.True(t, whole)
	assert.Equal(t, moves, again)
	assert.Len(t, text, 2*len(moves))
}

func TestALinkFor200MovesIsUnder700Characters(t *testing.T) {
	const address = "https://a-club-with-a-long-name.example.org/games/spider-solitaire/pt-br/"
	rules, _ := game.RulesNamed("spiderette")
	line := strings.Repeat("10-9x12.", 199) + "d"
	try := &library.Try{
		Kind: library.Daily, Day: 30_000, Deal: game.Deal{Rules: rules, Suits: 4, Number: game.MaxDealNumber}, ID: maxCount, Attempt: maxCount,
		Line: line, Played: 200, Millis: 36_000_000, Undos: 1000, Hints: 1000, Assisted: true, IsReplay: true,
	}
	assert.Less(t, len(address+FormatChallenge(try, library.Rival{Line: line, Marks: library.Marks{Millis: try.Millis}, Help: "solver"})), 700)
	assert.Less(t, len(address+FormatHandOff(try)), 700)
}

func TestAChallengesResultComesFromItsMoves(t *testing.T) {
	l, fault := ParseLink("#challenge=1-5&score=9999&ms=61000&moves=" + win(t) + ").")
	require.Nil(t, fault)
	assert.Equal(t, library.Marks{Score: 1200, Millis: 61_000, Moves: 100}, l.Challenge.Rival.Marks)
}

func TestABadChallengeOrHandOffIsRefused(t *testing.T) {
	packed, handOff := pack(win(t)), "#continue=1-5&id=1&attempt=1"
	for fragment, want := range map[string]string{
		"#challenge=1-5":                                      "do not win",
		"#challenge=1-5&line=" + packed[:198]:                 "do not win",
		"#challenge=1-5&line=" + packed[:199]:                 "in “line”, it has been changed or cut short",
		"#challenge=1-6&line=" + packed:                       "is refused",
		"#challenge=1-5&ms=-1&line=" + packed:                 "in “ms”",
		"#challenge=1-5&ms=99999999999&line=" + packed:        "in “ms”",
		"#challenge=1-5&help=<b>&line=" + packed:              "in “help”",
		"#challenge=1-5&day=2026-12-25&line=" + packed:        "in “day”",
		"#challenge=1-5&deal=1-5&line=" + packed:              "exactly one",
		"#challenge=1-5&moves=d&line=" + packed:               "in “moves”",
		"#challenge=1-5&line=" + strings.Repeat("00", 10_001): "more than 10,000",
		"#continue=1-5&attempt=1":                             "in “id”",
		handOff + "&kind=practice":                            "in “kind”",
		handOff + "&played=2&line=" + packed[:2]:              "in “line”",
		handOff + "&played=99&line=" + packed:                 "in “line”",
		handOff + "&rival=" + packed[:2]:                      "do not win",
	} {
		_, fault := ParseLink(fragment)
		require.NotNil(t, fault, want)
		assert.Contains(t, messagetest.Text(fault.Message()), want)
	}
}

func FuzzCarried(f *testing.F) {
	packed := pack(win(f))
	f.Add("#challenge=1-5&ms=61000&help=undo&line=" + packed)
	f.Add("#challenge=1-5&moves=" + win(f))
	f.Add("#continue=1-5&kind=gentle&id=1&attempt=2&ms=3&undos=4&hints=5&assisted=1&replay=1&played=2&rival=" + packed + "&line=" + packed[:6])
	f.Add("#continue=wisp-2-617&id=1&attempt=1&day=2026-12-25")
	f.Fuzz(func(t *testing.T, fragment string) {
		l, _ := ParseLink(fragment)
		var written string
		switch {
		case l != nil && l.Challenge != nil:
			written = FormatChallenge(l.Challenge, l.Challenge.Rival)
		case l != nil && l.HandOff != nil:
			_, err := l.HandOff.Replay()
			require.NoError(t, err)
			written = FormatHandOff(l.HandOff)
		default:
			return
		}
		again, fault := ParseLink(written)
		require.Nil(t, fault)
		require.Equal(t, l, again)
	})
}
