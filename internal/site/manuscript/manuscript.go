// Package manuscript reads the Markdown files, and says which of them stands for each
// page in each language: the publisher's or a built-in one, a translation or its original.
package manuscript

import (
	"path"
	"strings"

	"golang.org/x/text/language"

	"github.com/spinneret/spinneret/internal/site/edition"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/spinneret/spinneret/internal/site/translation"
)

// A Manuscript is a Markdown file. It may be published in several editions, or in none.
type Manuscript struct {
	File  source.File
	Key   string // its path within an edition, which its translations share
	Usual string // the path that its name gives, which is another for a README
	Code  string // of its language

	Text       *fault.Text
	Start      int // of the Markdown
	Front      settings.Page
	Unreadable bool
	Hidden     bool // it is a draft, and drafts were not asked for
}

// identify tells from a file's name which page it is and in what language. It
// returns nil if the site has no use for the file.
func identify(file source.File, tree *source.Tree, editions *edition.Set, log *fault.Log) *Manuscript {
	name := strings.TrimPrefix(file.Path, "content/")
	if !link.IsMarkdown(name) {
		return nil
	}
	m := &Manuscript{File: file, Code: editions.Main.Code}
	if file.Builtin {
		m.Code = translation.English
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	if suffix := path.Ext(stem); len(suffix) > 1 {
		code, plain := strings.ToLower(suffix[1:]), strings.TrimSuffix(stem, suffix)+path.Ext(name)
		_, hasOriginal := tree.Lookup("content/" + plain)
		if editions.Reads(code) {
			m.Code, name = code, plain
		} else if file.Standard || editions.IsLeftOut(code) {
			return nil
		} else if _, err := language.Parse(code); err == nil && hasOriginal {
			log.Add(fault.In(file.Path, "published as a page of its own, as the site does not have this language", edition.AskFor(code)).AsWarning())
		}
	}
	m.Key = link.PagePath(name)
	m.Usual = m.Key
	if m.Key != "" && (path.Clean("/"+m.Key)+"/" != "/"+m.Key || m.Key == "/") {
		log.Add(fault.In(file.Path, "the page has no address, as a part of its name is blank", "Rename it."))
		return nil
	}
	return m
}

func (m *Manuscript) read(withDrafts bool, log *fault.Log) {
	m.Text = m.File.ReadText()
	if m.Text == nil {
		// The page keeps its place, so that links to it do not add to the faults.
		m.Text, m.Unreadable = &fault.Text{File: m.File.Path}, true
	}
	m.Front, m.Start = settings.ReadPage(m.Text, log)
	m.Hidden = !withDrafts && (m.Front.Draft || underDrafts(m.File.Path))
}

func (m *Manuscript) stamp() string { return translation.Stamp(m.Text.Bytes) }

func (m *Manuscript) asOriginal(own *markdown.Original) *markdown.Original {
	return &markdown.Original{Source: m.Text, Start: m.Start, Original: own}
}
