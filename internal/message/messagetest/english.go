// Package messagetest gives tests the English catalogue, and a pseudo-language made from it.
package messagetest

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
)

// Root returns the project's folder, from a test in any package under it.
var Root = sync.OnceValue(func() string {
	for dir := must(os.Getwd()); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	panic("messagetest: not in the project")
})

// Sources returns the English patterns.
var Sources = sync.OnceValue(func() catalogue.Sources { return must(catalogue.English(os.DirFS(Root()))) })

// English returns the catalogue, with dates and lists as a browser writes them.
var English = sync.OnceValue(func() *message.Catalogue {
	c := must(Sources().Compile())
	c.Locale = british{c.Locale}
	return c
})

// Text returns a message in English.
func Text(m message.Message) string { return English().Format(m) }

// Of returns the English of an id and its arguments.
func Of(id string, args ...any) string {
	return must(catalogue.Translate(English())(id, args...))
}

type british struct{ message.Locale }

func (british) Date(day int, style string) string {
	date := time.Unix(0, 0).UTC().AddDate(0, 0, day)
	if style == message.Weekday {
		return date.Weekday().String()[:1]
	}
	return date.Format(map[string]string{
		message.LongDate: "2 January 2006", message.DayAndMonth: "2 January", message.MonthAndYear: "January 2006", message.ShortMonth: "Jan",
	}[style])
}

func (british) And(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
