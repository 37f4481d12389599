package source

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// A catalogue is either at fault, at a place, or gives messages that can all be worded.
func FuzzCatalogue(f *testing.F) {
	const english = `{"format.locale": "en", "a": "{n, plural, one {# card} other {# cards}}", "b": "On {day, date, long}, {Card}"}`
	f.Add(english)
	f.Add(`{"format.locale": "pl-PL", "a": "{n, plural, =0 {} few {#} other {{n, number}}}", "b": "{card_genitive} '{'", "b": "", "c": 1}`)
	f.Fuzz(func(t *testing.T, catalogue string) {
		var log fault.Log
		own := fstest.MapFS{"messages/pl.json": {Data: []byte(catalogue)}, StampsFile("pl"): {Data: []byte(catalogue)}}
		catalogues := openCatalogues(NewTree(fstest.MapFS{"messages/en.json": {Data: []byte(english)}}, own, &log), &log)
		main := catalogues.load(English, English, nil)
		polish := catalogues.load("pl", "pl", main)
		catalogues.checkMessages(polish, main, true, func(string) bool { return true })
		catalogues.checkCurrent(polish, main, main)
		polish.ForPlayer()
		for _, found := range log.List() {
			require.NotEmpty(t, found.File, found.Message)
			require.NotEmpty(t, found.Suggestion, found.Message)
		}
		for id := range polish.patterns {
			_, err := polish.Translate(id, "n", 3, "day", 20_000, "card", "ace")
			require.NoError(t, err, id)
		}
	})
}
