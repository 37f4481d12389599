package main

import (
	"fmt"
	"os"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/judge"
	"github.com/spinneret/spinneret/internal/solver/train"
)

const compareUsage = `Usage: solve compare [flags] DEALS

It lets two hints play the same deals, such as 40001..41500. Each is the present
hint, but for its flags. It prints how often each won, and the challenger's gain:
plainly, and with the luck of the cards taken off, which is the sharper figure.
`

// noJudge takes the place of a file, for a hint without a second opinion.
const noJudge = "none"

// A side is one of the two hints, as its flags describe it.
type side struct {
	name            string
	weights, second *string
	effort          *int
}

func (o options) side(name, prefix string) side {
	return side{
		name,
		o.String(prefix+"weights", "", "the "+name+"'s network, in a `file` that solve tune wrote"),
		o.String(prefix+"judge", "", "the "+name+"'s second opinion, in a `file` that solve tune-judge wrote, or "+noJudge),
		o.count(prefix+"effort", hint.FullEffort, "`tables` that the "+name+" scores for a plan"),
	}
}

// judges returns a function that makes the side's judges.
func (s side) judges() (func(game.Rules) *hint.Judge, error) {
	weights := train.Weights
	if *s.weights != "" {
		var err error
		if weights, err = os.ReadFile(*s.weights); err != nil {
			return nil, err
		}
	}
	if _, err := hint.New(weights); err != nil {
		return nil, fmt.Errorf("%s: %w", *s.weights, err)
	}
	second, err := s.seconds()
	if err != nil {
		return nil, err
	}
	return func(rules game.Rules) *hint.Judge {
		j, _ := hint.NewWithSecond(weights, second(rules)) // they have been checked
		j.Effort = *s.effort
		return j
	}, nil
}

// seconds returns a function that gives the side's second opinion for a game.
func (s side) seconds() (func(game.Rules) []byte, error) {
	switch *s.second {
	case "":
		return train.Second, nil
	case noJudge:
		return func(game.Rules) []byte { return nil }, nil
	}
	file, err := os.ReadFile(*s.second)
	if err != nil {
		return nil, err
	}
	if _, err := judge.New(file); err != nil {
		return nil, fmt.Errorf("%s: %w", *s.second, err)
	}
	return func(game.Rules) []byte { return file }, nil
}

func compareCommand(args []string, c console) error {
	o := newOptions(compareUsage)
	defaults, workers := o.defaults(), o.workers()
	sides := [2]side{o.side("base", "base-"), o.side("challenger", "")}
	rest, err := o.parse(args, c)
	if err != nil {
		return err
	}
	if err := checkSuits(defaults.Suits); err != nil {
		return err
	}
	deals, err := parseDeals(rest, *defaults)
	if err != nil {
		return err
	}
	if deals.len() < 2 {
		return usagef("compare takes two deals or more, as in: solve compare -effort 3000 40001..41500")
	}
	match := train.Match{Deals: deals.len(), Deal: deals.at, Workers: min(*workers, deals.len()), Progress: newProgress(c.log).report}
	for i, s := range sides {
		if match.Hints[i], err = s.judges(); err != nil {
			return err
		}
	}

	result := match.Play()
	for i, s := range sides {
		rate := result.LessLuck[i]
		fmt.Fprintf(c.out, "%s: %s; less luck %.1f%% (%.1f to %.1f)\n", s.name, describeTally(result.Plain[i]), rate.Mean, rate.Low, rate.High)
	}
	_, err = fmt.Fprintf(c.out, "gain: %s; less luck %s\n", describeGain(result.PlainGain), describeGain(result.GainLessLuck))
	return err
}

func describeGain(e train.Estimate) string {
	return fmt.Sprintf("%+.1f points (%+.1f to %+.1f)", e.Mean, e.Low, e.High)
}

func networkErrorCommand(args []string, c console) error {
	o := newOptions("Usage: solve network-error [flags]\n\nIt measures how far the network errs in comparing two choices. A review forgives that much.\n")
	deals := o.count("deals", 10, "`deals` to play, at 4 and 2 suits in turn")
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	errors := train.NetworkErrors(*deals)
	if len(errors) == 0 {
		return fmt.Errorf("%d deals hold no open choice", *deals)
	}
	points := func(percent int) float64 { return float64(percentile(errors, percent)) / 10 }
	_, err := fmt.Fprintf(c.out, "%d choices: median %.1f points, 90th percentile %.1f, 95th %.1f\n", len(errors), points(50), points(90), points(95))
	return err
}
