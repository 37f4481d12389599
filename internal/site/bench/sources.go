//go:build unix

package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// Hugo is asked for the pages and nothing else: no lists, feeds or highlighting.
const (
	hugoConfig = `baseURL = "https://example.com/"
disableKinds = ["home", "section", "taxonomy", "term", "rss", "sitemap"]
markup.highlight.codeFences = false
`
	hugoLayout = `<!doctype html>
<html><head><meta charset="utf-8"><title>{{.Title}}</title><meta name="description" content="{{.Description}}"></head>
<body><h1>{{.Title}}</h1>{{.TableOfContents}}{{.Content}}</body></html>
`
)

// writeSources writes the same pages into a folder for each generator. It holds few
// in memory, as a child's peak starts at its parent's.
func writeSources(pages int, ours, hugos string) error {
	err := errors.Join(writeFile(hugos, "hugo.toml", []byte(hugoConfig)), writeFile(hugos, "layouts/single.html", []byte(hugoLayout)))
	w := writer{rand.New(rand.NewPCG(1, 2)), pages}
	for n := 0; n < pages && err == nil; n++ {
		name, page := "content/"+pageName(n)+".md", w.page()
		err = errors.Join(writeFile(ours, name, page), writeFile(hugos, name, page))
	}
	return err
}

func writeFile(folder, name string, data []byte) error {
	name = filepath.Join(folder, name)
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, data, 0o666))
}

func pageName(n int) string { return fmt.Sprintf("part-%d/page-%d", n/100, n) }

var vocabulary = strings.Fields(`the a of to and in it is that you with card column suit run king queen
	stock deal move empty hidden turn build clear table before after patience spider order player's`)

// A writer makes up ordinary pages: about 4 KB of headings, prose, links, lists,
// a table and some code.
type writer struct {
	random *rand.Rand
	pages  int
}

func (w writer) page() []byte {
	page := fmt.Appendf(nil, "---\ntitle: %s\ndescription: %s\n---\n", w.words(4), w.words(14))
	for range 5 {
		page = fmt.Appendf(page, "\n## %s\n\n%s *%s* %s [%s](/%s/).\n\n%s **%s** \"%s\" `%s`.\n\n- %s\n- %s\n",
			w.words(3), w.words(40), w.words(2), w.words(20), w.words(3), pageName(w.random.IntN(w.pages)),
			w.words(45), w.words(2), w.words(4), w.words(1), w.words(8), w.words(8))
	}
	page = append(page, "\n| Move | Gain | Risk |\n|---|---:|---|\n"...)
	for row := range 4 {
		page = fmt.Appendf(page, "| %s | %d | %s |\n", w.words(2), row, w.words(4))
	}
	return fmt.Appendf(page, "\n```\n%s\n%s\n```\n", w.words(8), w.words(8))
}

func (w writer) words(n int) string {
	words := make([]string, n)
	for i := range words {
		words[i] = vocabulary[w.random.IntN(len(vocabulary))]
	}
	return strings.Join(words, " ")
}
