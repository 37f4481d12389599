package site

import (
	"archive/zip"
	"io/fs"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/bundle"
)

// released returns those of the first release's files whose names match. The archive is made by
//
//	git archive -o released.zip 0c40ea2 content layouts/{404,frame,head,page,theme}.html static/styles static/art
func released(t *testing.T, names string) sources {
	archive, err := zip.OpenReader("testdata/released.zip")
	require.NoError(t, err)
	defer archive.Close()
	files := sources{}
	for _, file := range archive.File {
		if !file.FileInfo().IsDir() && regexp.MustCompile(names).MatchString(file.Name) {
			data, err := fs.ReadFile(archive, file.Name)
			require.NoError(t, err)
			files[file.Name] = string(data)
		}
	}
	require.NotEmpty(t, files)
	return files
}

func TestSitesMadeForTheFirstReleaseKeepBuilding(t *testing.T) {
	t.Parallel()
	for name, files := range map[string]string{
		"its guide, as init copied it":  `^content/`,
		"its settings and figures only": `\.(yaml|json)$`,
		"its layouts and style sheets":  `^layouts/|^static/styles/(guide|cards|tokens)\.css`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			built := mustBuild(t, released(t, files).options())
			assert.Empty(t, built.Warnings.Error())
			assert.Contains(t, built.file(t, "index.html"), "data-board")
			assert.NotContains(t, built.file(t, "rules/index.html"), "hreflang")
		})
	}
	t.Run("its guide, less a page", func(t *testing.T) {
		t.Parallel()
		files := released(t, `^content/`)
		delete(files, "content/faq.md")
		assert.Contains(t, faultsOf(t, files.options()), "content/faq.md:1:1: warning: you have no such file")
	})
	t.Run("all its files", func(t *testing.T) {
		t.Parallel()
		assert.Contains(t, mustBuild(t, released(t, ".").options()).Files, "strategy/index.html")
	})
}

func TestACopyOfThePlayersStylesThatLacksASheet(t *testing.T) {
	t.Parallel()
	faults := faultsOf(t, sources{bundle.PlayerStyles: `@import "./tokens.css"; @import "player/base.css";`}.options())
	assert.Regexp(t, `player.css:1:1: warning: this does not import cards.css, .*player/table.css`, faults)
	assert.NotContains(t, faults, "base.css")
}

func TestABuiltInPageGivesWayToThePublishersHTML(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{"static/faq/index.html": "Mine"}.small())
	assert.Regexp(t, "^Mine", built.file(t, "faq/index.html"))
	assert.Contains(t, built.file(t, "rules/index.html"), `href="../faq/"`)
}
