package coach

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// puzzleLevels gives the suits of a puzzle's deal and the steps of its answer, from level 1 up.
// At one suit hardly any choice costs enough.
var puzzleLevels = [...]struct{ suits, steps int }{{2, 2}, {2, 3}, {4, 3}, {2, 4}, {4, 4}, {2, 5}, {4, 5}, {4, hint.FindableSteps}}

// PuzzleLevels is the hardest level.
const PuzzleLevels = len(puzzleLevels)

// mostBarren is how many deals in a row may hold no puzzle before the maker rests. In the
// one-deck games, whose deals are quick to play, one in thirty has a hard one.
const mostBarren = 300

// A PuzzleMaker has a worker find puzzles in the hint's games. It holds one ready for the player's
// level and one for each beside it, in the library's notes, so the next is there whatever the result.
type PuzzleMaker struct {
	*common
	rules  game.Rules // of the puzzles that are wanted
	asking bool
	barren int
	news   bool
}

func levelNote(rules game.Rules) string { return "puzzle-level-" + rules.Name() }

func readyPuzzleNote(rules game.Rules, level int) string {
	return "ready-puzzle-" + rules.Name() + "-" + strconv.Itoa(level)
}

// Level returns the player's level in a game's puzzles.
func (m *PuzzleMaker) Level(rules game.Rules) int {
	text, _, _ := strings.Cut(m.library.Note(levelNote(rules)), ",")
	level, _ := strconv.Atoi(text)
	return min(max(level, 1), PuzzleLevels)
}

// rate moves the level by the first result of a puzzle. The note names that puzzle, so a second try changes nothing.
func (m *PuzzleMaker) rate(rules game.Rules, id Exercise, solved bool) {
	_, last, _ := strings.Cut(m.library.Note(levelNote(rules)), ",")
	if id.Kind != Made || last == id.Source {
		return
	}
	level := max(m.Level(rules)-1, 1)
	if solved {
		level = min(m.Level(rules)+1, PuzzleLevels)
	}
	m.library.SetNote(levelNote(rules), strconv.Itoa(level)+","+id.Source)
	m.Prepare(rules)
}

// near returns the levels to hold ready, the player's own first.
func (m *PuzzleMaker) near(rules game.Rules) [3]int {
	level := m.Level(rules)
	return [...]int{level, min(level+1, PuzzleLevels), max(level-1, 1)}
}

// Prepare has those of a game's puzzles made that are not ready.
func (m *PuzzleMaker) Prepare(rules game.Rules) {
	m.rules, m.barren = rules, 0
	if !m.asking {
		m.askNext()
	}
}

func (m *PuzzleMaker) askNext() {
	for _, level := range m.near(m.rules) {
		if _, ready := m.ready(m.rules, level); !ready && m.barren < mostBarren {
			m.ask(level)
			return
		}
	}
	if m.asking {
		m.asking = false
		m.workers.end(puzzleLane)
	}
}

func (m *PuzzleMaker) ask(level int) {
	m.asking = true
	wanted := puzzleLevels[level-1]
	deal := game.Deal{Rules: m.rules, Suits: wanted.suits, Number: 1 + m.library.Random()%game.MaxDealNumber}
	m.workers.ask(puzzleLane, Question{Topic: MakePuzzle, Opening: deal.Board(), Work: int64(wanted.steps)}, func(a Answer) {
		m.barren++
		theme := hint.Theme(a.Work)
		dull := theme == hint.DealingLast && m.barren == 1 // one more deal may have another theme
		if g, err := game.Replay(deal.Board(), a.Line); err == nil && len(a.Plans) > 0 && !dull {
			id := Exercise{Made, theme.String(), level, deal.String()}
			m.library.SetNote(readyPuzzleNote(deal.Rules, level), id.String()+","+game.FormatMoves(a.Plans[0].Moves)+","+g.Board().String())
			m.barren = 0
		}
		m.askNext()
		m.news = true
	}, func() { m.asking, m.news = false, true })
}

// makePuzzle is the worker's side of that question.
func makePuzzle(j *hint.Judge, q Question) Answer {
	made, found := j.MakePuzzle(q.Opening, int(q.Work))
	if !found {
		return Answer{}
	}
	g, _ := game.Replay(q.Opening, made.Before)
	return Answer{Line: made.Before, Work: int64(made.Theme), Plans: []hint.Plan{{From: g.Board().View().Board(), Moves: made.Answer}}}
}

func (m *PuzzleMaker) ready(rules game.Rules, level int) (try library.Try, ok bool) {
	name, rest, _ := strings.Cut(m.library.Note(readyPuzzleNote(rules, level)), ",")
	line, position, _ := strings.Cut(rest, ",")
	answer, badAnswer := game.ParseMoves(line)
	_, badPosition := rules.ParsePosition(position)
	id := ParseExercise(name)
	return id.Try(rules, position, answer), id.Kind == Made && badAnswer == nil && badPosition == nil
}

// Take hands over the table of a puzzle at the player's level or beside it, and has another made.
func (m *PuzzleMaker) Take(rules game.Rules) (try library.Try, ok bool) {
	for _, level := range m.near(rules) {
		try, ok = m.ready(rules, level)
		if ok {
			m.library.SetNote(readyPuzzleNote(rules, level), "")
			break
		}
	}
	return try, ok
}

// Busy reports whether a worker is at it.
func (m *PuzzleMaker) Busy() bool { return m.asking }

// TakeNews reports, once, that a worker has answered or failed.
func (m *PuzzleMaker) TakeNews() bool {
	news := m.news
	m.news = false
	return news
}
