package plan

import (
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/source"
)

// withholdDraftFolders finds the folders whose own page is a draft, as cup/index.md or cup.md is for cup/,
// and hides all the pages in them.
func (c *content) withholdDraftFolders(all []*MarkdownFile) {
	for key, v := range c.pages {
		if key != "" && v.withholdsFolder(c.main) {
			c.draftFolders[key] = true
		}
	}
	for _, m := range all {
		m.withheld = m.withheld || !m.File.Builtin && c.inDraftFolder(m.File.Path)
	}
	c.drafts = slices.DeleteFunc(slices.Clone(all), func(m *MarkdownFile) bool {
		original := c.pages[m.key].own[c.main]
		return m.File.Builtin || !m.withheld && (original == nil || !original.withheld)
	})
}

func (v *versions) withholdsFolder(main string) bool {
	m := v.own[main]
	if m == nil {
		for _, translation := range v.own {
			if !translation.withheld {
				return false
			}
		}
		return v.builtin == nil
	}
	// A draft such as rules.md only drops the built-in page, and says nothing of a folder of that name.
	return m.withheld && (v.builtin == nil || folderPathOf(m.File.Path) == m.key)
}

// folderPathOf returns the path in the site of the folder that a source under content is in.
func folderPathOf(name string) string {
	return link.FolderPath(strings.TrimPrefix(path.Dir(name), "content"))
}

// inDraftFolder reports whether a source is under a folder named _drafts, or one whose own page is withheld.
func (c *content) inDraftFolder(name string) bool {
	if underDrafts(name) {
		return true
	}
	for ; len(c.draftFolders) > 0 && strings.HasPrefix(name, "content/"); name = path.Dir(name) {
		if c.draftFolders[folderPathOf(name)] {
			return true
		}
	}
	return false
}

func underDrafts(name string) bool { return strings.Contains(strings.ToLower(name), "/_drafts/") }

// readStrayDraft returns nil unless a file that is no page, such as notes.txt, has the front matter of a draft.
func readStrayDraft(file source.File) *MarkdownFile {
	opened, err := file.Open()
	if err != nil {
		return nil // copying it will say why
	}
	defer opened.Close()
	start, _ := io.ReadAll(io.LimitReader(opened, 64))
	start = bytes.ReplaceAll(start, []byte{0}, nil) // as UTF-16 has them
	if !bytes.Contains(start, []byte("---")) && !bytes.Contains(start, []byte("+++")) {
		return nil
	}

	m := &MarkdownFile{File: file, Text: file.ReadTextLeniently(), NamedPath: folderPathOf(file.Path)}
	m.Front, m.Start = source.ReadFrontMatter(m.Text, new(fault.Log))
	if !m.Front.Draft && !source.SaysDraft(m.Text.Bytes[:m.Start]) {
		return nil
	}
	return m
}
