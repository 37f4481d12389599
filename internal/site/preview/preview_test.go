package preview

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/site"
)

// A rig previews a site whose one page is a copy of one source file.
type rig struct {
	*testing.T
	source string
	server *httptest.Server
}

func newRig(t *testing.T) rig {
	dir := t.TempDir()
	r := rig{T: t, source: filepath.Join(dir, "content", "deep", "page.md")}
	previewer := New(dir, site.Options{Builtin: spinneret.Files}, func(_ context.Context, options site.Options) (*site.Site, error) {
		text, _ := os.ReadFile(r.source)
		if !strings.HasPrefix(string(text), "good") {
			return nil, errors.New("<bad> " + string(text))
		}
		built := new(site.Site)
		built.Files = map[string][]byte{"page/index.html": append(text, options.Preview...), "404.html": []byte("lost")}
		return built, nil
	})
	stopped := make(chan error)
	go func() { stopped <- previewer.Run(t.Context()) }()
	r.server = httptest.NewServer(previewer)
	t.Cleanup(func() {
		r.server.Close()
		assert.NoError(t, <-stopped)
	})
	return r
}

// save replaces the source as careful editors do, by renaming another file over it.
func (r rig) save(text string) {
	require.NoError(r, os.MkdirAll(filepath.Dir(r.source), 0o777))
	require.NoError(r, os.WriteFile(r.source+".tmp", []byte(text), 0o666))
	require.NoError(r, os.Rename(r.source+".tmp", r.source))
}

func (r rig) get(path string) (status int, body string) {
	response, err := r.server.Client().Get(r.server.URL + path)
	require.NoError(r, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	require.NoError(r, err)
	return response.StatusCode, string(data)
}

// await reads events until one contains the text.
func (r rig) await(text string) {
	client := http.Client{Timeout: time.Minute}
	response, err := client.Get(r.server.URL + eventsPath)
	require.NoError(r, err)
	defer response.Body.Close()
	for events := bufio.NewScanner(response.Body); events.Scan(); {
		if strings.Contains(events.Text(), text) {
			return
		}
	}
	r.Fatalf("no event had %q", text)
}

func TestKeepsTheLastGoodSite(t *testing.T) {
	r := newRig(t)
	status, body := r.get("/page/")
	assert.Equal(t, http.StatusInternalServerError, status)
	assert.Contains(t, body, "&lt;bad&gt;")

	r.save("good 1") // in folders that did not exist when the watch began
	r.await(`"faults":""`)
	_, first := r.get("/page")
	assert.Regexp(t, `^good 1<script .*data-preview="\d+"`, first)

	r.save("broken")
	r.await("broken")
	_, body = r.get("/page/index.html")
	assert.Equal(t, first, body)

	require.NoError(t, os.RemoveAll(filepath.Dir(filepath.Dir(r.source))))
	r.save("good 2")
	r.await(`"faults":""`)
	_, body = r.get("/page/")
	assert.Contains(t, body, "good 2")

	status, body = r.get("/content/deep/page.md")
	assert.Equal(t, http.StatusNotFound, status)
	assert.Equal(t, "lost", body)
}
