package looks

import (
	"testing"

	"github.com/chromedp/cdproto/animation"
	"github.com/chromedp/cdproto/page"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/stretchr/testify/assert"
)

// picture returns how an element is drawn.
func picture(p *harness.Visitor, selector string) string {
	p.T.Helper()
	p.Settle()
	box := p.Box(selector)
	return string(harness.Call(p.Page, page.CaptureScreenshot, page.CaptureScreenshotParams{
		Clip: &page.Viewport{X: box.Left + 4, Y: box.Top + 4, Width: box.Width - 8, Height: box.Width / 3, Scale: 1},
	}).Data)
}

func TestTheFourColourDeckIsOneSettingAway(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=4-3&moves=d.d")
	inks := func() int {
		seen := map[string]bool{}
		for _, suit := range "SHDC" {
			seen[p.Style(`[data-in][data-card$="`+string(suit)+`"] .card`, "color")] = true
		}
		return len(seen)
	}
	assert.Equal(t, 2, inks())
	p.Toggle("four-colour")
	assert.Equal(t, 4, inks())
	p.Reopen()
	assert.Equal(t, 4, inks())
}

func TestAChosenThemeBeatsTheSystemsAndFollowsIntoTheGuide(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.OpenDialog("settings")
	p.Choose(`[name="theme"][value="dark"]`)
	p.CloseDialog()
	p.WaitSaved()
	for _, path := range []string{"rules/", ""} {
		p.Visit(p.Server.URL + path)
		assert.Equal(t, "dark", p.Style("html", "color-scheme"), path)
	}
}

func TestSettingsChangeTheTable(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#position=9S8S7H6H/TSJH8H3HJS7SAH6S5H2H2SQHQSAS4SKHKS9H4H5S3S:TH////////")

	blocked, free := harness.CardAt(0, 0), harness.CardAt(0, 2)
	plainBlocked, plainFree := picture(p, blocked), picture(p, free)
	p.Toggle("dim")
	assert.True(t, plainBlocked != picture(p, blocked), "a blocked card is dimmed")
	assert.True(t, plainFree == picture(p, free), "a card that can move is not")

	middle := float64(harness.Phone.Width) / 2
	assert.Greater(t, p.Box("[data-stock]").Centre().X, middle)
	p.Toggle("left-handed")
	assert.Less(t, p.Box("[data-stock]").Centre().X, middle)

	p.Toggle("hide-clock")
	p.WaitGone("[data-clock]")
	assert.True(t, p.Shows("[data-score]"))
	p.Toggle("hide-score")
	p.WaitGone("[data-score]")

	p.Toggle("one-tap")
	p.Open(harness.ManyHomes)
	p.Tap(harness.Finger, p.Grip(0, 1))
	p.Expect(game.Move{From: 0, To: 3, Count: 1})
}

func TestAnimationFollowsItsSpeedSetting(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop.WithMotion(), harness.ManyHomes)
	var lengths []float64
	for _, speed := range []string{"off", "fast", "normal", "slow"} {
		p.OpenDialog("settings")
		p.Choose(`[name="speed"][value="` + speed + `"]`)
		p.CloseDialog()
		p.Settle()
		harness.Call(p.Page, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 0.001})
		p.PlayMoves(harness.ByKeys, "1-2")
		lengths = append(lengths, harness.Eval[float64](p.Page, `Math.max(0, ...document.querySelector("[data-board]")
			.getAnimations({ subtree: true }).map((a) => a.effect.getComputedTiming().duration))`))
		harness.Call(p.Page, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 1})
		p.Undo()
	}
	assert.Zero(t, lengths[0])
	assert.IsIncreasing(t, lengths)
}

func TestSoundsPlayUntilMutedAndTheChoiceIsKept(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Desktop)
	p.BeforeLoad(`window.notes = 0;
		window.AudioContext = class extends AudioContext {
			constructor() { super(); window.audio = this }
			createBufferSource() {
				const source = super.createBufferSource(), { start } = source;
				return Object.assign(source, { start() { notes++; start.call(source) } });
			}
		}`)
	// A sound that would come late is dropped, so a key that makes none wakes the audio first.
	wakeAudio := func() {
		p.Press("ArrowRight")
		p.Wait(`window.audio?.state === "running"`)
	}
	p.Open("#deal=1-5")
	wakeAudio()
	p.PlayMoves(harness.ByKeys, "1-4")
	p.Wait("notes > 0")

	p.Press("m")
	p.Wait(`document.querySelector('[data-action="mute"]').ariaPressed === "true"`)
	p.Reopen()
	p.PlayMoves(harness.ByKeys, "d")
	assert.False(t, harness.Eval[bool](p.Page, `"audio" in window`), "a muted page starts no audio")

	p.Act("mute")
	p.CloseDialog()
	wakeAudio()
	p.PlayMoves(harness.ByKeys, "d")
	p.Wait("notes > 0")
}

func TestANewcomerIsWelcomedOnce(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "")
	p.ExpectDeal()
	p.WaitText("[data-message]", messagetest.Of("table.welcome"))
	p.Click(harness.Offer("dismiss"))
	p.WaitText("[data-message]", messagetest.Of("tip.large-print"))
	p.Click(harness.Offer("large-print"))
	p.WaitFor(`html[data-large-print="on"]`)
	p.WaitGone(harness.Offer("dismiss"))
	p.Reopen()
	assert.Empty(t, p.Text("[data-message]"))
}

func TestStatisticsAreResetOnlyAfterAConfirmation(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=4-3")
	p.ExpectStats(map[string]string{"played-4": "0"})
	p.PlayMoves(harness.ByKeys, "d")
	p.OpenDialog("stats")
	p.Act("reset")
	p.WaitFor(harness.Dialog("reset"))
	p.Reopen()
	p.ExpectStats(map[string]string{"played-4": "1", "played-1": "0"})

	p.OpenDialog("stats")
	p.Act("reset")
	p.Act("confirm-reset")
	p.WaitGone(harness.Dialog("reset"))
	p.Reopen()
	p.ExpectStats(map[string]string{"played-4": "0"})
	p.PlayMoves(harness.ByKeys, "d")
	p.ExpectStats(map[string]string{"played-4": "1"})
}
