package site

import (
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/translation"
)

// originalOf returns the page from which a manuscript takes its diagrams and anchors, or nil.
func (b *build) originalOf(m *manuscript) *markdown.Original {
	w := b.works[m.key]
	from := w.original(b.Code)
	if from == m && !m.file.Builtin {
		// The publisher's page may have begun as a copy of one of our translations.
		ours, english := w.builtin[m.code], w.builtin[translation.English]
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
	return from.asOriginal(b.originalOf(from))
}

func (m *manuscript) asOriginal(own *markdown.Original) *markdown.Original {
	return &markdown.Original{Source: m.text, Start: m.start, Original: own}
}
