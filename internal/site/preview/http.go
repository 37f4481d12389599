package preview

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/spinneret/spinneret/internal/site"
	"github.com/spinneret/spinneret/internal/site/link"
)

const (
	scriptPath = "/" + site.PreviewScript
	eventsPath = "/.preview/events" // static/scripts/preview.ts listens here
)

// Go takes other types from the system, which may not know these or know them wrongly.
var contentTypes = map[string]string{
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".svg":         "image/svg+xml",
	".wasm":        "application/wasm",
	".gz":          "application/gzip",
	".webmanifest": "application/manifest+json",
}

// ServeHTTP answers as a static host would.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-cache")
	now := s.current()
	if now.site == nil && now.Faults == "" {
		if err := now.wait(r); err != nil {
			return
		}
		now = s.current()
	}

	name := strings.TrimPrefix(r.URL.Path, "/")
	switch {
	case r.URL.Path == eventsPath:
		s.sendEvents(w, r)
	case r.URL.Path == scriptPath:
		send(w, r, scriptPath, bytes.NewReader(s.script))
	case now.site == nil:
		sendPage(w, http.StatusInternalServerError, fmt.Appendf(nil,
			"<!doctype html>\n<title>The build failed</title>\n<pre>%s</pre>\n%s", html.EscapeString(now.Faults), scriptTag("")))
	case now.site.Has(link.File(name)):
		now.sendFile(w, r, link.File(name))
	case now.site.Has(link.File(name + "/")):
		target := link.Target{Path: name + "/"}
		if r.URL.RawQuery != "" {
			target.Suffix = "?" + r.URL.RawQuery
		}
		http.Redirect(w, r, target.URL("/"), http.StatusFound)
	default:
		now.sendNotFound(w, name)
	}
}

// wait returns at the next build, or with an error if the browser leaves first.
func (s *state) wait(r *http.Request) error {
	select {
	case <-s.superseded:
		return nil
	case <-r.Context().Done():
		return r.Context().Err()
	}
}

func (s *state) sendFile(w http.ResponseWriter, r *http.Request, name string) {
	file, err := s.site.Open(name)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	defer file.Close()
	if data, held := s.site.Files[name]; held {
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
	}
	send(w, r, name, file)
}

// sendNotFound sends the 404 page of the language that an address is in.
func (s *state) sendNotFound(w http.ResponseWriter, name string) {
	language, _, _ := strings.Cut(name, "/")
	page, ok := s.site.Files[language+"/404.html"]
	if !ok {
		page = s.site.Files["404.html"]
	}
	sendPage(w, http.StatusNotFound, page)
}

func send(w http.ResponseWriter, r *http.Request, name string, content io.ReadSeeker) {
	if contentType, ok := contentTypes[path.Ext(name)]; ok {
		w.Header().Set("Content-Type", contentType)
	}
	http.ServeContent(w, r, name, time.Time{}, content)
}

func sendPage(w http.ResponseWriter, status int, page []byte) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(page) // a browser that has left needs no answer
}

// sendEvents tells a page the state now, and after every build.
func (s *Server) sendEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := s.current()
		data, _ := json.Marshal(now) // strings always marshal
		fmt.Fprintf(w, "data: %s\n\n", data)
		if err := http.NewResponseController(w).Flush(); err != nil {
			return
		}
		if err := now.wait(r); err != nil {
			return
		}
	}
}
