package harness

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// SubPath is where Serve puts a site, so that a URL wrongly tied to the root fails.
const SubPath = "/games/spider/"

// A Server is a static host on a loopback port of its own.
type Server struct {
	URL string // of the site's root, ending in a slash

	server *httptest.Server
	prefix string

	mu        sync.Mutex
	dir       string
	stopped   bool
	intercept func(http.ResponseWriter, *http.Request) bool
	requests  []string
}

// Serve serves a folder under SubPath until the test ends.
func Serve(t testing.TB, dir string) *Server { return ServeAt(t, dir, SubPath) }

// ServeAt serves a folder under a path that starts and ends with a slash.
func ServeAt(t testing.TB, dir, prefix string) *Server {
	s := &Server{dir: dir, prefix: prefix}
	s.server = httptest.NewServer(http.HandlerFunc(s.answer))
	s.URL = s.server.URL + prefix
	t.Cleanup(func() {
		s.Stop()
		s.server.Close()
	})
	return s
}

// Stop makes the host unreachable: every connection is cut without an answer.
// It keeps the port, which another test's server might otherwise be given.
func (s *Server) Stop() {
	s.change(func() { s.stopped = true })
	s.server.CloseClientConnections()
}

// Start undoes Stop.
func (s *Server) Start() { s.change(func() { s.stopped = false }) }

// Publish serves another folder from now on, as an upload would.
func (s *Server) Publish(dir string) { s.change(func() { s.dir = dir }) }

// Intercept shows each request to a function, which reports whether it has
// answered. Nil ends that.
func (s *Server) Intercept(f func(http.ResponseWriter, *http.Request) (answered bool)) {
	s.change(func() { s.intercept = f })
}

// Requests returns the paths asked for so far, relative to the site's root.
func (s *Server) Requests() (paths []string) {
	s.change(func() { paths = append(paths, s.requests...) })
	return paths
}

func (s *Server) change(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request) {
	name, inside := strings.CutPrefix(r.URL.Path, s.prefix)
	s.mu.Lock()
	dir, stopped, intercept := s.dir, s.stopped, s.intercept
	s.requests = append(s.requests, name)
	s.mu.Unlock()

	if stopped {
		panic(http.ErrAbortHandler)
	}
	if intercept != nil && intercept(w, r) {
		return
	}
	// Only the service worker may make the site work offline, not the browser's cache.
	w.Header().Set("Cache-Control", "no-store")
	if _, err := os.Stat(filepath.Join(dir, path.Clean("/"+name))); err != nil || !inside {
		page, _ := os.ReadFile(filepath.Join(dir, "404.html"))
		w.WriteHeader(http.StatusNotFound)
		w.Write(page)
		return
	}
	http.StripPrefix(s.prefix, http.FileServer(http.Dir(dir))).ServeHTTP(w, r)
}
