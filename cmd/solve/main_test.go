package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

const lostPosition = "8S2S2HJSAS:6S5S/THQS5HAS:6H/8HAHTS3H:KS/8HQH4H8S:KS/3SJH7H3H:KH/5H6STH7S:KH/3S2HQHTS:9S/4HJH7H7S:9H/JS5S2S4S:9H/AHQS4S6H:9S"

func call(args ...string) (status int, out, log string) {
	var stdout, stderr strings.Builder
	status = run(args, console{&stdout, &stderr})
	return status, stdout.String(), stderr.String()
}

// rows runs a call that must succeed, and splits its output into fields.
func rows(t *testing.T, args ...string) (rows [][]string) {
	t.Helper()
	status, out, log := call(args...)
	require.Zero(t, status, log)
	for line := range strings.Lines(out) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		require.Len(t, fields, 4)
		_, err := strconv.Atoi(fields[2])
		require.NoError(t, err)
		rows = append(rows, fields)
	}
	return rows
}

func replay(t *testing.T, row []string) *game.Game {
	t.Helper()
	deal, err := game.ParseDeal(row[0])
	require.NoError(t, err)
	moves, err := game.ParseMoves(row[3])
	require.NoError(t, err)
	g, err := game.Replay(deal.Board(), moves)
	require.NoError(t, err)
	return g
}

func TestDealsAreSolvedInTheOrderGiven(t *testing.T) {
	var names []string
	for _, row := range rows(t, "-suits", "1", "3..5", "2-617", "-workers", "3", "4-8..9", "-budget", "1m", "2147483647") {
		names = append(names, row[0])
		assert.Equal(t, "won", row[1])
		assert.True(t, replay(t, row).Board().Won())
	}
	assert.Equal(t, []string{"1-3", "1-4", "1-5", "2-617", "4-8", "4-9", "1-2147483647"}, names)
}

func TestADealNamesItsGameOrTakesThatOfTheFlag(t *testing.T) {
	for _, mode := range []string{"-budget=1m", "-fair"} {
		var names []string
		for _, row := range rows(t, mode, "-game", "wisp", "-suits", "1", "1..2", "2-3", "simon-4-1..2", "Spiderette-1-2", "spider-1-1") {
			names = append(names, row[0])
			assert.Equal(t, row[1] == "won", replay(t, row).Board().Won())
			assert.NotEmpty(t, row[3], row[0])
		}
		assert.Equal(t, []string{"wisp-1-1", "wisp-1-2", "wisp-2-3", "simon-4-1", "simon-4-2", "spiderette-1-2", "1-1"}, names)
	}
}

func TestTheSummaryGoesToStandardError(t *testing.T) {
	_, _, log := call("-budget", "1m", "1-1..3")
	assert.Contains(t, log, "won 3 of 3 (100.00%; 95% interval 43.8 to 100.0), lost 0, unknown 0")
}

func TestVerdicts(t *testing.T) {
	for want, args := range map[string][]string{
		"- won 2-1":               {"-position", "K♠Q♠J♠10♠9♠8♠7♠6♠5♠4♠3♠2♠/a♠////////"},
		"- won ":                  {"-position", "/////////"},
		"- won 7-1":               {"-game", "wisp", "-position", "KSQSJSTS9S8S7S6S5S4S3S2S//////AS"},
		"- lost ":                 {"-position", lostPosition},
		"- unknown ":              {"-fair", "-position", lostPosition},
		"4-28241 unknown ":        {"-budget", "20ms", "28241"},
		"spiderette-4-3 unknown ": {"-work", "1", "-budget", "1h", "spiderette-4-3"},
		"4-14934 lost ":           {"14934"},
	} {
		row := rows(t, args...)[0]
		assert.Equal(t, want, row[0]+" "+row[1]+" "+row[3])
	}
}

func TestFairPlayPrintsItsMovesWonOrNotAndHasNoBudget(t *testing.T) {
	played := rows(t, "-fair", "-budget", "1ns", "1-1", "4-14934")
	assert.Equal(t, "won", played[0][1])
	assert.True(t, replay(t, played[0]).Board().Won())
	assert.Equal(t, "unknown", played[1][1])
	assert.Zero(t, replay(t, played[1]).Board().RowsLeft())
}

