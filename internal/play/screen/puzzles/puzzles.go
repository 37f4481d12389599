// Package puzzles is the screen that lists the player's own past mistakes and the site's puzzles, and opens them.
package puzzles

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach/analysis"
	"github.com/spinneret/spinneret/internal/play/coach/exercise"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

const (
	perGame = 3  // the most mistakes that one game gives
	mostOwn = 12 // and that are listed
)

// A Screen holds the puzzles once they have been asked for.
type Screen struct {
	screen.Parts
	Games *games.Games

	own, listed []entry
	waiting     bool // for every game to be read
}

type entry struct {
	id    exercise.ID
	grade hint.Difficulty // of a listed puzzle
	board game.Board      // the same
	loss  int             // of a mistake, in points
}

func (s *Screen) isOpen() bool { return s.Dialogs.Is(protocol.PuzzlesDialog) }

func (s *Screen) solved(e *entry) bool { return s.Library.Note(e.id.Note()) != "" }

// Handle takes the screen's buttons, the offer of the next puzzle, and the site's list.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.PuzzlesFetched:
		s.read(e.Text)
	case protocol.Acted:
		switch e.Action {
		case protocol.ShowPuzzles:
			s.open()
		case protocol.OpenPuzzle:
			s.start(exercise.Parse(e.Value))
		case protocol.NextPuzzle:
			s.next(exercise.Parse(s.Table.Lesson()))
		default:
			return false
		}
		return true
	}
	return false
}

func (s *Screen) open() {
	s.Dialogs.Open(protocol.PuzzlesDialog)
	s.waiting = true
	if s.listed == nil {
		s.Out.Emit(protocol.FetchPuzzles())
	}
}

// Waiting reports whether the player's own mistakes have yet to be listed.
func (s *Screen) Waiting() bool { return s.waiting }

// Continue lists them, once every game has been read.
func (s *Screen) Continue() {
	if s.Library.Store.Complete() {
		s.waiting = false
		s.findMistakes()
	}
}

func (s *Screen) read(text string) {
	list, _ := hint.ParsePuzzles(text)
	if s.listed = nil; len(list) == 0 && s.isOpen() {
		s.Dialogs.Tell(message.New("puzzle.unfetched"))
	}
	var counts [hint.Difficulties]int
	for i := range list {
		p := &list[i]
		counts[p.Difficulty]++
		id := exercise.ID{Kind: exercise.Puzzle, Group: p.Difficulty.String(), Number: counts[p.Difficulty], Source: p.Deal.String()}
		s.listed = append(s.listed, entry{id: id, grade: p.Difficulty, board: p.Opening})
	}
}

// findMistakes lists those of the latest games, the unsolved first. An inaccuracy has no answer that is clearly best.
func (s *Screen) findMistakes() {
	var solved []entry
	s.own = nil
	for _, try := range s.Library.Tries(func(t *library.Try) bool { return t.Review != "" && t.Deal.Valid() && !t.Deleted }) {
		moves, _ := game.ParseMoves(try.Line)
		for _, d := range hint.Costliest(analysis.Read(try.Review, moves).Decisions, perGame) {
			switch e := (entry{id: exercise.Of(exercise.Mistake, try, d.First), loss: d.Best.Percent() - d.Played.Percent()}); {
			case d.Grade < hint.Mistake:
			case s.solved(&e):
				solved = append(solved, e)
			default:
				s.own = append(s.own, e)
			}
		}
		if len(s.own) >= mostOwn {
			break
		}
	}
	s.own = append(s.own, solved...)
	s.own = s.own[:min(len(s.own), mostOwn)]
}

func (s *Screen) start(id exercise.ID) {
	for i := range s.listed {
		if s.listed[i].id == id {
			s.Games.Open(id.Try(s.listed[i].board.String()))
		}
	}
	if tries := s.Library.Tries(id.IsFrom); id.Kind == exercise.Mistake && len(tries) > 0 {
		if g, err := tries[0].Replay(); err == nil && id.Number >= 1 && id.Number <= len(g.Line()) {
			s.Games.Open(id.Try(exercise.Table(g.Step(id.Number - 1).Board.View())))
		}
	}
}

// next opens the first unsolved puzzle after one of its own list, or else the lists.
func (s *Screen) next(after exercise.ID) {
	list, passed := s.listed, false
	if after.Kind == exercise.Mistake {
		list = s.own
	}
	for i := range list {
		if passed && !s.solved(&list[i]) {
			s.start(list[i].id)
			return
		}
		passed = passed || list[i].id == after
	}
	s.open()
}

// Fill lists them.
func (s *Screen) Fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	row := func(e *entry) view.Fields {
		title := message.New("puzzle.entry", "title", e.id.Title(), "solved", s.solved(e))
		return view.Row(e.id.String()).With(protocol.RowTitle, panel.Text(title)).With(protocol.PuzzleSolved, view.Flag(s.solved(e)))
	}
	panel.Flag(protocol.NoOwnPuzzles, len(s.own) == 0)
	for i := range s.own {
		panel.Add(protocol.OwnPuzzles, row(&s.own[i]).With(protocol.RowText, panel.Text(message.New("puzzle.cost", "points", s.own[i].loss))))
	}
	var solved, all [hint.Difficulties]int
	for i := range s.listed {
		e := &s.listed[i]
		if all[e.grade]++; s.solved(e) {
			solved[e.grade]++
		}
		panel.Add(protocol.Puzzles[e.grade], row(e).With(protocol.PuzzleNumber, strconv.Itoa(e.id.Number)))
	}
	for grade, field := range protocol.PuzzleCounts {
		if all[grade] > 0 {
			panel.Say(field, message.New("puzzle.count", "solved", solved[grade], "all", all[grade]))
		}
	}
}
