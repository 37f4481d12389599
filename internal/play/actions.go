package play

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

// An action is something that a button or a key does. Its value is the
// button's data-action, or data-offer, in the page.
type action string

// On the table.
const (
	goLeft       action = "left"
	goRight      action = "right"
	goFirst      action = "first"
	goLast       action = "last"
	more         action = "more"
	fewer        action = "fewer"
	choose       action = "choose"
	chooseColumn action = "column"
	putBack      action = "put-back"
	best         action = "best"
	deal         action = "deal"
	undo         action = "undo"
	redo         action = "redo"
	readColumn   action = "read-column"
	readTable    action = "read-table"
)

// With the coach.
const (
	hint        action = "hint"
	playHint    action = "play-hint"
	askVerdict  action = "verdict"
	lookFurther action = "look-further"
	review      action = "review"
	cancel      action = "cancel"
	show        action = "show"
	finish      action = "finish"
	replay      action = "replay"
	step        action = "step"
	stepBack    action = "step-back"
	pause       action = "pause"
	pace        action = "pace"
	takeOver    action = "take-over"
	stop        action = "stop"
)

// Between games, and in dialogs.
const (
	newGame       action = "new"
	startChosen   action = "start"
	pickDay       action = "pick-day"
	turnMonth     action = "turn-month"
	resume        action = "resume"
	restart       action = "restart"
	goBack        action = "back"
	nextLesson    action = "next-lesson"
	leave         action = "leave"
	showStats     action = "stats"
	showSettings  action = "settings"
	showKeys      action = "keys"
	share         action = "share"
	copyDeal      action = "copy-deal"
	copyGame      action = "copy-game"
	copyResult    action = "copy-result"
	reset         action = "reset"
	confirmReset  action = "confirm-reset"
	export        action = "export"
	confirmImport action = "confirm-import"
	saveAside     action = "save-aside"
	closeDialog   action = "close"
	mute          action = "mute"
	dismiss       action = "dismiss"
	update        action = "update"
)

func (e Acted) happen(p *Player) {
	if p.isOpen() {
		p.act(action(e.Action), e.Value)
	}
}

// act carries out an action. Any may come at any time, so each checks that it still applies.
func (p *Player) act(a action, value string) {
	p.cancelPress()
	number, _ := strconv.Atoi(value)
	if !p.actAnywhere(a, number) && !p.actOnPlayback(a) {
		p.actOnGame(a, number)
	}
}

// actAnywhere handles the actions that leave a playback running, and reports whether a was one.
func (p *Player) actAnywhere(a action, number int) bool {
	switch a {
	case goLeft:
		p.goTo(p.cursor.column - 1)
	case goRight:
		p.goTo(p.cursor.column + 1)
	case goFirst:
		p.goTo(0)
	case goLast:
		p.goTo(game.Columns - 1)
	case readColumn:
		p.say(words.Column(p.shown().Board(), p.cursor.column))
	case readTable:
		p.readTable()
	case newGame:
		p.openNewGame()
	case showStats, showSettings, showKeys, share, reset:
		p.openDialog(string(a))
	case closeDialog:
		p.dismissDialog()
	case startChosen:
		p.startChosen()
	case pickDay:
		p.pickDay(number)
	case turnMonth:
		p.turnMonth(number)
	case resume:
		p.resume(number)
	case restart:
		p.restart()
	case copyDeal, copyGame, copyResult:
		p.copyLink(a)
	case confirmReset:
		p.resetStatistics()
	case export:
		p.exportBackup()
	case confirmImport:
		p.importBackup()
	case saveAside:
		p.downloadAside()
	case mute:
		p.toggleSound()
	case dismiss:
		p.dismiss()
	case update:
		p.applyUpdate()
	default:
		return false
	}
	return true
}

func (p *Player) actOnGame(a action, number int) {
	switch a {
	case more:
		p.reach(+1)
	case fewer:
		p.reach(-1)
	case choose:
		p.choose()
	case chooseColumn:
		p.chooseColumn(number)
	case putBack:
		p.putBack()
	case best:
		p.playBest()
	case deal:
		p.move(game.DealRow)
	case undo:
		p.undo()
	case redo:
		p.redo()
	case goBack:
		p.goBack()
	case nextLesson:
		p.openNextLesson()
	case leave:
		p.leavePractice()
	case hint:
		p.showHint()
	case playHint:
		p.playHint()
	case askVerdict, lookFurther:
		p.askVerdict()
	case review:
		p.startReview()
	case cancel:
		p.cancelSearch()
	case show:
		p.showWin()
	case finish:
		p.finish()
	case replay:
		p.replay()
	}
}
