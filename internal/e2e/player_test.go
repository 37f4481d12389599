package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Practice tables that more than one test uses.
const (
	gapBeforeDeal = "#position=ASAS5S:KS/6SQS:KS/2S6S:9S/9S/7S/7S//4S/4S/2S/TSTSJS3S5S3S8S8SQSJS"
	stuckTable    = "#position=8S2S2HJSAS:6S5S/THQS5HAS:6H/8HAHTS3H:KS/8HQH4H8S:KS/3SJH7H3H:KH/5H6STH7S:KH/3S2HQHTS:9S/4HJH7H7S:9H/JS5S2S4S:9H/AHQS4S6H:9S"
	tallColumn    = "#position=2SJHAHTH6H:KSQHJSTH9S8H7S6H5S4H3S2HASKHQSJHTS9H8S7H6S5H4S3H2S/QHASAH4S2H:KS/8H3S8STS:KH/JS4H6SQS:9S/9H/7S/7H/5S/5H/3H"
	// The five of spades in column 1 may go to columns 2, 3, 4 and 5.
	manyHomes = "#position=4H7S3S2STS2SQH:5S/6H/6S/8S7S6S//8HASQS7H3H4S5H:KS/AS9SQS4SJSJHJS:KS/3S5STS9S8S2HTH:KH/9H/AH"
)

var (
	byMouse  = harness.ByDrag(harness.Mouse)
	byFinger = harness.ByDrag(harness.Finger)
	byKeys   = harness.ByKeys
)

// A player is a table, and the host that it came from.
type player struct {
	*harness.Table
	t      testing.TB
	server *harness.Server
}

// newPlayer returns a blank tab, for a test that prepares the page or the host before open.
func newPlayer(t testing.TB, device harness.Device) *player {
	t.Helper()
	page := harness.Chromium(t, device)
	return &player{&harness.Table{Page: page}, t, harness.Serve(t, harness.Site(t))}
}

func openPlayer(t testing.TB, device harness.Device, link string) *player {
	t.Helper()
	return newPlayer(t, device).open(link)
}

// openOffline opens a link after one visit, with the host gone.
func openOffline(t testing.TB, device harness.Device, link string) *player {
	t.Helper()
	p := newPlayer(t, device)
	p.goOffline()
	return p.open(link)
}

func (p *player) goOffline() {
	p.t.Helper()
	p.Visit(p.server.URL + "faq/")
	p.WaitOffline()
	p.server.Stop()
}

// open follows a link. One that names no game leaves the expected game as it was.
func (p *player) open(link string) *player {
	p.t.Helper()
	table := harness.OpenTable(p.Page, p.server.URL+link)
	if table.Game != nil {
		p.Game = table.Game
	}
	return p
}

// beside returns a player of the same game and host in another tab or browser.
func (p *player) beside(page *harness.Page) *player {
	return &player{&harness.Table{Page: page, Game: p.Game}, p.t, p.server}
}

func (p *player) waitSaved() {
	p.t.Helper()
	p.WaitFor("html[data-saved]")
}

// reload loads the page again once it has saved, and expects the same table.
func (p *player) reload() {
	p.t.Helper()
	p.waitSaved()
	p.Reload()
	p.WaitReady()
	p.Agree()
}

func (p *player) play(hand harness.Hand, moves string) {
	p.t.Helper()
	p.Play(hand, harness.Moves(p.t, moves)...)
}

func (p *player) undo() {
	p.t.Helper()
	p.Press("u")
	require.True(p.t, p.Game.Undo())
	p.Agree()
}

func offer(name string) string  { return `[data-offer="` + name + `"]` }
func dialog(name string) string { return `dialog[data-dialog="` + name + `"][open]` }

// openDialog presses the button of the same name.
func (p *player) openDialog(name string) {
	p.t.Helper()
	p.Act(name)
	p.WaitFor(dialog(name))
}

func (p *player) closeDialog() {
	p.t.Helper()
	p.Click(`dialog[open] [data-action="close"]`)
	p.WaitGone("dialog[open]")
}

// choose presses a checkbox or a radio button, by its label if it has one.
func (p *player) choose(input string) {
	p.t.Helper()
	p.Click(fmt.Sprintf("dialog[open] label:has(input%[1]s), dialog[open] input%[1]s", input))
}

// toggle changes one setting.
func (p *player) toggle(setting string) {
	p.t.Helper()
	p.openDialog("settings")
	p.choose(`[name="` + setting + `"]`)
	p.closeDialog()
}

// startNew starts a game from the new-game screen, and expects the deal that the page then names.
func (p *player) startNew(suits int, kind string) game.Deal {
	p.t.Helper()
	before := p.deal()
	p.openDialog("new")
	p.choose(fmt.Sprintf(`[name="level"][value="%d"]`, suits))
	p.choose(`[name="kind"][value="` + kind + `"]`)
	p.Act("start")
	p.WaitGone("dialog[open]")
	harness.Until(p.t, "another deal", func() bool { return p.deal() != before })
	return p.expectDeal()
}

// deal returns the deal that the page names, or none.
func (p *player) deal() game.Deal {
	p.t.Helper()
	deal, _ := game.ParseDeal(regexp.MustCompile(`\d-\d+`).FindString(p.Text("[data-deal]")))
	return deal
}

// expectDeal expects the opening of the deal that the page names.
func (p *player) expectDeal() game.Deal {
	p.t.Helper()
	deal := p.deal()
	require.True(p.t, deal.Valid(), "the page names no deal")
	p.Game = game.New(deal.Board())
	p.Agree()
	return deal
}

// expectStats waits until the statistics hold the given cells, such as "played-1": "3".
func (p *player) expectStats(want map[string]string) {
	p.t.Helper()
	p.openDialog("stats")
	for cell, value := range want {
		p.Wait(`(cell, value) => document.querySelector('[data-stat="' + cell + '"]').textContent.trim() === value`, cell, value)
	}
	p.closeDialog()
}

// A winningGame is a line of testdata/solutions.txt.
type winningGame struct {
	link  string
	score int
	moves []game.Move
}

func solutionOf(t testing.TB, deal string) winningGame {
	t.Helper()
	text, err := os.ReadFile("testdata/solutions.txt")
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); fields[0] == deal {
			score, err := strconv.Atoi(fields[1])
			require.NoError(t, err)
			return winningGame{"#deal=" + deal, score, harness.Moves(t, fields[2])}
		}
	}
	t.Fatalf("no solution for %s", deal)
	return winningGame{}
}

// after returns the link to the game after its first n moves.
func (w winningGame) after(n int) string { return w.link + "&moves=" + game.FormatMoves(w.moves[:n]) }

func (p *player) expectWin(score int) {
	p.t.Helper()
	p.WaitStatus("won")
	p.WaitFor("[data-win]")
	assert.Equal(p.t, score, p.Look().Score)
}
