package link

// An Index knows which paths are published. Any number of goroutines may read it while
// none adds to it.
type Index struct {
	places    map[string]place
	sources   map[string]string // from the usual path of a Markdown file to its own
	languages []string          // the path of each but the main one, such as "de/"
	player    string            // its path within a language
}

type place struct{ draft bool }

// NewIndex returns an empty index.
func NewIndex() *Index {
	return &Index{places: map[string]place{}, sources: map[string]string{}}
}

// Add records that something is published at a path.
func (x *Index) Add(path string) { x.places[path] = place{} }

// AddDraft records that a page would be at a path, were it not a draft.
func (x *Index) AddDraft(path string) { x.places[path] = place{draft: true} }

// AddSource records that a Markdown file, named from the content folder, is not
// published at its [PagePath]: "rules.de.md" at "de/rules/", say.
func (x *Index) AddSource(name, path string) { x.sources[PagePath(name)] = path }

// IsDraft reports whether a path is a draft's.
func (x *Index) IsDraft(path string) bool { return x.places[path].draft }
