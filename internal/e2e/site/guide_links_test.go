package site

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/lesson"
)

func TestEveryTryItLinkOpensItsPicture(t *testing.T) {
	t.Parallel()
	tried := 0
	eachGuidePage(t, harness.Desktop, func(page *harness.Page, _ string) {
		pictures := harness.Eval[[]struct{ URL, Columns string }](page, `[...document.querySelectorAll("a.try")].map((link) => ({
			url: link.href,
			columns: [...link.closest("figure").querySelector(".tableau").children]
				.map((column) => [...column.querySelectorAll(".card")].map((card) => card.dataset.face || "??").join(""))
				.join("/"),
		}))`)
		for _, picture := range pictures {
			assert.Equal(t, picture.Columns, harness.OpenTable(page, picture.URL).Look().Columns, picture.URL)
			tried++
		}
	})
	assert.Positive(t, tried)
}

func TestTryItOpensItsPictureTheSecondTimeToo(t *testing.T) {
	t.Parallel()
	guide := harness.Serve(t, harness.Site(t)).URL + "how-to-play/"
	page := harness.Chromium(t, harness.Desktop)
	moves, err := game.ParseMoves("7-8 2-8 1-8")
	require.NoError(t, err)
	// The first and the last show the same deal.
	for _, which := range []int{0, -1} {
		page.Visit(guide)
		link := harness.Eval[string](page, `(n) => [...document.querySelectorAll("a.try")].at(n).href`, which)
		harness.OpenTable(page, link).Play(harness.ByTap(harness.Mouse), moves...)
	}
	page.VisitorOf(nil).Act("stats")
	assert.Equal(t, "0", page.Text(`[data-stat="played-1"]`))
}

func TestEachLevelStartsFromTheGuide(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, harness.Site(t))
	page := harness.Chromium(t, harness.Phone)
	for _, suits := range []string{"4", "2", "1"} {
		page.Visit(server.URL + "difficulty/")
		page.Click(`a.start[href$="new=` + suits + `"]`)
		page.WaitFor("[data-board][data-ready]")
		assert.Contains(t, page.Text("[data-deal]"), suits+"-")
	}
}

func TestTheLessonsLeadFromTheGuideToAFirstWin(t *testing.T) {
	t.Parallel()
	page := harness.Chromium(t, harness.Phone)
	page.Visit(harness.Serve(t, harness.Site(t)).URL + "lessons/")
	links := harness.Eval[[]string](page, `[...document.querySelectorAll(".lessons a")].map((link) => link.href)`)
	lessons := lesson.All()
	require.Len(t, links, len(lessons))
	for i, link := range links {
		harness.OpenTable(page, link)
		page.WaitText("[data-message]", messagetest.Text(lessons[i].Task))
	}

	table := harness.OpenTable(page, links[0])
	for i, l := range lessons {
		if i > 0 {
			page.Click(`[data-offer="next-lesson"]`)
		}
		page.WaitText("[data-message]", messagetest.Text(l.Task))
		opening, err := game.ParsePosition(l.Position)
		require.NoError(t, err)
		moves, err := game.ParseMoves(l.Solution)
		require.NoError(t, err)
		table.Game = game.New(opening)
		table.Play(harness.ByTap(harness.Finger), moves...)
		page.WaitText("[data-message]", messagetest.Text(l.Praise))
	}
	table.WaitStatus("won")
}
