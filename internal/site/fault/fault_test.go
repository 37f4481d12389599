package fault

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFaultShowsItsLineWithACaret(t *testing.T) {
	text := &Text{File: "content/a.md", Bytes: []byte("one\n\tcafé [x](y)\nthree\n")}
	assert.Equal(t, "content/a.md:2:11: error: dead link\n     café [x](y)\n              ^\n    Mend it.\n",
		text.At(text.Find(0, "y"), "dead link", "Mend it.").String())
	assert.Equal(t, "a.md:1:1: warning: odd\n", In("a.md", "odd", "").AsWarning().String())
}

func TestLongLineIsCutAroundTheFault(t *testing.T) {
	text := &Text{Bytes: []byte(strings.Repeat("a", 1000) + "X" + strings.Repeat("b", 1000))}
	f := text.At(1000, "", "")
	assert.Equal(t, 1001, f.Column)
	assert.Less(t, len(f.Excerpt), 250)
	assert.Equal(t, 'X', []rune(f.Excerpt)[f.Caret])
}

func TestPlacesOutsideTheTextAreBroughtIn(t *testing.T) {
	text := &Text{Bytes: []byte("ab\ncé\n")}
	assert.Equal(t, 1, text.At(-5, "", "").Line)
	assert.Equal(t, "cé", text.At(99, "", "").Excerpt)
	assert.Equal(t, 6, text.Offset(2, 99))
	assert.Equal(t, 1, (&Text{}).At(3, "", "").Column)
}

func TestLogSortsAndCountsRepeatsOnce(t *testing.T) {
	var log Log
	late, early, other := Fault{File: "a", Line: 10}, Fault{File: "a", Line: 9}, Fault{File: "b", Warning: true}
	for _, f := range []Fault{other, late, early, late} {
		log.Add(f)
	}
	assert.Equal(t, List{early, late, other}, log.List())
	assert.Equal(t, List{early, late}, log.List().WithoutWarnings())
}

func TestDidYouMean(t *testing.T) {
	known := []string{"site", "title", "description"}
	for typed, want := range map[string]string{
		"titel": `Did you mean "title"?`, "TITLE": `Did you mean "title"?`, "descripton": `Did you mean "description"?`, "author": "no",
	} {
		assert.Equal(t, want, DidYouMean(typed, known, "no"), typed)
	}
	assert.Equal(t, "no", DidYouMean("title", nil, "no"))
}

func onPages(pages int, like Fault) (list List) {
	for n := range pages {
		like.File, like.Line, like.Column = fmt.Sprintf("%03d.md", n), 2, 1
		list = append(list, like)
	}
	return list
}

func TestARepeatedWarningIsShownOnceAndCounted(t *testing.T) {
	tags := Fault{Message: `unknown key "tags"`, Suggestion: "Remove it.", Warning: true}
	list := append(onPages(350, tags), onPages(1, Fault{Message: `unknown key "author"`, Warning: true})...)
	assert.Equal(t, `000.md:2:1: warning: unknown key "tags"
    Remove it.
    The same in 349 more places: 001.md:2, 002.md:2, 003.md:2, 004.md:2, 005.md:2 and others, in 350 files in all.
000.md:2:1: warning: unknown key "author"
`, list.Error())
	assert.Equal(t, 3, strings.Count(onPages(3, tags).Error(), "warning:"), "a few are each worth their place")
}

func TestWarningsThatDifferOnlyInANameAreCutShort(t *testing.T) {
	list := onPages(350, Fault{Warning: true})
	for n := range list {
		list[n].Message = fmt.Sprintf(`"[[page %d]]" is a wiki link`, n)
	}
	assert.Equal(t, maxNames+1, strings.Count(list.Error(), "warning:"))
	assert.Contains(t, list.Error(), "The like in 329 more places: 021.md:2,")
}

func TestEveryErrorIsShown(t *testing.T) {
	assert.Equal(t, 350, strings.Count(onPages(350, Fault{Message: "dead link"}).Error(), "error: dead link"))
}
