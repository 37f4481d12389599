package releasedtest

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/calendar"
)

// lastDay is 31 December 9999.
const lastDay = 2932896

func (g *Game) fields(l *line) {
	l.number("id", &g.ID)
	l.word("kind", (*string)(&g.Kind))
	dealField(l, &g.Deal)
	position := ""
	if g.Kind == Practice {
		position = g.Position.String()
	}
	l.field("position", position, func(text string) bool {
		var err error
		g.Position, err = game.ParsePosition(text)
		return err == nil
	})
	l.word("lesson", &g.Lesson)
	l.number("day", (*int)(&g.Day))
	l.number("replaced", &g.Replaced)
	l.flag("assisted", &g.Assisted)
	l.flag("counted", &g.Tally.Played)
	l.flag("won", &g.Tally.Won)
	l.flag("given-up", &g.Tally.GivenUp)
	l.flag("best-score", &g.Tally.Bests.Score)
	l.flag("best-time", &g.Tally.Bests.Time)
	l.flag("best-moves", &g.Tally.Bests.Moves)
	g.History.fields(l, "")
	g.Before.fields(l, "before-")
}

func (h *History) fields(l *line, prefix string) {
	l.number(prefix+"played", &h.Played)
	l.number(prefix+"undos", &h.Undos)
	l.number(prefix+"ms", &h.Millis)
	l.word(prefix+"moves", &h.Line)
}

// verify replays a game that was read, so that no save can yield an illegal table.
func (g *Game) verify(l *line) {
	l.require("id", g.ID > 0)
	l.require("kind", slices.Contains([]Kind{Random, Winnable, Gentle, Daily, ByNumber, Shared, Practice}, g.Kind))
	l.require("deal", g.Deal.Valid() == (g.Kind != Practice))
	l.require("position", g.Position.Won() == (g.Kind != Practice))
	l.require("day", g.Day <= lastDay)
	l.require("counted", g.Rated() || g.Tally == Tally{})
	for _, history := range []*History{&g.History, &g.Before} {
		if l.err != nil {
			return
		}
		var replayed *game.Game
		if replayed, l.err = g.Replay(*history); l.err == nil {
			history.Won = replayed.Board().Won()
		}
	}
}

func dealField(l *line, deal *game.Deal) {
	text := ""
	if deal.Valid() {
		text = deal.String()
	}
	l.field("deal", text, func(text string) bool {
		var err error
		*deal, err = game.ParseDeal(text)
		return err == nil
	})
}

func (v *Level) fields(l *line, suits *int) {
	l.number("suits", suits)
	l.number("played", &v.Played)
	l.number("won", &v.Won)
	l.number("longest", &v.Longest)
	l.number("earlier-streak", &v.EarlierStreak)
	l.number("best-score", &v.Best.Score)
	l.number("best-ms", &v.Best.Millis)
	l.number("best-moves", &v.Best.Moves)
	l.list("recent", len(v.Recent), func(i int) string { return formatResult(v.Recent[i]) }, func(text string) bool {
		result, ok := parseResult(text)
		v.Recent = append(v.Recent, result)
		return ok && len(v.Recent) <= RecentGames
	})
	l.list("days", len(v.DaysWon), func(i int) string { return strconv.Itoa(int(v.DaysWon[i])) }, func(text string) bool {
		day, ok := count(text)
		v.DaysWon = append(v.DaysWon, calendar.Day(day))
		return ok
	})
	l.require("suits", game.Deal{Suits: *suits, Number: 1}.Valid())
	l.require("won", v.Won <= v.Played)
}

// A result is written as its game's ID, its ending and its score: 417w1180.
func formatResult(r Result) string {
	return strconv.Itoa(r.Game) + string(rune(r.Ending)) + strconv.Itoa(r.Score)
}

func parseResult(text string) (Result, bool) {
	for _, ending := range []Ending{Won, GaveUp, Assisted} {
		if before, after, found := strings.Cut(text, string(rune(ending))); found {
			id, idOK := count(before)
			score, scoreOK := count(after)
			return Result{Game: id, Ending: ending, Score: score}, idOK && scoreOK
		}
	}
	return Result{}, false
}

func (s *Setting) fields(l *line) {
	l.word("name", &s.Name)
	l.word("value", &s.Value)
}

func (r *ReadyDeal) fields(l *line) {
	l.word("kind", (*string)(&r.Kind))
	dealField(l, &r.Deal)
	l.word("build", &r.Build)
	l.require("deal", r.Deal.Valid())
}
