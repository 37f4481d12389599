package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

const (
	perGame = 3  // the most mistakes that one game gives
	mostOwn = 12 // and that are listed
)

// A puzzlesScreen holds the puzzles once they have been asked for.
type puzzlesScreen struct {
	*common

	own, listed []puzzleEntry
	waiting     bool // for every game to be read
}

type puzzleEntry struct {
	id    coach.Exercise
	grade hint.Difficulty // of a listed puzzle
	board game.Board      // the same
	cost  message.Message // of a mistake
}

func (s *puzzlesScreen) isOpen() bool { return s.dialogs.Is(protocol.PuzzlesDialog) }

func (s *puzzlesScreen) solved(e *puzzleEntry) bool { return s.library.Note(e.id.Note()) != "" }

func (s *puzzlesScreen) act(e protocol.Acted) {
	switch e.Action {
	case protocol.ShowPuzzles:
		s.open()
	case protocol.OpenPuzzle:
		s.start(coach.ParseExercise(e.Value))
	case protocol.NextPuzzle:
		s.next(coach.ParseExercise(s.table.Lesson()))
	}
}

func (s *puzzlesScreen) open() {
	s.dialogs.Open(protocol.PuzzlesDialog)
	s.waiting = true
	if s.listed == nil {
		s.out.Emit(protocol.FetchPuzzles())
	}
}

// proceed lists the player's own mistakes, once every game has been read.
func (s *puzzlesScreen) proceed() {
	if s.waiting && s.library.Store.Complete() {
		s.waiting = false
		s.findMistakes()
	}
}

func (s *puzzlesScreen) read(text string) {
	list, _ := hint.ParsePuzzles(text)
	s.listed = nil
	if len(list) == 0 && s.isOpen() {
		s.dialogs.Tell(message.New("puzzle.unfetched"))
	}
	var counts [hint.Difficulties]int
	for i := range list {
		p := &list[i]
		counts[p.Difficulty]++
		id := coach.Exercise{Kind: coach.Puzzle, Group: p.Difficulty.String(), Number: counts[p.Difficulty], Source: p.Deal.String()}
		s.listed = append(s.listed, puzzleEntry{id: id, grade: p.Difficulty, board: p.Opening})
	}
}

// findMistakes lists those of the latest games, the unsolved first. An inaccuracy has no answer that is clearly best.
func (s *puzzlesScreen) findMistakes() {
	var solved []puzzleEntry
	s.own = nil
	for _, try := range s.library.Tries(func(t *library.Try) bool { return t.Review != "" && t.Deal.Valid() && !t.Deleted }) {
		moves, _ := game.ParseMoves(try.Line)
		for _, d := range hint.Costliest(coach.ReadAnalysis(try.Review, moves).Decisions, perGame) {
			e := puzzleEntry{id: coach.ExerciseOf(coach.Mistake, try, d.First)}
			if coach.ShowsChancesAt(try.Deal.Rules, try.Deal.Suits) {
				e.cost = message.New("puzzle.cost", "points", d.Best.Percent()-d.Played.Percent())
			}
			switch {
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

func (s *puzzlesScreen) start(id coach.Exercise) {
	for i := range s.listed {
		if s.listed[i].id == id {
			s.opener.Open(id.Try(s.listed[i].board.Rules(), s.listed[i].board.String()))
		}
	}
	if tries := s.library.Tries(id.IsFrom); id.Kind == coach.Mistake && len(tries) > 0 {
		if g, err := tries[0].Replay(); err == nil && id.Number >= 1 && id.Number <= len(g.Line()) {
			s.opener.Open(id.Try(g.Opening().Rules(), coach.PracticePosition(g.Step(id.Number-1).Board.View())))
		}
	}
}

// next opens the first unsolved puzzle after one of its own list, or else the lists.
func (s *puzzlesScreen) next(after coach.Exercise) {
	list, passed := s.listed, false
	if after.Kind == coach.Mistake {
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

// fill lists them.
func (s *puzzlesScreen) fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	row := func(e *puzzleEntry) view.Fields {
		title := message.New("puzzle.entry", "title", e.id.Title(), "solved", s.solved(e))
		return view.Row(e.id.String()).With(protocol.RowTitle, panel.Text(title)).With(protocol.PuzzleSolved, view.Flag(s.solved(e)))
	}
	panel.Flag(protocol.NoOwnPuzzles, len(s.own) == 0)
	for i := range s.own {
		panel.Add(protocol.OwnPuzzles, row(&s.own[i]).With(protocol.RowText, panel.Text(s.own[i].cost)))
	}
	var solved, all [hint.Difficulties]int
	for i := range s.listed {
		e := &s.listed[i]
		all[e.grade]++
		if s.solved(e) {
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
