package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// toggleUnseen opens the count of the cards that are not face up and reads it out, or closes it.
func (s *tray) toggleUnseen() {
	if !s.hidesCards() {
		s.notices.Tell(message.New("unseen.none"))
		return
	}
	if s.showsUnseen() {
		s.library.Set(protocol.ShowsUnseen, protocol.Off)
		s.out.Say(message.New("unseen.closed"))
		return
	}
	s.library.Set(protocol.ShowsUnseen, protocol.On)
	s.library.Set(protocol.ShowsTimeline, protocol.Off)
	s.out.Say(speakUnseen(s.table.Shown().Board().View()))
}

// showsUnseen gives way to the timeline, as stored settings may have both open.
func (s *tray) showsUnseen() bool {
	return s.library.Is(protocol.ShowsUnseen) && !s.library.Is(protocol.ShowsTimeline)
}

func (s *tray) hidesCards() bool { return s.table.Shown().Board().Rules().HidesCards() }

// countsOf returns a suit's unseen cards by rank, from the Ace.
func countsOf(v game.View, suit game.Suit) (counts [game.RunLength]int) {
	for i := range counts {
		counts[i] = v.Unseen(game.NewCard(game.Rank(i+1), suit))
	}
	return counts
}

func speakUnseen(v game.View) (said message.Message) {
	for suit := game.Spades; suit <= game.Clubs; suit++ {
		var ranks message.And
		for i, count := range countsOf(v, suit) {
			if count > 0 {
				ranks = append(ranks, message.New("unseen.rank", "rank", message.Rank(game.Rank(i+1)), "count", count))
			}
		}
		if len(ranks) > 0 {
			said = message.Join(said, message.New("unseen.suit", "suit", message.Suit(suit), "ranks", ranks))
		}
	}
	if said.Empty() {
		return message.New("unseen.none")
	}
	return said
}

// fillUnseen has a row for each suit with hidden cards at the opening, so that no move changes the count's size.
func (s *tray) fillUnseen(panel *view.Panel) {
	hasResult := s.table.Game().Board().Won() && !s.table.Study.IsOpen()
	if !s.showsUnseen() || !s.hidesCards() || hasResult {
		return
	}
	panel.Set(protocol.UnseenOpen, view.ARIA(true))
	opening, now := s.table.Shown().Opening().View(), s.table.Shown().Board().View()
	for suit := game.Spades; suit <= game.Clubs; suit++ {
		if countsOf(opening, suit) == [game.RunLength]int{} {
			continue
		}
		row := view.Row(suit.String()).With(protocol.UnseenSuit, game.NewCard(game.Ace, suit).String()).
			With(protocol.UnseenSuitName, panel.Text(message.Suit(suit)))
		for i, count := range countsOf(now, suit) {
			row = row.With(protocol.UnseenCounts[i], strconv.Itoa(count))
		}
		panel.Add(protocol.UnseenSuits, row)
	}
}
