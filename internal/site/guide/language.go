package guide

import (
	"html/template"
	"math"
	"strconv"
	"strings"

	textlanguage "golang.org/x/text/language"
	textmessage "golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/source"
)

// A language is how one catalogue's pages write their words and figures.
type language struct {
	*source.Language
	figures   *textmessage.Printer
	templates *template.Template
}

// languages makes each language when a page first needs it.
type languages struct {
	made parallel.Cache[*source.Language, *language]
}

func (l *languages) of(page *markdown.Page) *language {
	return l.made.Get(page.Language, func() *language { return newLanguage(page.Language) })
}

func newLanguage(in *source.Language) *language {
	// The digits are Latin, as they are on the cards.
	tag, _ := textlanguage.Make(in.Messages.Format(message.Named(catalogue.LocaleID))).SetTypeForKey("nu", "latn")
	templates := template.New("").Funcs(template.FuncMap{"t": in.Translate})
	return &language{in, textmessage.NewPrinter(tag), template.Must(templates.ParseFS(templateFiles, "templates/*.html"))}
}

func (l *language) count(n int) string { return l.Messages.Locale.Number(n, "") }

// rate writes the share won, with as many decimals as it takes to keep "nearly all"
// from reading as 100% and "hardly any" as 0%.
func (l *language) rate(t tally) string {
	decimals, percent := 0, t.Percent()
	if t.Won > 0 && t.Won < t.Deals {
		for decimals = 1; rounded(percent, decimals) == 0 || rounded(percent, decimals) == 100 && percent < 100; {
			decimals++
		}
	}
	return l.figures.Sprint(number.Percent(rounded(percent, decimals)/100, number.Scale(decimals)))
}

func rounded(x float64, decimals int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'f', decimals, 64), 64)
	return x
}

// signed writes a change with a plus or a true minus sign. It starts from the
// negative number, which has the marks that keep a sign in place in Arabic.
func (l *language) signed(points float64, decimals int) string {
	sign := "+"
	if points < 0 {
		sign = "−"
	}
	negative := l.figures.Sprint(number.Decimal(-max(math.Abs(points), 1e-9), number.Scale(decimals)))
	return strings.NewReplacer("-", sign, "−", sign).Replace(negative)
}
