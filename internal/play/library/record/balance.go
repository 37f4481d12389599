package record

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// Undated is above every stamp that is given to what version 1 stored, which has no dates.
const Undated = 1000

// The letters of an [Outcome].
const (
	OutcomeWon      = 'w'
	OutcomeGivenUp  = 'g'
	OutcomeAssisted = 'a' // won, if it has a score, or given up, with the solver's help
)

// An Outcome is the end of an attempt, as the statistics list it.
type Outcome struct {
	Attempt int
	Letter  byte
	Score   int
}

// A Balance is what version 1 counted at one level. Attempts that it can name
// are named, so that none is counted again by a try or by another balance.
type Balance struct {
	Suits         int
	Played, Won   int // named attempts included
	Longest       int
	EarlierStreak int // the streak as it stood before Recent
	Best          Marks
	Recent        []Outcome // oldest first
	Days          []int     // the daily deals won
	Counted       []int     // attempts that are in Played, but not in Recent

	At       int  // a stamp
	Addition bool // it holds only what a version 1 tab added since the last look
}

const balanceType = "balance"

// Totals reads or writes the fields that a balance shares with a level of version 1.
func (b *Balance) Totals(l *Line) {
	l.Number("suits", &b.Suits)
	l.Number("played", &b.Played)
	l.Number("won", &b.Won)
	l.Number("longest", &b.Longest)
	l.Number("earlier-streak", &b.EarlierStreak)
	b.Best.fields(l, "best-")
	l.Numbers("days", &b.Days)
	l.Require("suits", game.Deal{Suits: b.Suits, Number: 1}.Valid())

	// An outcome is written as its attempt, its letter and its score: 417w1180.
	recent := ""
	for _, o := range b.Recent {
		recent += "," + strconv.Itoa(o.Attempt) + string(rune(o.Letter)) + strconv.Itoa(o.Score)
	}
	b.Recent = nil
	for _, item := range l.items("recent", recent) {
		at := strings.IndexFunc(item, func(r rune) bool { return r == OutcomeWon || r == OutcomeGivenUp || r == OutcomeAssisted })
		if l.Require("recent", at > 0); at > 0 {
			b.Recent = append(b.Recent, Outcome{l.count("recent", item[:at]), item[at], l.count("recent", item[at+1:])})
		}
	}
}

func (b *Balance) fields(l *Line) {
	b.Totals(l)
	l.Numbers("counted", &b.Counted)
	l.Flag("addition", &b.Addition)
}

// AddBalance adds a balance under a name made from its figures, so that the same one never stands twice.
func (s *Set) AddBalance(b Balance) {
	l := newLine(balanceType)
	b.fields(l)
	name := Checksum(string(l.text))
	l.Text("name", &name)
	l.Number("at", &b.At)
	s.Add(ParseLine(l.finish("")), Unsaved)
}

// Balances returns the balances, in the order of their names.
func (s *Set) Balances() (balances []*Balance) {
	for _, r := range s.Records(balanceType + " ") {
		b := &Balance{At: r.at}
		b.fields(ParseLine(r.line))
		balances = append(balances, b)
	}
	return balances
}