func TestBadCallsNameTheCauseAndSolveNothing(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"", 2, "name some deals"},
		{"-suits 3 1", 2, "-suits must be 1, 2 or 4, not 3"},
		{"-workers 0 1", 2, "a whole number from 1 up"},
		{"-budget 0s 1", 2, "-budget must be above zero"},
		{"-budget 5 1", 2, `invalid value "5" for flag -budget`},
		{"-fast 1", 2, "-fast"},
		{"-position KS 1", 2, "not both"},
		{"1 0", 1, `"0" is not a deal`},
		{"1 2147483648", 1, "from 1 to 2147483647"},
		{"3-1", 1, "1, 2 or 4"},
		{"9..3", 1, "it ends before it starts"},
		{"1-1..2-5", 1, "different counts of suits"},
		{"wisp-1-1..simon-1-5", 1, "different games"},
		{"wasp-4-1", 1, "one of the games spider, relaxed"},
		{"-game wasp 1", 2, "it must be one of spider, relaxed"},
		{"-game wisp -position /////////", 1, "a position has 7 columns"},
		{"review -game simon 1 d", 1, "the stock is empty"},
		{"1..", 1, `"1.." is not a deal`},
		{"-position KS/XX", 1, "-position: column 2, character 4"},
		{"measure now", 2, `"now" is not a flag`},
		{"measure -only speed", 2, `not "speed"`},
		{"measure -out nowhere/m.json", 1, "cannot write nowhere/m.json"},
		{"daily -from main.go", 1, "main.go: invalid character"},
		{"review 2-617", 2, "a deal and its moves"},
		{"review 2-0 d", 1, `"2-0" is not a deal`},
		{"review 2-617 d.x", 1, "the moves"},
		{"review 2-617 d.d.d.d.d.d", 1, "move 6"},
		{"compare 1", 2, "two deals or more"},
		{"compare -weights main.go 1..2", 1, "main.go: hint: the weights do not fit"},
		{"compare -base-weights nowhere 1..2", 1, "nowhere"},
		{"tune -first-deal 2147483647", 2, "past the last deal"},
	} {
		status, out, log := call(strings.Fields(c.args)...)
		assert.Equal(t, c.status, status, c.args)
		assert.Empty(t, out, c.args)
		assert.Contains(t, log, c.says, c.args)
	}
}

func TestHelp(t *testing.T) {
	status, out, _ := call("-h")
	assert.Zero(t, status)
	assert.Contains(t, out, "-position POSITION")
}

func TestMeasureWritesAReportAndCanRedoOnePart(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	file := filepath.Join(t.TempDir(), "m.json")
	rows(t, "measure", "-out", file, "-solver-deals", "3", "-fair-deals", "1", "-habit-deals", "1", "-suits", "1")
	want, err := readReport(file)
	require.NoError(t, err)
	require.Len(t, want.Habits, 6)
	assert.Equal(t, 3, want.Levels[2].Solver.Won)
	assert.Equal(t, 1, want.Levels[0].Fair.Won)

	rows(t, "measure", "-out", file, "-only", "solver", "-solver-deals", "2")
	for i := range want.Levels {
		want.Levels[i].Solver.Deals, want.Levels[i].Solver.Won = 2, 2
	}
	got, err := readReport(file)
	require.NoError(t, err)
	assert.Equal(t, want, got)

	status, _, log := call("daily", "-from", file, "-out", file+".go")
	assert.Equal(t, 1, status)
	assert.Contains(t, log, "covers 2 deals, and the daily deal needs 31999")
}

func read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	return string(data)
}

func TestTuneWritesWeightsAndGoesOnFromItsCheckpoint(t *testing.T) {
	file, checkpoint := filepath.Join(t.TempDir(), "weights.bin"), filepath.Join(t.TempDir(), "state")
	tune := func(generations string) (status int, log string) {
		status, _, log = call("tune", "-generations", generations, "-games", "2", "-effort", "50", "-out", file, "-checkpoint", checkpoint)
		return status, log
	}
	_, log := tune("1")
	assert.Contains(t, log, "generation 1")
	_, err := hint.New([]byte(read(t, file)))
	require.NoError(t, err)

	_, log = tune("2")
	assert.Contains(t, log, "after 2 of 4 games")
	assert.Contains(t, log, "generation 2")
	assert.NotContains(t, log, "generation 1")

	require.NoError(t, os.Truncate(checkpoint, 1000))
	status, log := tune("3")
	assert.Equal(t, 1, status)
	assert.Contains(t, log, "not a checkpoint")
}

func TestTuneSearchWritesGoSource(t *testing.T) {
	file := filepath.Join(t.TempDir(), "weights.go")
	rows(t, "tune-search", "-steps", "1", "-out", file)
	assert.Regexp(t, `package search\n(?s:.*)var Tuned = Weights\{\d+(, \d+){7}\}`, read(t, file))
}

func TestDailyWritesTheFrozenListFromItsSurvey(t *testing.T) {
	var report train.Report
	for level, notWon := range [][]int{{1748, 14934}, {1748, 14934}, {1748, 14934, 28241}} {
		survey := train.Survey{Tally: train.Tally{Deals: 31_999, Won: 31_999 - len(notWon)}, NotWon: notWon}
		report.Levels = append(report.Levels, train.Level{Suits: game.Levels()[level], Solver: survey})
	}
	from, file := filepath.Join(t.TempDir(), "m.json"), filepath.Join(t.TempDir(), "skips.go")
	require.NoError(t, writeReport(from, report))
	rows(t, "daily", "-from", from, "-out", file)
	assert.Equal(t, read(t, "../../internal/play/daily/skips.go"), read(t, file))
}
