package guide

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/markdown"
)

// diagrams is the fenced block "spider": a position, and claims about it that the
// rules engine checks before they are drawn.
type diagrams struct{}

func (diagrams) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(diagrams{}, 500)))
}

func (diagrams) Transform(document *ast.Document, reader text.Reader, context parser.Context) {
	page, source := markdown.PageIn(context), reader.Source()
	var readers []*diagramReader
	eachBlock(document, func(block ast.Node) {
		if fence, isFence := block.(*ast.FencedCodeBlock); isFence && strings.EqualFold(string(fence.Language(source)), "spider") {
			r := &diagramReader{page: page, fence: fence, offset: fence.Info.Segment.Start}
			countWidget(context, r.offset)
			r.readFields(fence.Lines(), source)
			readers = append(readers, r)
		}
	})

	var checked []*diagram
	if original := page.ParsedOriginal(); original != nil {
		checked = originalsOf(original).pair(page, readers)
	} else {
		for _, r := range readers {
			checked = append(checked, r.check())
		}
	}
	for i, r := range readers {
		r.fence.Parent().ReplaceChild(r.fence.Parent(), r.fence, &widget{offset: r.offset, draw: checked[i].draw, diagram: checked[i]})
	}
}

// A diagram is a fence whose claims all hold.
type diagram struct {
	opening     game.Board
	whole       bool // the player can open it, as it cannot a fragment
	refused     []game.Move
	moves, poor *game.Game // poor is nil unless two lines are compared
	caption     string
	show        string
	scored      bool
}

var (
	diagramKeys = []string{"position", "game", "deal", "moves", "refused", "poor", "score", "show", "caption"}
	showChoices = []string{showEnds, showLabels}
)

const (
	showEnds   = "ends"   // only the first and last positions
	showLabels = "labels" // name the parts of the table
)

// A field is what follows a key, and where in the page that is.
type field struct {
	value  string
	offset int
}

type diagramReader struct {
	page   *markdown.Page
	fence  ast.Node
	offset int // of the fence
	fields map[string]field
	faulty bool
}

func (r *diagramReader) fault(offset int, message, suggestion string) {
	r.faulty = true
	r.page.Fault(offset, message, suggestion)
}

func (r *diagramReader) readFields(lines *text.Segments, source []byte) {
	r.fields = map[string]field{}
	for _, segment := range lines.Sliced(0, lines.Len()) {
		segment = segment.TrimLeftSpace(source)
		segment = segment.TrimRightSpace(source)
		if segment.IsEmpty() {
			continue
		}
		key, value, hasColon := strings.Cut(string(source[segment.Start:segment.Stop]), ":")
		key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		_, repeated := r.fields[key]
		switch {
		case !hasColon:
			r.fault(segment.Start, "this line of the diagram has no key", `Write it as "key: value", all on one line.`)
		case !slices.Contains(diagramKeys, key):
			r.fault(segment.Start, fmt.Sprintf("a diagram has no key %q", key),
				fault.DidYouMean(key, diagramKeys, "Its keys are "+strings.Join(diagramKeys, ", ")+"."))
		case repeated:
			r.fault(segment.Start, fmt.Sprintf("the diagram already has %q", key), "Put it all on one line.")
		default:
			r.fields[key] = field{value, segment.Stop - len(value)}
		}
	}
}

// check tries every claim of the fence, and reports those that fail. It returns nil if any does.
func (r *diagramReader) check() *diagram {
	d := &diagram{caption: r.fields["caption"].value}
	if r.faulty {
		return nil // a misspelt key would only cause more faults
	}
	d.opening, d.whole = r.opening()
	if r.faulty {
		return nil
	}
	d.refused = r.refused(d.opening)
	d.moves = r.play(d.opening, r.fields["moves"])
	if poor, given := r.fields["poor"]; given {
		if poor.value == "" || r.fields["moves"].value == "" {
			r.fault(poor.offset, "a comparison needs two lines of play", `Give the poor one as "poor" and the better one as "moves".`)
		}
		d.poor = r.play(d.opening, poor)
	}
	if score, given := r.fields["score"]; given && d.moves != nil {
		d.scored = true
		if actual := strconv.Itoa(d.moves.Score()); score.value != actual {
			r.fault(score.offset, fmt.Sprintf("the moves score %s, not %q", actual, score.value), "Correct the score or the moves.")
		}
	}
	d.show = r.show(d.opening.Rules())
	if r.faulty {
		return nil
	}
	return d
}

