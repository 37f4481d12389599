package solvertest

import (
	"slices"
	"testing"

	"github.com/spinneret/spinneret/game"
)

// Positions that other programs get wrong.
const (
	OnlyADeal    = "QH8HQS6H:KS/QSJHJS:KH/8S9S5S:9S/AS6S4H:9H/ASKS2S:7S/8S2S3S:7H/5S/5H/3S/3H/JS7S4STSTS2HAH4S6STH"
	SplitToDeal  = "KSQSJSTS9S8S7S6S5S4S3S/KS/KS/9S/9S/7S/7S/5S/5S//TS8SASQS3S3S4SJSQS2S8SJS2STS4S6S2S6SASAS"
	SplitToClear = "KSQSJSTS9S8S7S6S5S/2H8H2S:7S6S5S4S3S2SAS/6H7HQS:KS/4S5H8S:KH/QHJH/THTSAS:9S/JS4H:9H/3H/3S/AH"
	OnlyAShuttle = "8S2S2HJSAS:6S5S/THQS5HAS:6H/8HAHTS3H:KS/8HQH4H8S:KS/3SJH7H3H:KH/5H6STH7S:KH/3S2HQHTS:9S/4HJH7H7S:9H/JS5S2S4S:9H/AHQS4S6H:9S"
	// The same shuttle is all that can move here, but any move clears the finished run.
	FinishedRun = "8S2S2HJSAS:6S5S/THQS5HAS:6H/8HAHTS3H:KS/8HQH4H8S:KS/3SJH7H3H:KH/5H6STH7S:KH/3S2HQHTS:9S/4HJH7H7S:9H/JS5S2S4S:9H/AHQS4S6H9S:KCQCJCTC9C8C7C6C5C4C3C2CAC"
)

// Sized returns how much of something a test should try: less under -short.
func Sized(short, full int) int {
	if testing.Short() {
		return short
	}
	return full
}

// Dither makes up to so many random moves that see no card and clear no run.
func Dither(g *game.Game, seed, moves int) {
	random := Random(seed)
	for range moves {
		idle := slices.DeleteFunc(g.Board().Moves(), func(m game.Move) bool {
			_, outcome, _ := g.Board().Play(m)
			return m == game.DealRow || len(outcome.Turned)+len(outcome.Cleared) > 0
		})
		if len(idle) > 0 {
			_, _ = g.Play(idle[random.IntN(len(idle))])
		}
	}
}
