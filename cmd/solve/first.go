package main

import (
	"fmt"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func firstDealsCommand(args []string, c console) error {
	o := newOptions("Usage: solve first-deals [flags]\n\nIt picks a newcomer's deal for each game and level, and writes it with the hint's winning line.\n")
	file := o.String("out", "internal/site/render/first-deals.txt", "the `file` to write")
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	if err := checkFolder(*file); err != nil {
		return err
	}
	var table []byte
	for _, rules := range game.AllRules() {
		for _, suits := range game.Levels() {
			deal, line := train.NewcomersDeal(rules, suits)
			table = fmt.Appendf(table, "%s %s\n", deal, game.FormatMoves(line))
		}
	}
	return writeFile(*file, table)
}
