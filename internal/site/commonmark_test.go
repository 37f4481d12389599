package site

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/spinneret/spinneret"
)

// An example is some Markdown and the HTML that it should give.
type example struct{ Name, Markdown, HTML string }

var exampleInText = regexp.MustCompile(`(?ms)^(\d+)[^\n]*\n(?: *OPTIONS:([^\n]*)\n)?//- - - - - - - - -//\n(.*?)^//- - - - - - - - -//\n(.*?)^//= = =`)

// goldmarksExamples reads those in its module: CommonMark's, GitHub's and its own.
func goldmarksExamples(t *testing.T) (examples []example) {
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/yuin/goldmark").Output()
	require.NoError(t, err)
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(module)), name))
		require.NoError(t, err)
		return data
	}

	require.NoError(t, json.Unmarshal(read("_test/spec.json"), &examples))
	require.Greater(t, len(examples), 600)
	for i := range examples {
		examples[i].Name = fmt.Sprint("commonmark-", i+1)
	}
	for _, name := range []string{"extra", "table", "strikethrough", "linkify", "tasklist", "footnote", "definition_list", "typographer"} {
		folder := "extension/_test/"
		if name == "extra" {
			folder = "_test/"
		}
		found := exampleInText.FindAllStringSubmatch(string(read(folder+name+".txt")), -1)
		require.NotEmpty(t, found, name)
		escaped := false // an option holds to the end of its file
		for i, match := range found {
			e := example{fmt.Sprint(name, "-", i+1), unhide(match[3]), unhide(match[4])}
			escaped = escaped || strings.Contains(match[2], "enableEscape")
			if escaped {
				e.Markdown, e.HTML = unescape(e.Markdown), unescape(e.HTML)
			}
			if !strings.Contains(e.Markdown, "\x00") { // such a file is refused, as not being text
				examples = append(examples, e)
			}
		}
	}
	return examples
}

var goEscape = regexp.MustCompile(`\\(?:[abfnrtv\\]|x\w\w|u\w{4})`)

func unescape(text string) string {
	return goEscape.ReplaceAllStringFunc(text, func(escape string) string {
		character, _ := strconv.Unquote(`"` + escape + `"`)
		return character
	})
}

// unhide renames a hidden folder that one example links to, as those are not published.
func unhide(text string) string { return strings.ReplaceAll(text, "/.assets/", "/assets/") }

// departures are the examples that we render otherwise, by reason.
var departures = map[string][]string{
	"a bare address is a link, as on GitHub":                  {"commonmark-608", "commonmark-611", "commonmark-612"},
	"a link to a Markdown file leads to its page":             {"commonmark-484", "extra-7"},
	"the words after a comment get a paragraph":               {"commonmark-177"},
	"goldmark sees a table here if a line feed ends the file": {"table-14"},
}

// Each example is a page of a site, with a file at each place that it links to.
func TestGoldmarksExamplesSurviveTheWholeBuild(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("builds some 800 pages")
	}
	const frame = `<!doctype html><html id="fragment"><body id="my-summary-area">`
	files := fstest.MapFS{
		"content/site.yaml": {Data: []byte("raw_html: true\n")},
		"layouts/bare.html": {Data: []byte(frame + "{{.Content}}")},
		"content/target.md": {}, "content/marketing/_index.md": {},
	}
	examples := goldmarksExamples(t)
	for _, e := range examples {
		files["content/"+e.Name+".md"] = &fstest.MapFile{Data: []byte("---\ntitle: Example\nlayout: bare\n---\n" + e.Markdown)}
		_, targets := essence(e.HTML, e.Name)
		for _, target := range targets {
			if target != "" && target != "/"+e.Name && !strings.HasSuffix(target, ".md") {
				files["static"+target+"/index.html"] = &fstest.MapFile{}
			}
		}
	}
	built, err := runStages(t.Context(), Options{Builtin: spinneret.Files, Source: files, CheckOnly: true})
	require.NoError(t, err)
	for _, f := range built.Warnings.WithoutWarnings() {
		assert.Regexp(t, "^static/.* cannot be published, as", f.String(), "some examples link to names such as bar*, and nothing else is at fault")
	}

	t.Logf("%d examples", len(examples))
	reasons := map[string]string{}
	for reason, names := range departures {
		for _, name := range names {
			reasons[name] = reason
		}
	}
	stamp := regexp.MustCompile(`<!-- sha256-\S+ -->\n$`)
	for _, e := range examples {
		page := stamp.ReplaceAllString(strings.TrimPrefix(string(built.Files[e.Name+"/index.html"]), frame), "")
		want, _ := essence(e.HTML, e.Name)
		got, _ := essence(page, e.Name)
		if reason := reasons[e.Name]; reason != "" {
			assert.NotEqual(t, want, got, "%s is listed under: %s", e.Name, reason)
		} else {
			assert.Equal(t, want, got, "%s: %q", e.Name, e.Markdown)
		}
	}
}

var (
	typewriter = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "–", "--", "—", "---", "…", "...", "«", "<<", "»", ">>")
	blockEdge  = regexp.MustCompile(`[ \t\n]*(</?(?:p|li|ul|ol|div|blockquote|h\d|hr|br|t[a-z]+|d[ldt])\b[^>]*>)[ \t\n]*`)
	spaces     = regexp.MustCompile(`[ \t\n]+`)
)

// essence rewrites HTML without what the build adds or respells: typography, comments,
// the ids and anchors of headings, the box round a table, and names for screen readers.
// It gives each link within the site as its path from the root, and lists those.
func essence(document, page string) (plain string, targets []string) {
	var out strings.Builder
	var inCode, inBox, inAnchor bool
	for tokens := html.NewTokenizer(strings.NewReader(document)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		ours := func(class string) bool { return slices.Contains(token.Attr, html.Attribute{Key: "class", Val: class}) }
		switch ends := token.Type == html.EndTagToken; {
		case token.Type == html.CommentToken:
		case token.Type == html.TextToken && inCode:
			out.WriteString(strings.NewReplacer(" ", "·", "\n", "¶", "\t", "→").Replace(html.EscapeString(token.Data)))
		case token.Type == html.TextToken:
			out.WriteString(html.EscapeString(typewriter.Replace(token.Data)))
		case ours("table-scroll"), inBox && ends && token.Data == "div":
			inBox = !ends
		case ours("anchor"), inAnchor:
			inAnchor = !ends
		default:
			if token.Data == "code" || token.Data == "pre" {
				inCode = !ends
			}
			if token.Type == html.SelfClosingTagToken {
				token.Type = html.StartTagToken
			}
			token.Attr = slices.DeleteFunc(token.Attr, func(a html.Attribute) bool {
				return a.Key == "aria-label" || a.Key == "id" && token.Data[0] == 'h' || a.Key == "class" && a.Val == "task"
			})
			for i, a := range token.Attr {
				token.Attr[i].Val = typewriter.Replace(a.Val)
				if address, err := url.Parse(strings.ReplaceAll(a.Val, "\n", "")); (a.Key == "href" || a.Key == "src") && err == nil && address.Scheme == "" && address.Host == "" {
					address = (&url.URL{Path: "/" + page + "/"}).ResolveReference(address)
					address.Path, address.RawPath = strings.TrimSuffix(address.Path, "/"), ""
					token.Attr[i].Val, targets = address.String(), append(targets, address.Path)
				}
			}
			out.WriteString(token.String())
		}
	}
	return strings.TrimSpace(spaces.ReplaceAllString(blockEdge.ReplaceAllString(out.String(), "$1"), " ")), targets
}
