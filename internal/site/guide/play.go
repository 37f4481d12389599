package guide

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/site/fault"
)

const howToPlay = "Write {{play 1-617}}, {{play deal=1-617&moves=7-8}}, {{play position=…}} or {{play lesson=ID}}."

// playable is the directive {{play deal=1-617}}: the player in a frame. It takes what
// follows the # of a link to the player, the whole link, or a deal alone.
func playable(at place, argument string) (view, error) {
	if _, fragment, pasted := strings.Cut(argument, "#"); pasted {
		argument = fragment
	} else if argument != "" && !strings.Contains(argument, "=") {
		argument = "deal=" + argument
	}
	fields, err := url.ParseQuery(argument)
	if err != nil {
		return view{}, mistake{"this is not a link to the player: " + err.Error(), howToPlay}
	}
	fragment, err := checkTable(fields)
	if err != nil {
		return view{}, err
	}
	return view{"playable", at.link("/#" + fragment)}, nil
}

// checkTable returns the fragment of a link that the player is sure to open.
func checkTable(fields url.Values) (fragment string, err error) {
	moves := fields.Get("moves")
	fields.Del("moves")
	rules, err := gameNamed(fields.Get("game"))
	if err != nil {
		return "", err
	}
	if fields.Has("position") {
		fields.Del("game")
	}
	var opening game.Board
	switch one := len(fields) == 1; {
	case one && fields.Has("lesson") && moves == "":
		return "lesson=" + fields.Get("lesson"), checkLesson(fields.Get("lesson"))
	case one && fields.Has("deal"):
		deal, err := game.ParseDeal(fields.Get("deal"))
		if err != nil {
			return "", mistake{"bad deal: " + err.Error(), howToPlay}
		}
		opening, fragment = deal.Board(), "deal="+deal.String()
	case one && fields.Has("position"):
		opening, err = rules.ParsePosition(fields.Get("position"))
		if err != nil {
			return "", mistake{"bad position: " + err.Error(), fmt.Sprintf("A table that can be played has %d columns and whole sets of cards.", rules.Columns())}
		}
		fragment = positionFragment(opening)
	default:
		return "", mistake{"a table needs one deal, position or lesson", howToPlay}
	}

	line, err := game.ParseMoves(moves)
	if err == nil {
		_, err = game.Replay(opening, line)
	}
	if illegal, isIllegal := errors.AsType[*game.ReplayError](err); isIllegal {
		return "", mistake{fmt.Sprintf("the rules refuse %s: %s", illegal.Move, illegal.Refusal), "Correct the move."}
	} else if err != nil {
		return "", mistake{"bad moves: " + err.Error(), "Write them as in 3-10x4.d."}
	}
	if len(line) > 0 {
		fragment += "&moves=" + game.FormatMoves(line)
	}
	return fragment, nil
}

func checkLesson(id string) error {
	var ids []string
	for _, l := range lesson.All() {
		ids = append(ids, l.ID)
	}
	if slices.Contains(ids, id) {
		return nil
	}
	return mistake{fmt.Sprintf("there is no lesson %q", id), fault.DidYouMean(id, ids, "The lessons are "+strings.Join(ids, ", ")+".")}
}
