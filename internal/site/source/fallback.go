package source

import (
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
)

// The player puts its messages into the page as plain text. So a borrowed one is sent
// between invisible marks, which static/scripts/borrowed.ts turns into an element. After
// the first come as many joiners as tell its language's place among the [Language.FallbackTags].
const isolate, joiner, endIsolate = "\u2068", "\u2060", "\u2069"

// isMarked leaves out formats, which have no words, and a message that may be copied with a link at its end.
func (lang *Language) isMarked(id string) bool {
	return message.ForPlayer(id) && !strings.HasPrefix(id, "format.") && !strings.HasSuffix(lang.patterns[id], "{link}")
}

// FallbackTags returns the tags of the languages in which the player shows what has not been translated.
func (lang *Language) FallbackTags() (tags []string) {
	for id, fallback := range lang.fallbacks {
		if lang.isMarked(id) && !slices.Contains(tags, fallback.Tag) {
			tags = append(tags, fallback.Tag)
		}
	}
	slices.Sort(tags)
	return tags
}

// ForPlayer returns the patterns that the player needs while it runs.
func (lang *Language) ForPlayer() catalogue.Sources {
	patterns, tags := lang.patterns.ForPlayer(), lang.FallbackTags()
	for id, fallback := range lang.fallbacks {
		if lang.isMarked(id) {
			patterns[id] = isolate + strings.Repeat(joiner, slices.Index(tags, fallback.Tag)+1) + patterns[id] + endIsolate
		}
	}
	return patterns
}
