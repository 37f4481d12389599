// Package preview serves a site from memory while it is being edited. It rebuilds
// when a source changes, and has open pages reload, or show what went wrong.
package preview

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/spinneret/spinneret/internal/site"
	"github.com/spinneret/spinneret/internal/site/assets"
	"github.com/spinneret/spinneret/internal/site/fault"
)

// A BuildFunc builds a site, as [site.Build] does.
type BuildFunc func(context.Context, site.Options) (*site.Site, error)

// A Server is an [http.Handler] for the last good build of a folder.
type Server struct {
	dir     string
	options site.Options
	build   BuildFunc
	script  []byte

	mu    sync.Mutex
	state *state
}

// A state is what one build left. It never changes.
type state struct {
	Build  string `json:"build"`  // names the last good build
	Faults string `json:"faults"` // of the latest build, if it failed

	site       *site.Site // nil until a build succeeds
	superseded chan struct{}
}

// New returns a server that watches the sources in dir. It has no site until [Server.Run].
func New(dir string, options site.Options, build BuildFunc) *Server {
	options.Cache = new(assets.Cache)
	return &Server{
		dir: dir, options: options, build: build,
		script: assets.BuiltinScript(options.Builtin, "static/scripts/preview.ts"),
		state:  &state{superseded: make(chan struct{})},
	}
}

// Run builds the site, and again after every change, until the context ends.
func (s *Server) Run(ctx context.Context) error {
	return watch(ctx, s.dir, func() { s.rebuild(ctx) })
}

func (s *Server) rebuild(ctx context.Context) {
	last := s.current()
	// By the clock, so that a page left open from an earlier run knows that it is stale.
	next := &state{Build: fmt.Sprint(time.Now().UnixNano()), superseded: make(chan struct{})}
	options := s.options
	options.Preview = scriptTag(next.Build)
	if built, err := s.build(ctx, options); err == nil {
		next.site = built
	} else {
		if faults, ok := errors.AsType[fault.List](err); ok {
			err = faults.WithoutWarnings() // they would only crowd the page
		}
		next.Build, next.site, next.Faults = last.Build, last.site, err.Error()
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = next
	close(last.superseded)
}

func (s *Server) current() *state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

func scriptTag(build string) string {
	return fmt.Sprintf("<script src=%q data-preview=%q async></script>\n", scriptPath, build)
}
