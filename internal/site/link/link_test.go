package link

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPagePath(t *testing.T) {
	for name, want := range map[string]string{
		"a/b.md": "a/b/", "Tips/First  Steps.MD": "tips/first-steps/", "Café.markdown": "café/",
		"a/index.md": "a/", "a/_index.md": "a/", "index.md": "", "v1.2.md": "v1.2/",
	} {
		assert.Equal(t, want, PagePath(name), name)
	}
}

func exampleSite() (*Index, *Checker) {
	x := NewIndex()
	for _, path := range []string{"", "rules/", "tips/", "tips/one/", "tips/my-two/", "tips/pic.png", "logo.png"} {
		x.Add(path)
	}
	x.AddDraft("secret/")
	return x, x.Checker([]string{"a:b 100%.pdf"}, map[string]map[string]bool{"": {}, "rules/": {"scoring": true, "café": true}})
}

// Each is written in content/tips/one.md.
func TestLiveLinks(t *testing.T) {
	x, checker := exampleSite()
	for written, want := range map[string]string{
		"../rules.md#scoring":     "rules/#scoring",
		"/rules.md#caf%C3%A9":     "rules/#caf%C3%A9",
		"/rules":                  "rules/",
		"/rules/index.html?a=b":   "rules/?a=b",
		"../../rules/":            "rules/",
		"My%20Two.MD":             "tips/my-two/",
		"my-two":                  "tips/my-two/",
		"index.md":                "tips/",
		"../":                     "tips/",
		"pic.png":                 "tips/pic.png",
		"../pic.png":              "tips/pic.png",
		"../../static/logo.png":   "logo.png",
		"/a:b 100%.pdf#page=2":    "a%3Ab%20100%25.pdf#page=2",
		"/#deal=1-617&moves=3-10": "#deal=1-617&moves=3-10",
		"/":                       "",
	} {
		target := x.Resolve("tips/one/", "tips/", written)
		assert.Equal(t, "../../"+want, target.URL(Root("tips/one/")), written)
		problem, _ := checker.Check(target, written)
		assert.Empty(t, problem, written)
	}
}

func TestDeadLinks(t *testing.T) {
	x, checker := exampleSite()
	for written, want := range map[string][2]string{
		"../rule.md":      {"nothing is published at /rule/", `Did you mean "../rules.md"?`},
		"rules.md":        {"nothing is published at /tips/rules/", `Did you mean "/rules/"?`},
		"Pic.PNG":         {"nothing is published at /tips/Pic.PNG", `Did you mean "/tips/pic.png"?`},
		"/elsewhere/":     {"nothing is published at /elsewhere/", "Add the file"},
		"/rules/#Scoring": {`/rules/ has no anchor "Scoring"`, `Did you mean "#scoring"?`},
		"/#nothing":       {`/ has no anchor "nothing"`, "heading"},
		"/secret.md":      {"the page at /secret/ is a draft", "Remove"},
		"../../../rules/": {"it leads out of the site", "root"},
	} {
		problem, suggestion := checker.Check(x.Resolve("tips/one/", "tips/", written), written)
		assert.Equal(t, want[0], problem, written)
		assert.Contains(t, suggestion, want[1], written)
	}
}

func TestIsExternal(t *testing.T) {
	for destination, want := range map[string]bool{
		"https://example.com": true, "//example.com": true, "mailto:a@example.com": true,
		"a/b:c": false, "#a:b": false, "/": false, "": false,
	} {
		assert.Equal(t, want, IsExternal(destination), destination)
	}
}

func TestLinksStayInTheirLanguageAndFollowThePlayer(t *testing.T) {
	x := NewIndex()
	x.AddLanguage("de/")
	x.AddLanguage("fr/")
	anchors := map[string]map[string]bool{}
	x.SetPlayer("play/")
	for _, path := range []string{"", "play/", "rules/", "news/", "faq/", "de/", "de/play/", "de/rules/", "de/faq/", "fr/rules/"} {
		x.Add(path)
		anchors[path] = map[string]bool{"scoring": true}
	}
	x.Add("pic.png")
	x.AddDraft("de/news/")
	x.AddSource("rules.de.md", "de/rules/")
	x.AddSource("rules.fr.md", "fr/rules/")
	checker := x.Checker(nil, anchors)

	for _, c := range [][3]string{
		{"de/faq/", "rules.md#scoring", "de/rules/#scoring"},
		{"de/faq/", "rules.de.md", "de/rules/"},
		{"de/faq/", "/rules/", "de/rules/"},
		{"de/faq/", "../rules", "de/rules/"},
		{"de/faq/", "/", "de/"},
		{"de/faq/", "/#deal=1-617", "de/play/#deal=1-617"},
		{"de/faq/", "/play/#lesson=runs", "de/play/#lesson=runs"},
		{"de/faq/", "news.md", "news/"},
		{"de/faq/", "pic.png", "pic.png"},
		{"de/faq/", "rules.fr.md", "fr/rules/"},
		{"de/faq/", "/fr/rules/", "fr/rules/"},
		{"faq/", "rules.md", "rules/"},
		{"faq/", "/#new=2", "play/#new=2"},
		{"faq/", "/de/#new=2", "de/play/#new=2"},
		{"faq/", "/#:~:text=club", "#:~:text=club"},
		{"", "#deal=1-617", "play/#deal=1-617"},
	} {
		target := x.Resolve(c[0], "", c[1])
		assert.Equal(t, "/"+c[2], target.URL("/"), c)
		problem, _ := checker.Check(target, c[1])
		assert.Empty(t, problem, c)
	}
	assert.Equal(t, "de/play/", x.Player("de/faq/"))
	assert.Equal(t, "play/", x.Player("fr/rules/"))
}
