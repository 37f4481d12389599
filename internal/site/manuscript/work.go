package manuscript

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/spinneret/spinneret/internal/site/edition"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/translation"
)

// A work is one page in all its languages, by their codes.
type work struct {
	own, builtin map[string]*Manuscript
	removed      bool // the publisher has deleted their copy of the built-in page
}

// isCopy reports whether one of the publisher's files is a built-in one, unedited.
func (w *work) isCopy(m *Manuscript) bool {
	for _, builtin := range w.builtin {
		if bytes.Equal(m.Text.Bytes, builtin.Text.Bytes) {
			return true
		}
	}
	return false
}

// edited returns the publisher's own writing in a language, or nil.
func (w *work) edited(code string) *Manuscript {
	if m := w.own[code]; m != nil && !w.isCopy(m) {
		return m
	}
	return nil
}

// original returns what the work's other languages are translated from. It is nil
// if the work is only in languages other than the main one.
func (w *work) original(main string) *Manuscript {
	if w.removed {
		return nil
	}
	return cmp.Or(w.edited(main), w.builtin[translation.English])
}

// Choose returns what an edition shows of a page, which is nil if nothing, and the
// original of that page, which may be the same or nil.
func (s *Shelf) Choose(key string, e *edition.Edition) (chosen, original *Manuscript) {
	w := s.works[key]
	chosen = s.inLanguage(w, e.Code)
	if chosen == nil && e.Broader() != e.Code {
		chosen = s.inLanguage(w, e.Broader())
	}
	if chosen == nil && e.Prefix != "" && w.edited(s.main) == nil {
		chosen = s.inLanguage(w, s.main)
	}
	original = w.original(s.main)
	return cmp.Or(chosen, original), original
}

// inLanguage returns a work in a language, or nil if it has not been translated. Our
// translation is not that of a page which the publisher has edited, unless they stamp it so.
func (s *Shelf) inLanguage(w *work, code string) *Manuscript {
	original := w.original(s.main)
	if m := w.edited(code); m != nil && (m == original || original == nil || !m.Hidden) {
		return m
	}
	ours := w.builtin[code]
	if ours == nil || original == nil {
		return nil
	}
	if original.File.Builtin || original.Hidden || s.editions.PageStamp(code, ours.Key) == original.stamp() {
		return ours
	}
	s.log.Add(fault.In(original.File.Path, fmt.Sprintf("you have edited this page, so the built-in translation into %q would be stale, and is not used", code),
		"Visitors see your page, untranslated. To start from ours, run \"site eject "+ours.File.Path+"\".").AsWarning())
	return nil
}

// Names returns the files, named from the content folder, by which a link may ask for a page in one
// language. A link to "rules.md" stays in its page's language, and one to "rules.de.md" leads to the German.
func (s *Shelf) Names(key, code string) (names []string) {
	w := s.works[key]
	for _, m := range []*Manuscript{w.own[code], w.builtin[code]} {
		if m != nil && (!m.File.Builtin || code != translation.English) {
			names = append(names, strings.TrimPrefix(m.File.Path, "content/"))
		}
	}
	return names
}

// BasisOf returns the page from which a manuscript takes its diagrams and anchors, or nil.
func (s *Shelf) BasisOf(m *Manuscript) *markdown.Original {
	w := s.works[m.Key]
	from := w.original(s.main)
	if from == m && !m.File.Builtin {
		// The publisher's page may have begun as a copy of one of our translations.
		ours, english := w.builtin[m.Code], w.builtin[translation.English]
		if ours == nil || ours == english {
			return nil
		}
		original := ours.asOriginal(english.asOriginal(nil))
		original.Edited = true
		return original
	}
	if from == nil || from == m {
		return nil
	}
	return from.asOriginal(s.BasisOf(from))
}

// HasBuiltin reports whether the tool has a page in a language.
func (s *Shelf) HasBuiltin(key, code string) bool { return s.works[key].builtin[code] != nil }

// CheckStamp warns of the publisher's translation if it is stale. Only a thorough
// check goes on to ours, and to one that was never stamped.
func (s *Shelf) CheckStamp(m, original *Manuscript, code string, thorough bool) {
	if m.File.Builtin && !thorough {
		return
	}
	switch stamp := s.editions.PageStamp(code, m.Key); {
	case stamp == "" && thorough:
		s.log.Add(fault.In(m.File.Path, "this translation has never been stamped", translation.HowToStamp(code)).AsWarning())
	case stamp != "" && stamp != original.stamp():
		s.log.Add(fault.In(m.File.Path, "stale translation: "+original.File.Path+" has changed since", translation.HowToStamp(code)).AsWarning())
	}
}

// Stamps returns the stamps that an edition's pages would have if they were current.
func (s *Shelf) Stamps(e *edition.Edition) translation.Stamps {
	stamps := translation.Stamps{}
	for key, w := range s.works {
		// Ours is stamped only beside our original, unless the publisher has taken a copy to look at.
		if original := w.original(s.main); original != nil && original.Code != e.Code && (w.own[e.Code] != nil || w.builtin[e.Code] != nil && original.File.Builtin) {
			stamps["/"+key] = original.stamp()
		}
	}
	return stamps
}
