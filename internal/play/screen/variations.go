package screen

import (
	"slices"
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

const (
	fewestOwnMoves = 3  // that a line has gone by itself, to be offered unasked
	mostOffered    = 8  // of those
	linesPerPage   = 50 // of the others
)

// A variationsScreen lists the lines of the game in hand.
type variationsScreen struct {
	*common
	review *reviewScreen

	lines   []gameLine // the game's own is the first
	others  int        // that are not listed
	extra   int        // how many of those have been asked for
	waiting bool       // for every record to be read
}

// A gameLine is a line that the rules have confirmed.
type gameLine struct {
	library.Line
	moves []game.Move
	end   game.Board
	parts int // the count of moves that it shares with the game's own
}

func (s *variationsScreen) isOpen() bool { return s.dialogs.Is(protocol.VariationsDialog) }

func (s *variationsScreen) act(e protocol.Acted) {
	switch index := e.Number(); {
	case e.Action == protocol.ShowVariations:
		s.dialogs.Open(protocol.VariationsDialog)
		s.extra, s.waiting = 0, true
		s.list()
	case !s.isOpen():
	case e.Action == protocol.MoreVariations:
		s.extra += linesPerPage
		s.list()
	case index >= 0 && index < len(s.lines):
		s.goTo(s.lines[index])
	}
}

func (s *variationsScreen) proceed() {
	if s.waiting && s.library.Store.Complete() {
		s.waiting = false
		s.list()
	}
}

// list offers the lines that went somewhere, the longest first, and then as many others as were asked for.
func (s *variationsScreen) list() {
	try := s.table.Record()
	own := library.Line{Moves: try.Line}
	s.lines, s.others = nil, 0
	if own.Moves != "" {
		s.add(own, own)
	}
	var rest []library.Line
	for _, line := range branches(s.library.Variations.Lines(&try), own) {
		shared := 0
		for _, listed := range s.lines {
			shared = max(shared, listed.Shared(line))
		}
		if len(s.lines) < mostOffered && (line.Studied || line.Won || s.wentSomewhere(line, shared)) {
			s.add(line, own)
		} else {
			rest = append(rest, line)
		}
	}
	asked := min(s.extra, len(rest))
	for _, line := range rest[:asked] {
		s.add(line, own)
	}
	s.others = len(rest) - asked
}

// branches returns the lines that no other holds, the longest first.
func branches(lines []library.Line, own library.Line) (ends []library.Line) {
	slices.SortStableFunc(lines, func(a, b library.Line) int { return len(b.Moves) - len(a.Moves) })
	for _, line := range lines {
		if !own.Holds(line) && !slices.ContainsFunc(ends, func(longer library.Line) bool { return longer.Holds(line) }) {
			ends = append(ends, line)
		}
	}
	return ends
}

func (s *variationsScreen) replay(line library.Line) (*game.Game, error) {
	moves, err := game.ParseMoves(line.Moves)
	if err != nil {
		return nil, err
	}
	return game.Replay(s.table.Game().Opening(), moves)
}

// wentSomewhere leaves out a slip, and a look under one card.
func (s *variationsScreen) wentSomewhere(line library.Line, shared int) bool {
	if line.Count()-shared < fewestOwnMoves {
		return false
	}
	g, err := s.replay(line)
	return err == nil && hint.Progressed(g.Step(shared).Board, g.Board())
}

func (s *variationsScreen) add(line, own library.Line) {
	g, err := s.replay(line)
	if err == nil {
		s.lines = append(s.lines, gameLine{line, g.Moves(), g.Board(), line.Shared(own)})
	}
}

// goTo puts a line's end on the table. It is only studied if playing it would make or unmake a result.
func (s *variationsScreen) goTo(line gameLine) {
	s.dialogs.Close()
	if _, err := s.replay(line.Line); err != nil { // another game has come since it was listed
		return
	}
	try := s.table.Record()
	switch {
	case s.table.Study.IsOpen() || line.Moves != try.Line && (try.Won() || line.end.Won()):
		s.review.study(line.moves)
	default:
		s.table.SwitchTo(line.moves, false)
	}
	s.out.Say(message.New("review.end", "moves", len(line.moves)), table.SpeakTable(line.end))
}

func (s *variationsScreen) fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	own := s.table.About().Line
	for i, line := range s.lines {
		title := message.New("variations.other", "number", line.parts+1)
		if line.Moves == own {
			title = message.New("variations.own")
		}
		end := message.New("variations.end", "moves", len(line.moves), "won", line.end.Won(), "runs", line.end.Cleared(), "hidden", line.end.Hidden()-line.end.StockSize())
		panel.Add(protocol.Variations, view.Row(strconv.Itoa(i)).With(protocol.RowMove, strconv.Itoa(len(line.moves))).
			With(protocol.RowTitle, panel.Text(title)).With(protocol.RowText, panel.Text(end)))
	}
	if s.others > 0 {
		panel.Say(protocol.OtherVariations, message.New("variations.more", "lines", s.others))
	}
}