func (r *diagramReader) opening() (board game.Board, whole bool) {
	position, hasPosition := r.fields["position"]
	number, hasDeal := r.fields["deal"]
	if hasPosition == hasDeal || position.value+number.value == "" {
		r.fault(r.offset, "a diagram needs either a position or a deal", `Give it one line such as "position: ??:8S/7H" or "deal: 1-617".`)
		return board, false
	}
	name := r.fields["game"]
	rules, err := gameNamed(name.value)
	if err != nil {
		r.faulty = true
		report(r.page, name.offset, err)
		return board, false
	}
	if hasDeal {
		deal, err := game.ParseDeal(number.value)
		if err != nil {
			r.syntaxFault(number, err)
			return board, false
		}
		if name.value != "" && deal.Rules != rules {
			r.fault(number.offset, fmt.Sprintf("this is a deal of %s, not of %s", deal.Rules, rules),
				fmt.Sprintf("Write it as %s.", game.Deal{Rules: rules, Suits: deal.Suits, Number: deal.Number}))
		}
		return deal.Board(), true
	}
	if board, err := rules.ParsePosition(position.value); err == nil && !board.Won() {
		return board, true
	}
	board, err = rules.ParseFragment(position.value)
	if err != nil {
		r.syntaxFault(position, err)
	}
	return board, false
}

// syntaxFault places an error in a field's notation.
func (r *diagramReader) syntaxFault(f field, err error) {
	if syntax, isSyntax := errors.AsType[*game.SyntaxError](err); isSyntax {
		r.fault(f.offset+syntax.Offset, syntax.Cause, "Cards are written as in TS, moves as in 3-10x4 or d, and deals as in 4-14934.")
	}
}

// play returns the game after a field's moves, or nil if they are at fault.
func (r *diagramReader) play(opening game.Board, f field) *game.Game {
	moves, err := game.ParseMoves(f.value)
	if err != nil {
		r.syntaxFault(f, err)
		return nil
	}
	played, err := game.Replay(opening, moves)
	if illegal, isIllegal := errors.AsType[*game.ReplayError](err); isIllegal {
		r.fault(f.moveOffset(illegal.Index), fmt.Sprintf("the rules refuse %s: %s", illegal.Move, illegal.Refusal),
			`Correct the move, or list it as "refused".`)
		return nil
	}
	return played
}

func (r *diagramReader) refused(opening game.Board) []game.Move {
	f := r.fields["refused"]
	moves, err := game.ParseMoves(f.value)
	if err != nil {
		r.syntaxFault(f, err)
		return nil
	}
	if len(moves) > maxSteps {
		r.fault(f.moveOffset(maxSteps), fmt.Sprintf("a diagram can show %d refused moves at most", maxSteps), "Split it in two.")
		return nil
	}
	for i, move := range moves {
		switch last := max(move.From, move.To); {
		case opening.Check(move) == nil:
			r.fault(f.moveOffset(i), fmt.Sprintf("%s is said to be refused, but the rules allow it", move), `Correct the move, or list it under "moves".`)
		case last >= opening.Width():
			r.fault(f.moveOffset(i), fmt.Sprintf("there is no column %d to draw", last+1), `Correct the move, or add an empty column with "/".`)
		}
	}
	return moves
}

func (r *diagramReader) show(rules game.Rules) string {
	f, given := r.fields["show"]
	choice := strings.ToLower(f.value)
	if given && !slices.Contains(showChoices, choice) {
		r.fault(f.offset, fmt.Sprintf("a diagram cannot show %q", f.value), "It can show "+strings.Join(showChoices, " or ")+".")
	}
	if choice == showLabels && (r.fields["deal"].value == "" || r.fields["moves"].value+r.fields["refused"].value != "") {
		r.fault(f.offset, "only the opening of a deal can be labelled", `Give this diagram a "deal" and no moves.`)
	}
	const legendColumns, legendStock = 10, 50 // as its words have it
	if choice == showLabels && (rules.Columns() != legendColumns || rules.StockSize() != legendStock) {
		r.fault(f.offset, "the labels are for a table of ten columns and a stock of fifty cards", `Remove "show", and describe this one in the caption.`)
	}
	return choice
}

var writtenMove = regexp.MustCompile(`[^\s.]+`)

// moveOffset returns where the field's nth move was written, counting from 0.
func (f field) moveOffset(n int) int {
	if found := writtenMove.FindAllStringIndex(f.value, n+1); len(found) > n {
		return f.offset + found[n][0]
	}
	return f.offset // the separators were percent-encoded
}
