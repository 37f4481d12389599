package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// options are the flags of one command.
type options struct {
	*flag.FlagSet
	about string
}

func newOptions(about string) options {
	set := flag.NewFlagSet("solve", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	return options{set, about}
}

// count defines a flag for a number from 1 up.
func (o options) count(name string, fallback int, about string) *int {
	n := positive(fallback)
	o.Var(&n, name, about)
	return (*int)(&n)
}

func (o options) workers() *int {
	return o.count("workers", runtime.GOMAXPROCS(0), "play `N` games at once")
}

// defaults defines -game and -suits, which complete a deal that does not name them.
func (o options) defaults() *game.Deal {
	deal := new(game.Deal)
	o.game(&deal.Rules, "for a position, or deals that do not name theirs")
	o.IntVar(&deal.Suits, "suits", 4, "`count` of suits for deals that do not name theirs: 1, 2 or 4")
	return deal
}

// game defines -game.
func (o options) game(rules *game.Rules, purpose string) {
	o.Func("game", "`name` of the game "+purpose+": "+gameNames()+" (default "+rules.Name()+")", func(name string) error {
		named, known := game.RulesNamed(name)
		if !known {
			return errors.New("it must be one of " + gameNames())
		}
		*rules = named
		return nil
	})
}

func gameNames() string {
	var names []string
	for _, rules := range game.AllRules() {
		names = append(names, rules.Name())
	}
	return strings.Join(names, ", ")
}

// parse reads flags wherever they stand, and returns the other arguments.
func (o options) parse(args []string, c console) (rest []string, err error) {
	for {
		if err := o.Parse(args); errors.Is(err, flag.ErrHelp) {
			fmt.Fprint(c.out, o.about, "\nFlags:\n")
			o.SetOutput(c.out)
			o.PrintDefaults()
			return nil, err
		} else if err != nil {
			return nil, usageError{err}
		}
		if o.NArg() == 0 {
			return rest, nil
		}
		rest, args = append(rest, o.Arg(0)), o.Args()[1:]
	}
}

// parseFlagsOnly is parse for a command that takes nothing else.
func (o options) parseFlagsOnly(args []string, c console) error {
	rest, err := o.parse(args, c)
	if len(rest) > 0 {
		return usagef("%q is not a flag, and this command takes only flags", rest[0])
	}
	return err
}

// positive is the value of a flag that counts something.
type positive int

func (p *positive) String() string { return strconv.Itoa(int(*p)) }

func (p *positive) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return errors.New("it must be a whole number from 1 up")
	}
	*p = positive(n)
	return nil
}

func checkSuits(suits int) error {
	if levels := game.Levels(); !slices.Contains(levels[:], suits) {
		return usagef("-suits must be 1, 2 or 4, not %d", suits)
	}
	return nil
}
