//go:build js && wasm

package main

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// pageMessages parses each of the page's patterns when it is first needed.
func pageMessages() *message.Catalogue {
	parsed := map[string]message.Pattern{}
	lookup := func(id string) (message.Pattern, bool) {
		pattern, seen := parsed[id]
		if !seen {
			pattern, _ = message.Parse(protocol.Pattern(host, id)) // the generator has checked it
			parsed[id] = pattern
		}
		return pattern, pattern != nil
	}
	return &message.Catalogue{Lookup: lookup, Locale: intl{plurals: map[int]string{}}}
}

// intl is the browser's Intl. Calls to it are slow, so those of every frame are spared.
type intl struct{ plurals map[int]string }

func (i intl) Plural(n int) string {
	if i.plurals[n] == "" {
		i.plurals[n] = protocol.Plural(host, n)
	}
	return i.plurals[n]
}

func (intl) Number(n int, style string) string {
	if style == "" && n >= 0 && n < 1000 { // digits are Latin in every language
		return strconv.Itoa(n)
	}
	return protocol.FormatNumber(host, n, style)
}

func (intl) Date(day int, style string) string { return protocol.FormatDate(host, day, style) }

func (intl) And(items []string) string { return protocol.FormatList(host, strings.Join(items, "\n")) }

func (intl) Upper(letter string) string { return protocol.Upper(host, letter) }
