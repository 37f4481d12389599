package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// A dealList is ranges of deals, one after another. A range may be far too long to spell out.
type dealList []dealRange

type dealRange struct {
	first game.Deal
	count int
}

// parseDeals reads arguments such as 617, 1..1000, 2-617 and 2-1..1000.
func parseDeals(args []string, suits int) (dealList, error) {
	var list dealList
	for _, arg := range args {
		r, err := parseRange(arg, suits)
		if err != nil {
			return nil, fmt.Errorf("%q is not a deal (617 or 2-617) or a range (1..1000): %w", arg, err)
		}
		list = append(list, r)
	}
	return list, nil
}

func parseRange(text string, suits int) (dealRange, error) {
	from, to, isRange := strings.Cut(text, "..")
	first, err := parseDeal(from, suits)
	if err != nil || !isRange {
		return dealRange{first, 1}, err
	}
	last, err := parseDeal(to, first.Suits)
	switch {
	case err != nil:
		return dealRange{}, err
	case last.Suits != first.Suits:
		return dealRange{}, errors.New("its ends have different counts of suits")
	case last.Number < first.Number:
		return dealRange{}, errors.New("it ends before it starts")
	}
	return dealRange{first, last.Number - first.Number + 1}, nil
}

func parseDeal(text string, suits int) (game.Deal, error) {
	if !strings.Contains(text, "-") {
		text = strconv.Itoa(suits) + "-" + text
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
	return game.Deal{Suits: l[0].first.Suits, Number: l[0].first.Number + i}
}
