package preview

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/spinneret/spinneret/internal/site/link"
)

const (
	scriptPath = "/.preview/script.js"
	eventsPath = "/.preview/events" // static/scripts/preview.ts listens here
)

// Go takes other types from the system, which may not know these or know them wrongly.
var contentTypes = map[string]string{
	".js":          "text/javascript; charset=utf-8",
	".gz":          "application/gzip",
	".webmanifest": "application/manifest+json",
}

// ServeHTTP answers as a static host would.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-cache")
	now := s.current()
	if now.files == nil && now.Faults == "" {
		if !now.wait(r) {
			return
		}
		now = s.current()
	}

	name := strings.TrimPrefix(r.URL.Path, "/")
	data, found := now.files[link.File(name)]
	_, isFolder := now.files[link.File(name+"/")]
	switch {
	case r.URL.Path == eventsPath:
		s.sendEvents(w, r)
	case r.URL.Path == scriptPath:
		sendFile(w, r, scriptPath, s.script)
	case found:
		sendFile(w, r, link.File(name), data)
	case isFolder:
		target := link.Target{Path: name + "/"}
		if r.URL.RawQuery != "" {
			target.Suffix = "?" + r.URL.RawQuery
		}
		http.Redirect(w, r, target.URL("/"), http.StatusFound)
	case now.files == nil:
		sendPage(w, http.StatusInternalServerError, fmt.Appendf(nil,
			"<!doctype html>\n<title>The build failed</title>\n<pre>%s</pre>\n%s", html.EscapeString(now.Faults), scriptTag("")))
	default:
		sendPage(w, http.StatusNotFound, now.files["404.html"])
	}
}

// wait reports whether another build came before the browser left.
func (s *state) wait(r *http.Request) bool {
	select {
	case <-s.superseded:
		return true
	case <-r.Context().Done():
		return false
	}
}

func sendFile(w http.ResponseWriter, r *http.Request, name string, data []byte) {
	if contentType, ok := contentTypes[path.Ext(name)]; ok {
		w.Header().Set("Content-Type", contentType)
	}
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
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
		if http.NewResponseController(w).Flush() != nil || !now.wait(r) {
			return
		}
	}
}
