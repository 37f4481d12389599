package catalogue

import (
	"strings"
	"time"

	"github.com/bep/golocales"
	"golang.org/x/text/cases"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/spinneret/spinneret/internal/message"
)

// A Locale is the generator's [message.Locale]. The player has the browser's.
type Locale struct{ Tag language.Tag }

// LocaleOf returns the locale of a language tag.
func LocaleOf(tag string) Locale { return Locale{language.Make(tag)} }

var pluralNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// Plural returns CLDR's category of a whole number.
func (l Locale) Plural(n int) string {
	form := plural.Cardinal.MatchPlural(l.Tag, max(n, -n), 0, 0, 0, 0)
	if base, _ := l.Tag.Base(); form == plural.Many && base.String() == "he" {
		form = plural.Other // CLDR, and so every browser, has dropped this form since the version that x/text has
	}
	return pluralNames[form]
}

// Number keeps to Latin digits, which the cards have.
func (l Locale) Number(n int, style string) string {
	tag, _ := l.Tag.SetTypeForKey("nu", "latn")
	if style == message.Percent {
		return textmessage.NewPrinter(tag).Sprint(number.Percent(float64(n) / 100))
	}
	return textmessage.NewPrinter(tag).Sprint(number.Decimal(n))
}

// Date writes every style as the long one. The others are the player's, which has the browser's.
func (l Locale) Date(day int, _ string) string {
	date := time.Unix(0, 0).UTC().AddDate(0, 0, day)
	base, _ := l.Tag.Base()
	for _, name := range []string{l.Tag.String(), base.String()} {
		if calendar := golocales.New(name); calendar != nil {
			return calendar.FormatDateLong(date)
		}
	}
	return date.Format(time.DateOnly)
}

// And joins with commas, as x/text has no patterns for lists.
func (l Locale) And(items []string) string { return strings.Join(items, ", ") }

// Upper follows the language's own rules, as Turkish needs.
func (l Locale) Upper(letter string) string { return cases.Upper(l.Tag).String(letter) }
