package link

import "strings"

// AddLanguage names the folder of a language other than the main one, such as "de/".
func (x *Index) AddLanguage(folder string) { x.languages = append(x.languages, folder) }

// SetPlayer says where the player is within each language: "play/" if the site has
// a home page. It is at the root otherwise.
func (x *Index) SetPlayer(path string) { x.player = path }

// Player returns the path of the player that the page at from links to.
func (x *Index) Player(from string) string {
	path, _ := x.inLanguage(x.languageOf(from), x.player)
	return path
}

// languageOf returns the folder of a path's language, which is empty for the main one.
func (x *Index) languageOf(path string) string {
	for _, folder := range x.languages {
		if strings.HasPrefix(path, folder) {
			return folder
		}
	}
	return ""
}

// inLanguage prefers what is published at a path in a language's folder. A path
// that names a language of its own is left as it is.
func (x *Index) inLanguage(folder, path string) (found string, ok bool) {
	if folder != "" && x.languageOf(path) == "" {
		if place, ok := x.places[folder+path]; ok && !place.draft {
			return folder + path, true
		}
	}
	_, ok = x.places[path]
	return path, ok
}
