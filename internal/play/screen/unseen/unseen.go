// Package unseen counts the cards that are not face up, as a player could for themselves.
package unseen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state: a setting says whether it is open.
type Screen struct{ screen.Parts }

// Handle opens the count and reads it out, or closes it.
func (s *Screen) Handle(event protocol.Event) bool {
	if e, _ := event.(protocol.Acted); e.Action != protocol.ToggleUnseen {
		return false
	}
	if s.Library.Toggle(protocol.ShowsUnseen) {
		s.Out.Say(sentences(s.Table.Shown().Board().View()))
	} else {
		s.Out.Say(message.New("unseen.closed"))
	}
	return true
}

// countsOf returns a suit's unseen cards by rank, from the Ace.
func countsOf(v game.View, suit game.Suit) (counts [game.RunLength]int) {
	for i := range counts {
		counts[i] = v.Unseen(game.NewCard(game.Rank(i+1), suit))
	}
	return counts
}

func sentences(v game.View) (said message.Message) {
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

// Fill has a row for each suit with hidden cards at the opening, so that no move changes the count's size.
func (s *Screen) Fill(panel *view.Panel) {
	if !s.Library.Is(protocol.ShowsUnseen) {
		return
	}
	panel.Set(protocol.UnseenOpen, view.ARIA(true))
	opening, now := s.Table.Shown().Opening().View(), s.Table.Shown().Board().View()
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
