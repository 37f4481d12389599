package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/spinneret/spinneret/game"
)

// A dealList is ranges of deals, one after another. A range may be far too long to spell out.
type dealList []dealRange

type dealRange struct {
	first game.Deal
	count int
}

// parseDeals reads arguments such as 617, 1..1000, 2-617 and wisp-2-1..1000. What
// they leave out is taken from defaults.
func parseDeals(args []string, defaults game.Deal) (dealList, error) {
	var list dealList
	for _, arg := range args {
		r, err := parseRange(arg, defaults)
		if err != nil {
			return nil, fmt.Errorf("%q is not a deal (617, 2-617 or wisp-2-617) or a range (1..1000): %w", arg, err)
		}
		list = append(list, r)
	}
	return list, nil
}

func parseRange(text string, defaults game.Deal) (dealRange, error) {
	from, to, isRange := strings.Cut(text, "..")
	first, err := parseDeal(from, defaults)
	if err != nil || !isRange {
		return dealRange{first, 1}, err
	}
	last, err := parseDeal(to, first)
	switch {
	case err != nil:
		return dealRange{}, err
	case last.Rules != first.Rules:
		return dealRange{}, errors.New("its ends are of different games")
	case last.Suits != first.Suits:
		return dealRange{}, errors.New("its ends have different counts of suits")
	case last.Number < first.Number:
		return dealRange{}, errors.New("it ends before it starts")
	}
	return dealRange{first, last.Number - first.Number + 1}, nil
}

func parseDeal(text string, defaults game.Deal) (game.Deal, error) {
	if !strings.Contains(text, "-") {
		text = strconv.Itoa(defaults.Suits) + "-" + text
	}
	if level, _, _ := strings.Cut(text, "-"); !strings.ContainsFunc(level, unicode.IsLetter) {
		text = defaults.Rules.Prefix() + text
	}
	deal, err := game.ParseDeal(text)
	if syntax, ok := errors.AsType[*game.SyntaxError](err); ok {
		err = errors.New(syntax.Cause) // its place counts characters that were not typed
	}
	return deal, err
}

func (l dealList) len() (n int) {
	for _, r := range l {
		n += r.count
	}
	return n
}

func (l dealList) at(i int) game.Deal {
	for ; i >= l[0].count; l = l[1:] {
		i -= l[0].count
	}
	deal := l[0].first
	deal.Number += i
	return deal
}
