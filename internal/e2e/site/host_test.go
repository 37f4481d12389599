package site

import (
	"bytes"
	"compress/gzip"
	"mime"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

// A reply is what a static host is about to send for a file.
type reply struct {
	name   string
	status int
	header http.Header
	body   []byte
}

// A hostHabit is something that real hosts do to their replies.
type hostHabit func(*reply)

func cachesTenMinutes(r *reply) { r.header.Set("Cache-Control", "max-age=600") }

func unpacksGzip(r *reply) {
	if strings.HasSuffix(r.name, ".gz") {
		r.header.Set("Content-Type", "application/wasm")
		r.header.Set("Content-Encoding", "gzip")
	}
}

func forbidsGzip(r *reply) {
	if strings.HasSuffix(r.name, ".gz") {
		r.status, r.body = http.StatusForbidden, nil
	}
}

func compresses(r *reply) {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	w.Write(r.body)
	w.Close()
	r.body = packed.Bytes()
	r.header.Set("Content-Encoding", "gzip")
	r.header.Set("Vary", "Accept-Encoding")
}

func rewritesHTML(r *reply) {
	if path.Ext(r.name) == ".html" {
		r.body = bytes.ReplaceAll(r.body, []byte("<a href"), []byte("<a  href"))
	}
}

// obeysHeaders applies the _headers file of a built site.
func obeysHeaders(t *testing.T, dir string) hostHabit {
	rules, err := os.ReadFile(filepath.Join(dir, "_headers"))
	require.NoError(t, err)
	return func(r *reply) {
		applies := false
		for line := range strings.SplitSeq(string(rules), "\n") {
			if name, value, ok := strings.Cut(strings.TrimSpace(line), ": "); !ok {
				applies = strings.HasPrefix("/"+r.name, strings.TrimSuffix(line, "*"))
			} else if applies {
				r.header.Add(name, value)
			}
		}
	}
}

// hostWith answers for a folder under a prefix. Like Cloudflare Pages, it redirects
// index.html to its folder.
func hostWith(dir, prefix string, habits ...hostHabit) func(http.ResponseWriter, *http.Request) bool {
	return func(w http.ResponseWriter, request *http.Request) bool {
		name, inside := strings.CutPrefix(request.URL.Path, prefix)
		if !inside {
			return false
		}
		if path.Base(name) == "index.html" {
			http.Redirect(w, request, "./", http.StatusPermanentRedirect)
			return true
		}
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		body, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return false
		}
		r := &reply{name, http.StatusOK, w.Header(), body}
		r.header.Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		for _, habit := range habits {
			habit(r)
		}
		w.WriteHeader(r.status)
		w.Write(r.body)
		return true
	}
}

// visitOnceThenPlayOffline enters by a guide page, so the player is first run with the host gone.
func visitOnceThenPlayOffline(t *testing.T, page *harness.Page, url string, stopHost func()) {
	page.Visit(url + "rules/index.html")
	page.WaitOffline()
	stopHost()

	table := harness.OpenTable(page, url+"?from=elsewhere#deal=1-5")
	table.Play(harness.ByKeys, harness.Moves(t, "d")...)
	for _, address := range []string{"faq/", "strategy", "how-to-play/index.html"} {
		page.Visit(url + address)
		page.WaitFor("main h1")
		assert.True(t, isStyled(page), address)
	}
}

func isStyled(page *harness.Page) bool { return tableColour(page) != "" }

func tableColour(page *harness.Page) string {
	return harness.Eval[string](page, `getComputedStyle(document.documentElement).getPropertyValue("--table").trim()`)
}

func TestHostsWithTheirHabits(t *testing.T) {
	t.Parallel()
	dir := harness.Site(t)
	for name, host := range map[string]struct {
		prefix string
		habits []hostHabit
	}{
		"like GitHub Pages":           {"/spider/", []hostHabit{cachesTenMinutes, compresses}},
		"like Cloudflare and Netlify": {"/", []hostHabit{obeysHeaders(t, dir), rewritesHTML, compresses}},
		"unpacking gzip":              {"/a/b c/", []hostHabit{unpacksGzip}},
		"forbidding gzip":             {"/", []hostHabit{forbidsGzip}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := harness.ServeAt(t, dir, host.prefix)
			server.Intercept(hostWith(dir, host.prefix, host.habits...))
			url := strings.ReplaceAll(server.URL, " ", "%20")

			online := harness.Chromium(t, harness.Desktop)
			online.Allow(".wasm.gz")
			harness.OpenTable(online, url)
			online.Close()

			page := harness.Chromium(t, harness.Desktop)
			page.Allow(".wasm.gz", "sw.js", "fetching the script")
			visitOnceThenPlayOffline(t, page, url, server.Stop)
		})
	}
}

func TestHostIsAskedForThePlayerOnce(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, harness.Site(t))
	server.Intercept(hostWith(harness.Site(t), harness.SubPath, cachesTenMinutes))
	page := harness.Chromium(t, harness.Desktop)
	harness.OpenTable(page, server.URL)
	page.WaitOffline()
	assert.Len(t, slices.DeleteFunc(server.Requests(), func(name string) bool { return !strings.Contains(name, ".wasm") }), 1)
}

func TestHostsNotFoundPageLeadsHome(t *testing.T) {
	t.Parallel()
	for _, prefix := range []string{"/", harness.SubPath} {
		server := harness.ServeAt(t, harness.Site(t), prefix)
		server.Intercept(hostWith(harness.Site(t), prefix))
		page := harness.Chromium(t, harness.Desktop)
		page.Allow("404", "MIME type")
		page.Visit(server.URL + "no/such/page")
		page.Wait(`url => document.querySelector("main a").href === url`, server.URL)
		harness.Until(t, "the style sheet", func() bool { return isStyled(page) })
	}
}
