package save

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/stats"
)

// The files in testdata came out of a real browser. Every later version must
// open them, so they are never edited or made again.
func fixture(t testing.TB, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return string(text)
}

func whole(t testing.TB, text string) *Profile {
	profile, err := Decode(text)
	require.NoError(t, err)
	return profile
}

func TestWritingGivesBackWhatWasRead(t *testing.T) {
	profile := whole(t, fixture(t, "v1-backup.txt"))
	assert.Equal(t, profile, whole(t, profile.Encode()))
}

func TestABackupSurvivesEditorsAndMailPrograms(t *testing.T) {
	text := fixture(t, "v1-backup.txt")
	for _, changed := range []string{
		strings.ReplaceAll(text, "\n", "\r\n"),
		strings.ReplaceAll(text, "\n", "\r"),
		"\n" + strings.ReplaceAll(text, "\n", " \t\n\n"),
		strings.TrimSpace(text),
	} {
		assert.Equal(t, whole(t, text), whole(t, changed))
	}
}

func TestDamageIsReportedAndWhatIsSalvagedIsRight(t *testing.T) {
	text := strings.TrimSpace(fixture(t, "v1-backup.txt"))
	original := whole(t, text)
	for i := range len(text) {
		for _, damaged := range []string{text[:i], text[:i] + "\x00" + text[i+1:]} {
			salvaged, err := Decode(damaged)
			require.Error(t, err, i)
			for _, g := range salvaged.Games {
				require.Equal(t, *original.Find(g.ID), g)
			}
		}
	}
}

// signed returns a save whose records have the right checksums, whatever they say.
func signed(records ...string) string {
	var out strings.Builder
	out.WriteString(heading + "1\n")
	for _, record := range records {
		writeLine(&out, record, func(*line) {})
	}
	count := len(records)
	writeLine(&out, "end", func(l *line) { l.number("records", &count) })
	return out.String()
}

func TestRecordsThatTheGameCannotHaveWrittenAreRefused(t *testing.T) {
	for record, want := range map[string]string{
		"game id=1 kind=random deal=1-5 played=1 moves=1-1": "moves",
		"game id=1 kind=random deal=1-5 played=2 moves=1-4": "moves",
		"game id=1 kind=random deal=3-5":                    "deal",
		"game id=1 kind=practice":                           "position",
		"game id=1 kind=shared deal=1-5 given-up=yes":       "counted",
		"game kind=random deal=1-5":                         "id",
		"level suits=1 played=1 won=2":                      "won",
		"level suits=9":                                     "suits",
		"level suits=1 played=-1":                           "played",
		"level suits=1 recent=7x":                           "recent",
		"horoscope":                                         "horoscope",
	} {
		_, err := Decode(signed(record))
		assert.Equal(t, Fault{Cause: BadValue, Line: 2, Field: want}, err, record)
	}

	lines := strings.SplitAfter(signed("setting name=a value=b"), "\n")
	_, err := Decode(lines[0] + lines[2])
	assert.Equal(t, Fault{Cause: Miscounted, Line: 2}, err)
	_, err = Decode(signed() + lines[1])
	assert.Equal(t, Fault{Cause: GoesOn, Line: 3}, err)
}

func FuzzDecode(f *testing.F) {
	for record := range strings.Lines(fixture(f, "v1-backup.txt")) {
		body, _, _ := strings.Cut(record, " #")
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, record string) {
		// Signing lets the fuzzer past the checksum.
		for _, text := range []string{record, signed(record)} {
			salvaged, _ := Decode(text)
			require.Equal(t, salvaged, whole(t, salvaged.Encode()))
		}
	})
}

func TestVersion1SavesOpenWhole(t *testing.T) {
	first := whole(t, fixture(t, "v1-first-game.txt")).Games[0]
	assert.Equal(t, History{Line: "1-4.10-9.2-6.9-6x2.d", Played: 4, Undos: 1, Millis: first.History.Millis}, first.History)
	assert.Positive(t, first.History.Millis)

	won := whole(t, fixture(t, "v1-win-screen.txt"))
	assert.Equal(t, []any{Daily, calendar.Day(20812), true}, []any{won.Games[0].Kind, won.Games[0].Day, won.Games[0].History.Won})
	assert.Equal(t, Tally{Played: true, Won: true, Bests: stats.Bests{Score: true, Time: true, Moves: true}}, won.Games[1].Tally)
}

func TestTheVersion1BackupOpensWhole(t *testing.T) {
	profile := whole(t, fixture(t, "v1-backup.txt"))
	assert.Equal(t, Level{
		Level: stats.Level{
			Played: 2, Won: 2, Longest: 2, Best: stats.Marks{Score: 1200, Millis: 10795, Moves: 100},
			Recent: []stats.Result{{Game: 1483387875, Ending: stats.Won, Score: 1200}, {Game: 1818278806, Ending: stats.Won, Score: 1177}},
		},
		DaysWon: []calendar.Day{20812},
	}, *profile.Level(1))
	assert.Equal(t, stats.GaveUp, profile.Level(2).Recent[0].Ending)
	assert.Equal(t, []string{"dark", "on", "on"}, []string{profile.Setting("theme"), profile.Setting("four-colour"), profile.Setting("muted")})

	require.Len(t, profile.Games, 5)
	assert.Equal(t, Game{
		ID: 466648414, Kind: ByNumber, Deal: game.Deal{Suits: 4, Number: 14934}, Replaced: 1915287292, Tally: Tally{Played: true},
		History: History{Line: "d", Played: 1, Millis: 1439}, Before: History{Line: "d.d", Played: 2, Millis: 266},
	}, profile.Games[0])
	assert.Equal(t, "KS:QSJSTS/9S8S7S6S5S4S3S2S/AS///////", profile.Games[1].Opening().String())
	assert.Equal(t, []any{Shared, true, true}, []any{profile.Games[2].Kind, profile.Games[3].Assisted, profile.Games[4].Tally.GivenUp})
}
