package opener

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// Links open what a link, or the tab's history, asks for.
type Links struct{ *common }

// FollowPasted opens a link that was typed or pasted, or returns what is wrong with it.
func (l *Links) FollowPasted(fragment string) (opened bool, fault *link.Fault) {
	target, fault := l.parse(fragment)
	if target != nil {
		l.follow(target)
	}
	return target != nil, fault
}

// Follow opens what a link asks for, or says what is wrong with it.
func (l *Links) Follow(fragment string) {
	if l.table.Mode() == protocol.Loading {
		l.opener.start.Fragment = fragment
		return
	}
	target, fault := l.parse(fragment)
	if fault != nil {
		l.notices.Tell(fault.Message())
	}
	if target == nil {
		l.table.Saver.MarkTab()
		return
	}
	l.follow(target)
}

// Travel opens the game that the tab showed at the point in its history that Back or Forward has led to.
func (l *Links) Travel(bookmark string) {
	if l.table.Mode() == protocol.Loading {
		l.opener.start.TabGame = bookmark
	} else {
		l.opener.ask(request{step: markedTable, bookmark: bookmark})
	}
}

func (l *Links) openMarked(bookmark string) {
	kept, _ := l.library.ReadBookmark(bookmark)
	if kept != nil && kept.ID != l.table.About().ID {
		l.opener.Open(*kept)
	}
	l.table.Saver.MarkTab()
}

// parse reads a link, and refuses a day that has not begun anywhere on Earth.
func (l *Links) parse(fragment string) (*Link, *link.Fault) {
	const hour, earliestZone = 3_600_000, 14
	target, fault := ParseLink(fragment)
	if target != nil && int(target.Day) > (l.library.Now()+earliestZone*hour)/(24*hour) {
		return nil, &link.Fault{Part: "daily", Cause: message.New("link.future")}
	}
	return target, fault
}

// follow opens what a link asks for. It gives nothing up.
func (l *Links) follow(target *Link) {
	switch {
	case target.Challenge != nil:
		l.opener.Challenges.Accept(*target.Challenge)
	case target.HandOff != nil:
		l.opener.ask(request{step: carriedGame, try: *target.HandOff})
	case target.Game != nil:
		l.openTable(&target.Link)
	case target.Daily && target.Suits == 0:
		l.opener.Dailies.OpenToday()
	case target.Daily:
		l.opener.Dailies.OpenDaily(target.Suits, target.Day)
	case target.Suits == 0:
		l.opener.openRandom(l.library.FirstGame(), l.library.LastLevel())
	default:
		l.opener.openRandom(target.Rules, target.Suits)
	}
}

func (l *Links) openTable(target *link.Link) {
	next := library.Try{Kind: library.ByNumber, Deal: target.Deal, Line: game.FormatMoves(target.Game.Line()), Played: target.Game.Played()}
	switch {
	case !target.Deal.Valid():
		next.Kind, next.Position, next.Lesson = library.Practice, target.Game.Opening().String(), target.Lesson
		next.Deal.Rules = target.Game.Opening().Rules()
		l.opener.Open(next)
		return
	case next.Played > 0:
		next.Kind = library.Shared
		if target.Game.Board().Won() {
			next.Rival = library.RivalOf(target.Game, 0, "")
		}
	}
	l.opener.ask(request{step: linkedDeal, try: next})
}

// openLinked opens or resumes the deal that a link or the calendar asked for.
func (l *Links) openLinked(asked library.Try) {
	l.opener.Open(l.opener.unfinishedOr(asked))
	switch asked.Kind {
	case library.Shared:
		if l.table.ShowsWin() {
			l.out.Say(message.New("result.theirs-note"))
		} else {
			l.notices.Tell(message.New("game.shared-note"))
		}
	case library.Daily:
		l.opener.introduce(message.New("daily.opened", "day", message.Day(asked.Day), "suits", asked.Deal.Suits))
	}
}

// openCarried goes on with a game from another device.
func (l *Links) openCarried(carried library.Try) {
	next := l.library.Receive(carried)
	l.opener.Visits.Visit(&next)
	switch {
	case !next.Saved():
		l.notices.Tell(message.New("handoff.arrived", "progress", Progress(&next)))
	case next.Line != carried.Line:
		l.notices.Tell(message.New("handoff.further"))
	}
}
