package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"runtime/debug"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

const smallRules = "---\ntitle: Rules\nweight: 1\n---\n## Scoring\n\nSee [the questions](faq.md), or [play](/#deal=1-617).\n"

// smallBuiltin is the tool's own layouts and English, with a guide of two pages, of which
// one is translated. Its styles and scripts are mostly empty, as bundling them takes time.
var smallBuiltin = sync.OnceValue(func() fstest.MapFS {
	files := fstest.MapFS{}
	add := func(name string, data []byte) { files[name] = &fstest.MapFile{Data: data} }
	for _, folder := range []string{"layouts", "messages", "static", "internal/solver/train/data", source.SettingsFile, "content/measurements.json"} {
		_ = fs.WalkDir(spinneret.Files, folder, func(name string, entry fs.DirEntry, _ error) error {
			data, _ := fs.ReadFile(spinneret.Files, name)
			switch {
			case entry.IsDir(), folder == "messages" && !strings.HasPrefix(name, "messages/en"):
			case path.Ext(name) == ".ts", path.Ext(name) == ".css":
				add(name, nil)
			default:
				add(name, data)
			}
			return nil
		})
	}
	for name, text := range (sources{
		"static/styles/guide.css":  `@import "tokens.css"; .guide { top: 0 }`,
		"static/styles/player.css": `@import "tokens.css"; .player { top: 0 }`,
		"static/styles/tokens.css": `:root { --felt: green; --link: teal }`,
		"content/rules.md":         smallRules,
		"content/faq.md":           "---\ntitle: Questions\nweight: 2\n---\nSee [the scoring](rules.md#scoring).\n",
		"content/rules.de.md":      "---\ntitle: Regeln\n---\n## Punkte\n\nSiehe [die Fragen](faq.md), oder [spiele](/#deal=1-617).\n",
		"messages/de.json":         `{"format.locale": "de", "site.play": "Spielen", "site.lost.title": "Nicht gefunden", "site.app.new": "Neues Spiel"}`,
		"messages/stamps/de.json":  `{"/rules/": "` + source.Stamp([]byte(smallRules)) + `"}`,
	}) {
		add(name, []byte(text))
	}
	if testing.Short() {
		shrinkPlayer(files)
	}
	return files
})

// shrinkPlayer halves the time of a small build. It keeps the head of the player's page, cuts
// its body down to the names that a build looks for, and drops the messages that then go unused.
func shrinkPlayer(files fstest.MapFS) {
	const index = "layouts/player/index.html"
	page, _, _ := bytes.Cut(files[index].Data, []byte("<body>"))
	page = bytes.Clone(page)
	names := protocol.Declared()
	place := func(format string, fields []protocol.Field) {
		for _, field := range fields {
			page = fmt.Appendf(page, format, field)
		}
	}
	place(`<br data-text="%s">`, names.Fields)
	for _, control := range names.Controls {
		page = fmt.Appendf(page, `<input name="%s">`, control)
	}
	for _, dialog := range names.Dialogs {
		page = fmt.Appendf(page, `<br data-dialog="%s">`, dialog)
	}
	for list, fields := range names.Lists {
		page = fmt.Appendf(page, `<p data-list="%s"><template>`, list)
		place(`<br data-text="%s">`, fields)
		page = append(page, "</template></p>"...)
	}
	maps.DeleteFunc(files, func(name string, _ *fstest.MapFile) bool { return path.Dir(name) == path.Dir(index) })
	files[index] = &fstest.MapFile{Data: append(page, `<br id="by-ear">`...)}

	english, _ := catalogue.English(files)
	maps.DeleteFunc(english, func(id, _ string) bool { return !usedByGuide.MatchString(id) })
	files["messages/en.json"].Data, _ = json.Marshal(english)
}

var usedByGuide = regexp.MustCompile(`^(site|guide|format|game|card|column)\.`)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // most of what a build allocates is garbage at once
	m.Run()
}

// small returns the options that lay the sources over [smallBuiltin].
func (s sources) small() Options {
	options := s.options()
	options.Builtin = smallBuiltin()
	return options
}

func (s sources) with(more sources) sources {
	all := maps.Clone(s)
	maps.Copy(all, more)
	return all
}

// faultsOf returns all that a build reports, whether or not it fails.
func faultsOf(t *testing.T, options Options) string {
	t.Helper()
	built, err := Build(t.Context(), options)
	if err == nil {
		return built.Warnings.Error()
	}
	var faults fault.List
	require.ErrorAs(t, err, &faults)
	return faults.Error()
}
