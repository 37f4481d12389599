package manuscript

import (
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
)

// hideDraftFolders finds the folders whose own page is a draft, as cup/index.md or cup.md is for cup/,
// and hides all the pages in them.
func (s *Shelf) hideDraftFolders(all []*Manuscript) {
	for key, w := range s.works {
		if key != "" && w.withholdsFolder(s.main) {
			s.draftFolders[key] = true
		}
	}
	for _, m := range all {
		m.Hidden = m.Hidden || !m.File.Builtin && s.InDraftFolder(m.File.Path)
	}
	s.drafts = slices.DeleteFunc(slices.Clone(all), func(m *Manuscript) bool {
		original := s.works[m.Key].own[s.main]
		return m.File.Builtin || !m.Hidden && (original == nil || !original.Hidden)
	})
}

func (w *work) withholdsFolder(main string) bool {
	m := w.own[main]
	if m == nil {
		for _, translation := range w.own {
			if !translation.Hidden {
				return false
			}
		}
		return w.builtin == nil
	}
	// A draft such as rules.md only drops the built-in page, and says nothing of a folder of that name.
	return m.Hidden && (w.builtin == nil || folderOf(m.File.Path) == m.Key)
}

// folderOf returns the path in the site of the folder that a source under content is in.
func folderOf(name string) string {
	return link.FolderPath(strings.TrimPrefix(path.Dir(name), "content"))
}

// InDraftFolder reports whether a source is under a folder named _drafts, or one whose own page is withheld.
func (s *Shelf) InDraftFolder(name string) bool {
	if underDrafts(name) {
		return true
	}
	for ; len(s.draftFolders) > 0 && strings.HasPrefix(name, "content/"); name = path.Dir(name) {
		if s.draftFolders[folderOf(name)] {
			return true
		}
	}
	return false
}

func underDrafts(name string) bool { return strings.Contains(strings.ToLower(name), "/_drafts/") }

// Drafts returns the publisher's pages that are withheld.
func (s *Shelf) Drafts() []*Manuscript { return slices.Clone(s.drafts) }

// ReadStrayDraft returns nil unless a file that is no page, such as notes.txt, has the front matter of a draft.
func ReadStrayDraft(file source.File) *Manuscript {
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

	m := &Manuscript{File: file, Text: file.ReadTextLeniently(), Usual: folderOf(file.Path)}
	m.Front, m.Start = settings.ReadPage(m.Text, new(fault.Log))
	if !m.Front.Draft && !settings.SaysDraft(m.Text.Bytes[:m.Start]) {
		return nil
	}
	return m
}
