package message_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/message/messagetest"
)

func compile(t *testing.T, locale string, sources catalogue.Sources) *message.Catalogue {
	sources[catalogue.LocaleID] = locale
	c, err := sources.Compile()
	require.NoError(t, err)
	return c
}

func TestCountsAgreeByTheLanguagesRules(t *testing.T) {
	c := compile(t, "pl", catalogue.Sources{"moves": "{n, plural, =0 {bez ruchu} one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}"})
	for n, want := range map[int]string{0: "bez ruchu", 1: "1 ruch", 22: "22 ruchy", 12: "12 ruchów", 25000: "25\u00a0000 ruchów"} {
		assert.Equal(t, want, c.Format(message.New("moves", "n", n)))
	}
}

func TestAnInnerMessageTakesTheFormAndTheCapitalAskedOfIt(t *testing.T) {
	c := compile(t, "ru", catalogue.Sources{
		"rank":  "{form, select, accusative {даму} gender {f} other {дама}}",
		"card":  "{form, select, gender {{rank}} other {{rank} пик}}",
		"takes": "{Card} {card_gender, select, f {открыта} other {открыт}}. Возьмите {card_accusative}.",
	})
	card := message.New("card", "rank", message.New("rank"))
	assert.Equal(t, "Дама пик открыта. Возьмите даму пик.", c.Format(message.New("takes", "card", card)))
}

func TestApostrophesQuoteOnlyWhatIsSpecial(t *testing.T) {
	c := compile(t, "fr", catalogue.Sources{"quoted": "l'as '{x}' d''{x} # {n, plural, other {'#'#}}"})
	assert.Equal(t, "l'as {x} d'ici # #2", c.Format(message.New("quoted", "x", "ici", "n", 2)))
}

func TestAnArgumentsTextIsNeverAPattern(t *testing.T) {
	c := compile(t, "en", catalogue.Sources{"echo": "{text}"})
	assert.Equal(t, "{text} #", c.Format(message.New("echo", "text", "{text} #")))
}

func TestSentencesJoinWithoutTheEmptyOnes(t *testing.T) {
	on, off := message.New("sound.on"), message.New("sound.off")
	assert.Equal(t, "Sound on. Sound off.", messagetest.Text(message.Join(message.Message{}, on, message.Message{}, off)))
	assert.True(t, message.Join().Empty())
}

func TestABadPatternNamesThePlaceAndTheCause(t *testing.T) {
	for source, want := range map[string]string{
		"é {n":                   `character 5: expected "}"`,
		"a } b":                  `character 3: this "}" closes nothing`,
		"{}":                     "character 2: expected the name of an argument",
		"{n, plural, one {x}}":   `character 20: there is no branch "other"`,
		"{n, plurel, other {x}}": "character 11: expected number, date, plural or select",
		"{n, number, currency}":  `character 21: the style must be one of "", "::percent"`,
		strings.Repeat("{n, select, other {", 20): "character 324: the braces are nested too deep",
	} {
		_, err := message.Parse(source)
		assert.EqualError(t, err, want, source)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("{Card_x, select, a {{n, plural, =0 {'#'} other {# {d, date, long}}}} other {it''s {n, number, ::percent}}}")
	f.Fuzz(func(t *testing.T, source string) {
		c, err := catalogue.Sources{catalogue.LocaleID: "ar", "fuzzed": source}.Compile()
		if err == nil && !strings.ContainsAny(source, "{}'") {
			require.Equal(t, source, c.Format(message.New("fuzzed")))
		} else if err == nil {
			c.Format(message.New("fuzzed", "n", 3, "card", message.New("fuzzed"), "d", message.Day(9)))
		}
	})
}
