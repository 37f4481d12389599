package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/words"
	"github.com/spinneret/spinneret/internal/solver"
)

// movesToFeelAtHome is after how many moves the welcome goes by itself.
const movesToFeelAtHome = 3

// A line is a message under the table, and the buttons that go with it.
type line struct {
	text   string
	offers []action
}

// notice holds what the player has to be told that does not follow from the position.
type notice struct {
	message     line // until the table next changes
	marked      [game.Columns]bool
	warning     line // until it is dismissed
	lesson      string
	canGoBack   bool
	updateReady bool
}

func (n *notice) clear() { n.message, n.marked = line{}, [game.Columns]bool{} }

// clearRefusal drops a message, but not a hint, when the player tries something else.
func (n *notice) clearRefusal() {
	if len(n.message.offers) == 0 {
		n.clear()
	}
}

// tell shows and speaks a message.
func (p *Player) tell(text string, offers ...action) {
	p.notice.clear()
	p.notice.message = line{text, offers}
	p.say(text)
}

// warn is tell for what must not be missed.
func (p *Player) warn(text string, offers ...action) {
	p.notice.warning = line{text, append(offers, dismiss)}
	p.say(text)
}

func (p *Player) dismiss() {
	p.notice.clear()
	switch {
	case p.notice.warning.text != "":
		p.notice.warning = line{}
	case p.notice.updateReady:
		p.notice.updateReady = false // it comes by itself once every tab has closed
	default:
		p.set(welcomed, on)
	}
}

func (UpdateReady) happen(p *Player) {
	p.notice.updateReady = true
	p.say(words.UpdateReady)
}

func (p *Player) applyUpdate() {
	p.rescue()
	p.emit(ApplyUpdate{})
}

// currentLine returns the one line to show. A message hides the standing text,
// but leaves its offers unless it has its own.
func (p *Player) currentLine() line {
	current := p.standingLine()
	if message := p.notice.message; len(message.offers) > 0 {
		current = message
	} else if message.text != "" {
		current.text = message.text
	}
	if p.wantsCountButtons() {
		current.offers = []action{fewer, more}
	}
	return current
}

// wantsCountButtons reports whether the held run needs another way to be split
// than tapping a card: it was picked by its column, or its cards lie too close.
func (p *Player) wantsCountButtons() bool {
	board := p.game.Board()
	if !p.hand.holding() || p.press.phase == dragging || board.Run(p.hand.column) < 2 {
		return false
	}
	const easyToTap = 16
	return p.hand.byColumn || p.layout.FanOf(board, p.hand.column).Up < easyToTap
}

// standingLine returns the most pressing thing that is true of the game.
func (p *Player) standingLine() line {
	proof, lesson := p.search.proof, p.lessonLine()
	switch {
	case p.playback != nil:
		return p.playback.line()
	case p.search.busy != "":
		return line{p.search.busy, []action{cancel}}
	case len(lesson.offers) > 0:
		return lesson
	case p.advice.stuck:
		return line{words.Stuck, p.waysOut()}
	case p.notice.warning.text != "":
		return p.notice.warning
	case p.canGoBack() && p.is(liveVerdict): // whose every answer would hide the way back
		return line{offers: []action{goBack}}
	case p.canFinish() && lesson.text == "":
		return line{words.CanFinish, []action{finish}}
	case p.notice.updateReady:
		return line{words.UpdateReady, []action{update, dismiss}}
	case proof.told && proof.verdict == solver.Won:
		return line{proof.sentence(), []action{show}}
	case proof.told && proof.verdict == solver.Lost && p.game.Played() == 0:
		return line{proof.sentence(), []action{newGame}}
	case proof.told && proof.verdict == solver.Lost:
		return line{proof.sentence(), p.waysOut()}
	case proof.told:
		return line{proof.sentence(), []action{lookFurther, review}}
	case lesson.text != "":
		return lesson
	case p.canGoBack():
		return line{offers: []action{goBack}}
	case p.record.Kind == save.Practice && p.game.Played() == 0:
		return line{words.PracticeNote, []action{leave}}
	case !p.is(welcomed) && !p.game.Board().Won():
		return line{words.Welcome, []action{dismiss}}
	}
	return line{}
}

func (p *Player) waysOut() []action {
	if p.game.Played() == 0 {
		return []action{undo, restart, newGame}
	}
	return []action{undo, restart, newGame, review}
}

func (p *Player) fillNotice(panel *Panel) {
	current := p.currentLine()
	panel.set("message", current.text)
	panel.set("welcome", flag(current.text == words.Welcome && !p.wantsCountButtons()))
	for _, offer := range current.offers {
		label := words.Offer(string(offer))
		if p.playback != nil {
			label = p.playback.label(offer)
		}
		panel.add("offers", Fields{{"key", string(offer)}, {"label", label}})
	}
}
