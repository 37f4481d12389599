package link

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/lesson"
)

const oneSet = "KS:QSJSTS/9S8S7S6S5S4S3S2S/AS///////"

func reformat(l *Link) string { return Format(l.Deal, l.Game.Opening(), l.Game.Moves()) }

func TestLinksAreReadAsTheyGetPassedOn(t *testing.T) {
	for fragment, want := range map[string]string{
		"#deal=1-5":            "#deal=1-5",
		"#deal=1-620.":         "#deal=1-620",
		"#deal=1-621)":         "#deal=1-621",
		"#deal=1-622).”":       "#deal=1-622",
		"#deal=1-618&fbclid=A": "#deal=1-618",
		"#deal=1-5&moves=d?utm_source=chat&utm_medium=x": "#deal=1-5&moves=d",
		"#deal=1-5&moves=":                            "#deal=1-5",
		"#moves=1-4+d&Deal=1-5&":                      "#deal=1-5&moves=1-4.d",
		"#deal=1-5&amp;moves=d.":                      "#deal=1-5&moves=d",
		"#position=" + strings.ToLower(oneSet):        "#position=" + oneSet,
		"#position=" + oneSet + "&moves=3-2":          "#position=" + oneSet + "&moves=3-2",
		"#lesson=" + lesson.All()[0].ID + "&moves=  ": "#position=" + lesson.All()[0].Position,
	} {
		l, err := Parse(fragment)
		require.Nil(t, err, fragment)
		assert.Equal(t, want, reformat(l))
	}
}

func TestAPlainAnchorAsksForNothing(t *testing.T) {
	for _, fragment := range []string{"", "#", "#top"} {
		l, err := Parse(fragment)
		assert.Nil(t, l)
		assert.Nil(t, err)
	}
}

func TestBadLinksNameThePlaceAndTheCause(t *testing.T) {
	for fragment, want := range map[string]string{
		"#deal=4-0":                      "in “deal”, character 3: the deal's number must be from 1 to 2147483647",
		"#deal=1-5&moves=1-4.1-1":        "in “moves”, move 2 (1-1) is refused (“The cards are already in column 1.”)",
		"#deal=1-5&deal=1-6":             "in “deal”, it is given twice",
		"#deal=1-5&position=" + oneSet:   "it needs exactly one deal or position",
		"#moves=d":                       "it needs exactly one deal or position",
		"#new=1&moves=d":                 "in “moves”, it needs exactly one deal or position",
		"#daily=2-2026-02-29":            "in “daily”, it must be a level and a date",
		"#daily=3-2026-02-28":            "in “daily”, it must be a level and a date",
		"#daily=2-1969-12-31":            "in “daily”, it must be a level and a date",
		"#daily=2-2026-02-28&moves=d":    "it needs exactly one deal or position",
		"#new=3":                         "in “new”, it must be 1, 2 or 4",
		"#lesson=juggling":               "in “lesson”, there is no such lesson",
		"#position=/////////":            "in “position”, there are no cards in it",
		"#dael=1-5":                      "in “dael”, a link takes deal",
		"#deal=1-5&move=1-4":             "in “move”, a link takes deal",
		"#" + strings.Repeat("x", 4<<20): "it is larger than 4 MB",
	} {
		_, err := Parse(fragment)
		require.NotNil(t, err, want)
		assert.Contains(t, messagetest.Text(err.Message()), want)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"#deal=1-5&moves=1-4.d", "#position=" + oneSet + "&moves=3-2", "#new=2", "#daily=4-2028-02-29", "#lesson=" + lesson.All()[0].ID} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		if l, err := Parse(fragment); err == nil && l != nil && l.Game != nil {
			again, err := Parse(reformat(l))
			require.Nil(t, err)
			require.Equal(t, l.Game, again.Game)
		}
	})
}
