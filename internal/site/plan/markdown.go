package plan

import (
	"path"
	"strings"
	"time"

	"golang.org/x/text/language"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/source"
)

// A MarkdownFile is a Markdown file. It may be published in several editions, or in none.
type MarkdownFile struct {
	File      source.File
	key       string // its path within an edition, which its translations share
	NamedPath string // the path that its name gives, which is another for a README
	code      string // of its language

	Text       *fault.Text
	Start      int // of the Markdown
	Front      source.FrontMatter
	Unreadable bool
	withheld   bool // it is a draft, and drafts were not asked for
}

// identify tells from a file's name which page it is and in what language. It
// returns nil if the site has no use for the file.
func identify(file source.File, tree *source.Tree, editions *source.Editions, log *fault.Log) *MarkdownFile {
	name := strings.TrimPrefix(file.Path, "content/")
	if !link.IsMarkdown(name) {
		return nil
	}
	m := &MarkdownFile{File: file, code: editions.Main.Code}
	if file.Builtin {
		m.code = source.English
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	if suffix := path.Ext(stem); len(suffix) > 1 {
		code, plain := strings.ToLower(suffix[1:]), strings.TrimSuffix(stem, suffix)+path.Ext(name)
		_, hasOriginal := tree.Lookup("content/" + plain)
		if editions.Reads(code) {
			m.code, name = code, plain
		} else if file.Standard || editions.IsLeftOut(code) {
			return nil
		} else if _, err := language.Parse(code); err == nil && hasOriginal {
			log.Add(fault.In(file.Path, "published as a page of its own, as the site does not have this language", source.HowToAddLanguage(code)).AsWarning())
		}
	}
	m.key = link.PagePath(name)
	m.NamedPath = m.key
	if m.key != "" && (path.Clean("/"+m.key)+"/" != "/"+m.key || m.key == "/") {
		log.Add(fault.In(file.Path, "the page has no address, as a part of its name is blank", "Rename it."))
		return nil
	}
	return m
}

func (m *MarkdownFile) read(withDrafts bool, log *fault.Log) {
	m.Text = m.File.ReadText()
	if m.Text == nil {
		// The page keeps its place, so that links to it do not add to the faults.
		m.Text, m.Unreadable = &fault.Text{File: m.File.Path}, true
	}
	m.Front, m.Start = source.ReadFrontMatter(m.Text, log)
	m.withheld = !withDrafts && (m.Front.Draft || underDrafts(m.File.Path))
	const zones = 24 * time.Hour // a date without one may be today where it was written
	if !m.withheld && time.Until(m.Front.Date) > zones {
		log.Add(m.Text.At(m.Front.DateAt, "this date is in the future, but the page is published now", `To hold it back, write "draft: true".`).AsWarning())
	}
}

func (m *MarkdownFile) stamp() string { return source.Stamp(m.Text.Bytes) }

func (m *MarkdownFile) asOriginal(own *markdown.Original) *markdown.Original {
	return &markdown.Original{Source: m.Text, Start: m.Start, Original: own}
}
