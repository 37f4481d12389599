package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A challengeScreen sets the player's game beside their rival's, once they have won or given up.
type challengeScreen struct {
	*common

	challenge  library.Try // as it stood when the screen opened
	mine       library.Try // that, or an earlier win at its deal
	games      [2]*game.Game
	comparison *coach.Comparison // nil until the rival's moves may be shown
}

func (s *challengeScreen) isOpen() bool { return s.dialogs.Is(protocol.ChallengeDialog) }

func (s *challengeScreen) revealed() bool { return s.comparison != nil }

func (s *challengeScreen) act(e protocol.Acted) {
	switch about := s.table.About(); {
	case e.Action == protocol.Compare:
		s.visit(s.library.Find(e.Value))
	case e.Action == protocol.Accept && s.showsTheirs() && about.Rival.Line != "":
		s.opener.Challenges.Accept(library.Try{Kind: library.ByNumber, Deal: about.Deal, Rival: about.Rival})
	case !s.isOpen() || about.ID != s.challenge.ID:
	case e.Action == protocol.GiveUp && !s.revealed():
		s.opener.Challenges.Concede()
		s.open()
	case e.Action == protocol.WatchRival && s.revealed():
		rival := s.challenge.Rival
		theirs := s.library.Begin(library.Try{Kind: library.Shared, Deal: about.Deal, Line: rival.Line, Played: rival.Moves, Rival: rival})
		s.opener.Visits.Replay(&theirs)
	}
}

// visit opens the screen for a game of the history or, given nil, for the one in hand.
func (s *challengeScreen) visit(t *library.Try) {
	if t != nil && t.IsChallenge() {
		s.opener.Visits.Visit(t)
	}
	if s.table.About().IsChallenge() {
		s.open()
	}
}

func (s *challengeScreen) open() {
	s.stop()
	s.dialogs.Open(protocol.ChallengeDialog)
	s.challenge = s.table.Record()
	s.mine = s.challenge
	if win := s.opener.Challenges.WinAt(&s.challenge); win != nil {
		s.mine = opener.AsWon(*win)
	}
	theirs := library.Try{Deal: s.challenge.Deal, Line: s.challenge.Rival.Line, Played: s.challenge.Rival.Moves}
	for i, t := range [...]*library.Try{&s.mine, &theirs} {
		g, err := t.Replay()
		if err != nil {
			s.dialogs.Close()
			s.notices.Tell(message.New("challenge.damaged"))
			return
		}
		s.games[i] = g
	}
	conceded := s.mine.Result.Ending == library.GivenUp && s.mine.Assisted
	if !s.mine.Won() && !conceded {
		return
	}
	s.out.Say(standing(&s.mine, s.challenge.Rival), s.parted())
	s.comparison = s.coach.Compare(s.games[0], s.games[1], s.mine.Review)
}

func (s *challengeScreen) stop() {
	if s.comparison != nil {
		s.comparison.Stop()
		s.comparison = nil
	}
}

// follow keeps the grading going for as long as the screen is open.
func (s *challengeScreen) follow() {
	if !s.isOpen() {
		s.stop()
	} else if s.comparison != nil {
		s.comparison.Continue()
	}
}

// standing says who has the better score.
func standing(mine *library.Try, rival library.Rival) message.Message {
	switch lead := mine.Result.Score - rival.Score; {
	case !mine.Won():
		return message.New("challenge.given-up")
	case lead > 0:
		return message.New("challenge.ahead", "points", lead)
	case lead < 0:
		return message.New("challenge.behind", "points", -lead)
	}
	return message.New("challenge.level")
}

// alike returns how many moves the two games begin with alike.
func (s *challengeScreen) alike() int { return library.Alike(s.games[0].Moves(), s.games[1].Moves()) }

func (s *challengeScreen) parted() message.Message {
	mine, theirs, alike := s.games[0], s.games[1], s.alike()
	if mine.Played() == 0 {
		return message.Message{}
	}
	if alike == min(mine.Played(), theirs.Played()) {
		return message.New("challenge.same-moves")
	}
	board := mine.Step(alike).Board
	return message.New("challenge.parted", "move", alike+1,
		"mine", message.Move(board, mine.Step(alike+1).Move), "theirs", message.Move(board, theirs.Step(alike+1).Move))
}

func (s *challengeScreen) fill(panel *view.Panel) {
	if about := s.table.About(); about.IsChallenge() {
		panel.Count(protocol.RivalScore, about.Rival.Score)
		panel.Say(protocol.RivalWords, message.New("challenge.tag", "score", about.Rival.Score))
	}
	if !s.isOpen() {
		return
	}
	s.fillFigures(panel)
	panel.Flag(protocol.RivalHidden, !s.revealed())
	if !s.revealed() {
		return
	}
	panel.Flag(protocol.RivalShown, true)
	panel.Flag(protocol.CanSendBack, s.mine.Won())
	panel.Say(protocol.Standing, standing(&s.mine, s.challenge.Rival))
	panel.Say(protocol.Parted, s.parted())
	s.fillGraph(panel)
}

func (s *challengeScreen) fillFigures(panel *view.Panel) {
	mine, theirs := s.mine.AsRival(), s.challenge.Rival
	if !s.mine.Won() {
		mine = library.RivalOf(s.games[0], s.mine.Millis, "")
	}
	row := func(name message.Message, figure func(library.Rival) string) {
		panel.Add(protocol.Compared, view.Row(name.ID()).With(protocol.ComparedName, panel.Text(name)).
			With(protocol.ComparedMine, figure(mine)).With(protocol.ComparedTheirs, figure(theirs)))
	}
	row(message.New("challenge.score"), func(r library.Rival) string { return strconv.Itoa(r.Score) })
	row(message.New("challenge.moves"), func(r library.Rival) string { return strconv.Itoa(r.Moves) })
	row(message.New("challenge.time"), func(r library.Rival) string {
		if r.Millis == 0 {
			return "–"
		}
		return message.Clock(r.Millis)
	})
	row(message.New("challenge.won"), func(r library.Rival) string { return panel.Text(message.New("challenge.help", "help", r.Help)) })
}

// showsTheirs reports whether the table has a win that a link brought, and that the player did not make.
func (s *common) showsTheirs() bool {
	about := s.table.About()
	if about.Kind == library.Shared && about.Rival.Line == about.Line {
		return s.table.Game().Board().Won()
	}
	return s.table.Game().Board().Won() && !about.Won()
}
