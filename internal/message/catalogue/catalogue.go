// Package catalogue reads the catalogues in the folder messages, for the generator and for tests.
package catalogue

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"

	"golang.org/x/text/language"

	"github.com/spinneret/spinneret/internal/message"
)

// Sources are a catalogue's patterns as they are written, by id.
type Sources map[string]string

// English reads the built-in English catalogue from a copy of the project.
func English(project fs.FS) (Sources, error) {
	const name = "messages/en.json"
	text, err := fs.ReadFile(project, name)
	if err != nil {
		return nil, err
	}
	var sources Sources
	if err := json.Unmarshal(text, &sources); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return sources, nil
}

// Compile parses every pattern. The catalogue is safe for concurrent use.
func (s Sources) Compile() (*message.Catalogue, error) {
	patterns := make(map[string]message.Pattern, len(s))
	for id, source := range s {
		pattern, err := message.Parse(source)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", id, err)
		}
		patterns[id] = pattern
	}
	tag, err := language.Parse(s[LocaleID])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", LocaleID, err)
	}
	lookup := func(id string) (message.Pattern, bool) { pattern, found := patterns[id]; return pattern, found }
	return &message.Catalogue{Lookup: lookup, Locale: Locale{tag}}, nil
}

// LocaleID is the entry of a catalogue that names the locale of its plurals, numbers and dates.
const LocaleID = "format.locale"

// ForPlayer returns the patterns that the player needs while it runs.
func (s Sources) ForPlayer() Sources {
	kept := maps.Clone(s)
	maps.DeleteFunc(kept, func(id, _ string) bool { return !message.ForPlayer(id) })
	return kept
}

// Translate returns the function t of the templates. It takes a message, or an id and its arguments.
func Translate(c *message.Catalogue) func(id any, args ...any) (string, error) {
	return func(id any, args ...any) (string, error) {
		m, whole := id.(message.Message)
		if !whole {
			m = message.New(fmt.Sprint(id), args...)
		}
		if _, found := c.Lookup(m.ID()); !found && !m.Empty() {
			return "", fmt.Errorf("there is no message %q", m.ID())
		}
		return c.Format(m), nil
	}
}
