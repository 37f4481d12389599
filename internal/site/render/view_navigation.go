package render

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/plan"
)

// Past [plan.MaxNavigation], a page's navigation has this many of the first entries, and as many around itself.
const shortNavigation = 5

// rowLetters is about how many letters of the header's entries and the site's title fit in one row of a wide page.
const rowLetters = 66

// inBrief lists a page under its short title, if it has one.
func (v *view) inBrief(p *plan.Page) *listed {
	entry := v.listing(p)
	if entry != nil {
		entry.Title = cmp.Or(p.Front.ShortTitle, entry.Title)
	}
	return entry
}

// Nav lists the pages that have a weight, lightest first, and then the folders of news.
func (v *view) Nav() (all []*listed) {
	nav := v.page.Edition.Nav
	if len(nav) > plan.MaxNavigation {
		from := max(v.page.NavIndex-shortNavigation/2, shortNavigation)
		nav = slices.Concat(nav[:shortNavigation], nav[from:min(from+shortNavigation, len(nav))])
	}
	for _, p := range nav {
		all = append(all, v.inBrief(p))
	}
	return all
}

// A menu is the navigation in its groups.
type menu struct {
	Groups  []*group
	FitsRow bool
}

// A group stands where its first page would. One without a title is a single page.
type group struct {
	Title   string
	Pages   []*listed
	Current bool
}

// Menu returns the navigation for the header.
func (v *view) Menu() (m menu) {
	const gap = 4 // letters between two entries
	letters, named := 3*width(v.Site.Title)/2, map[string]*group{}
	for _, entry := range v.Nav() {
		title := v.groupTitle(entry.page.Front.Group)
		g := named[title]
		if g == nil || title == "" {
			g = &group{Title: title}
			m.Groups, named[title] = append(m.Groups, g), g
			letters += width(cmp.Or(title, entry.Title)) + gap
		}
		g.Pages, g.Current = append(g.Pages, entry), g.Current || entry.Current
	}
	m.FitsRow = letters <= rowLetters
	return m
}

// groupTitle translates the names of the built-in pages' groups.
func (v *view) groupTitle(name string) string {
	switch name {
	case "learn":
		return v.page.Edition.Text(message.New("site.group.learn"))
	case "levels":
		return v.page.Edition.Text(message.New("site.group.levels"))
	case "games":
		return v.page.Edition.Text(message.New("site.group.games"))
	}
	return name
}

// width counts a text's letters, those of Chinese and Japanese twice.
func width(text string) (letters int) {
	for _, r := range text {
		letters++
		if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			letters++
		}
	}
	return letters
}
