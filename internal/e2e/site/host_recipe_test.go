package site

import (
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestHostNginxWithTheManualsConfiguration(t *testing.T) {
	t.Parallel()
	site := harness.Site(t)
	url, stop := harness.Nginx(t, site)
	get := func(path string) (*http.Response, string) {
		response, err := http.Get(strings.TrimSuffix(url, "/spider/") + path)
		require.NoError(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		assert.Equal(t, "kept", response.Header.Get("X-Servers-Own"), path)
		return response, string(body)
	}
	header := func(path, name string) string {
		response, _ := get(path)
		assert.Equal(t, http.StatusOK, response.StatusCode, path)
		return response.Header.Get(name)
	}
	hashed, _ := filepath.Glob(filepath.Join(site, "hashed", "*.css"))
	assert.Equal(t, "max-age=31536000", header("/spider/hashed/"+filepath.Base(hashed[0]), "Cache-Control"))
	for _, path := range []string{"/spider/sw.js", "/spider", "/spider/rules"} {
		assert.Equal(t, "no-cache", header(path, "Cache-Control"), path)
	}
	assert.Equal(t, "application/manifest+json", header("/spider/manifest.webmanifest", "Content-Type"))

	_, home := get("/")
	assert.Equal(t, "The server's own page", home)
	beside := filepath.Base(site) + "/index.html"
	for path, ours := range map[string]bool{"/spider/nothing": true, "/spider/hashed/": true, "/" + beside: false, "/spider../" + beside: false} {
		response, page := get(path)
		assert.Equal(t, http.StatusNotFound, response.StatusCode, path)
		assert.Equal(t, ours, strings.Contains(page, "data-root"), path)
	}

	visitOnceThenPlayOffline(t, offlinePage(t), url, stop)
}

func TestHostNginxServesNoHiddenFile(t *testing.T) {
	t.Parallel()
	served := map[string]bool{
		".git/HEAD": false, ".spinneret-files.json": false, "news/.env": false, "hashed/.old": false, ".a.webmanifest": false,
		".well-known/.git/HEAD": false, ".well-known.old/a": false, ".well-known/security.txt": true, "news/v1.2/a.txt": true, "404.html": true,
	}
	files := map[string]string{}
	for name := range served {
		files[name] = name
	}
	url, _ := harness.Nginx(t, harness.WriteSources(t, files))
	for name, want := range served {
		response, err := http.Get(url + name)
		require.NoError(t, err)
		response.Body.Close()
		assert.Equal(t, want, response.StatusCode == http.StatusOK, name)
	}
}

func TestTheWorkflowsPassActionlint(t *testing.T) {
	t.Parallel()
	actionlint := harness.Need(t, "go install github.com/rhysd/actionlint/cmd/actionlint@latest", "actionlint")
	harness.NoteSources(t)
	output, err := exec.Command(actionlint, filepath.Join(harness.Root(), "docs", "deploy", "github-pages.yml"),
		filepath.Join(harness.Root(), ".github", "workflows", "release.yml")).CombinedOutput()
	assert.NoError(t, err, "%s", output)
}
