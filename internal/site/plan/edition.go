package plan

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/source"
)

// MaxNavigation is the most entries that every page's navigation shows. With no
// limit, a site's size would grow as the square of their number.
const MaxNavigation = 100

// An Edition is the pages of one language.
type Edition struct {
	*source.Edition
	Player, NotFound *Page
	Home             *Page   // nil if the player is at the root
	Guide            []*Page // the Markdown pages by path, and then the indexes of folders
	Nav              []*Page // those with a weight, in order, and then the folders of news

	byKey   map[string]*Page
	folders map[string][]*Page // by the key of their folder
}

// Page returns the page of a key, or nil.
func (e *Edition) Page(key string) *Page { return e.byKey[key] }

// Folder returns a folder's pages: those with a date, the latest first, and then the others by weight.
func (e *Edition) Folder(key string) []*Page { return e.folders[key] }

// Folders returns the keys of the folders that have pages, sorted.
func (e *Edition) Folders() []string { return slices.Sorted(maps.Keys(e.folders)) }

// FoldersWithFeeds returns those of them that have a feed.
func (e *Edition) FoldersWithFeeds() []string {
	return slices.DeleteFunc(e.Folders(), func(folder string) bool { return !e.HasFeed(folder) })
}

// HasFeed reports whether a folder has dated pages. The top of the site is no folder.
func (e *Edition) HasFeed(folder string) bool {
	pages := e.folders[folder]
	return folder != "" && len(pages) > 0 && !pages[0].Front.Date.IsZero()
}

// FolderOf returns the folder that lists a page. It passes over folders for years and
// months, unless they have pages of their own.
func (e *Edition) FolderOf(key string) string {
	for {
		folder, _ := path.Split(strings.TrimSuffix(key, "/"))
		if isNumber := strings.Trim(path.Base(folder), "0123456789-") == ""; !isNumber || e.byKey[folder] != nil || strings.Count(folder, "/") == 1 {
			return folder
		}
		key = folder
	}
}

// TitleOf turns "club-news/" into "Club news".
func TitleOf(folder string) string {
	title := []rune(strings.ReplaceAll(path.Base(folder), "-", " "))
	return strings.ToUpper(string(title[0])) + string(title[1:])
}

// listFolders sorts an edition's pages into their folders, and gives an index to
// each folder of dated pages that has no page of its own.
func (pl planner) listFolders(e *Edition) {
	for _, p := range e.Guide {
		if p.Key != "" {
			folder := e.FolderOf(p.Key)
			e.folders[folder] = append(e.folders[folder], p)
		}
	}
	for _, folder := range e.Folders() {
		pages := e.folders[folder]
		slices.SortStableFunc(pages, func(p, q *Page) int {
			return cmp.Or(q.Front.Date.Compare(p.Front.Date), cmp.Compare(p.weight(), q.weight()))
		})
		if at := e.Prefix + folder; e.HasFeed(folder) && pl.plan.byPath[at] == nil && !pl.tree.Publishes(link.File(at)) && !pl.plan.index.IsDraft(at) {
			index := e.newPage(folder, TitleOf(folder))
			index.Language = pages[0].Language
			pl.claimPath(index)
			e.Guide = append(e.Guide, index)
		}
	}
}

func (p *Page) weight() int {
	if p.Front.Weight == nil {
		return math.MaxInt
	}
	return *p.Front.Weight
}

func (e *Edition) arrangeNavigation() {
	e.Nav = slices.DeleteFunc(slices.Clone(e.Guide), func(p *Page) bool { return p.Front.Weight == nil })
	slices.SortStableFunc(e.Nav, func(p, q *Page) int { return cmp.Compare(p.weight(), q.weight()) })
	for i, p := range e.Nav {
		p.NavIndex = i
		if i > 0 {
			e.Nav[i-1].Next, p.Previous = p, e.Nav[i-1]
		}
	}
	for _, folder := range e.FoldersWithFeeds() {
		if index := e.Page(folder); index != nil && index.Front.Weight == nil && strings.Count(folder, "/") == 1 {
			e.Nav = append(e.Nav, index)
		}
	}
}
