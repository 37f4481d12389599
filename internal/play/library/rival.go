package library

import "github.com/spinneret/spinneret/game"

// A Rival is someone else's win at a try's deal, which a link brought. The zero Rival is none.
type Rival struct {
	Line string
	Marks
	Help string // one of [RivalHelps], or "" if the link did not say
}

// RivalHelps name each [Help], and last a win at a deal that the player had seen before.
var RivalHelps = [...]string{"none", "undo", "hints", "solver", "replay"}

// RivalOf takes a game that is won.
func RivalOf(g *game.Game, millis int, help string) Rival {
	return Rival{game.FormatMoves(g.Moves()), Marks{Score: g.Score(), Millis: millis, Moves: g.Played()}, help}
}

func (r *Rival) fields(l *line) {
	l.text("rival", &r.Line)
	r.Marks.fields(l, "rival-")
	l.text("rival-help", &r.Help)
}

// AsRival returns a won try as its challenge gives it to someone else.
func (t *Try) AsRival() Rival {
	help := RivalHelps[t.Result.Help]
	if t.Result.IsReplay && t.Result.Help != Assisted {
		help = RivalHelps[Assisted+1]
	}
	return Rival{t.Line, t.Result.Marks, help}
}

// IsChallenge reports whether the player has a result to beat.
func (t *Try) IsChallenge() bool { return t.Rated() && t.Rival.Line != "" }
