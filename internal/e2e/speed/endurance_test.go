package speed

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/performance"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// longGame is a game of 10,000 moves, nearly all of them one card going to and fro.
func longGame(t testing.TB) string {
	t.Helper()
	start := game.Deal{Suits: 1, Number: 5}.Board()
	for _, first := range start.Moves() {
		for _, there := range start.Moves() {
			shuttle := []game.Move{{From: first.To, To: there.To, Count: 1}, {From: there.To, To: first.To, Count: 1}}
			moves := append([]game.Move{first}, slices.Repeat(shuttle, 5000)...)[:10_000]
			if _, err := game.Replay(start, moves); err == nil {
				return "#deal=1-5&moves=" + game.FormatMoves(moves)
			}
		}
	}
	t.Fatal("no card of the opening has two homes")
	return ""
}

func TestAGameOfTenThousandMovesSavesLoadsAndUndoes(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, longGame(t))
	p.PlayMoves(harness.ByKeys, "d")
	p.Reopen()
	for range 5 {
		p.Undo()
	}
	p.Reopen()
	p.Play(harness.ByKeys, p.AskHint())
}

// watchModule gives a page or a worker "moduleBytes()", the size of the WebAssembly memory.
const watchModule = `{
	const { instantiate } = WebAssembly;
	WebAssembly.instantiate = async (...args) => {
		const made = await instantiate(...args);
		globalThis.moduleBytes = () => (made.instance ?? made).exports.mem.buffer.byteLength;
		return made;
	};
}`

// metrics returns Chromium's counters for the page, such as "Nodes" and "TaskDuration".
func metrics(p *harness.Visitor) map[string]float64 {
	p.T.Helper()
	values := map[string]float64{}
	for _, metric := range harness.Call(p.Page, performance.GetMetrics, cdp.Empty{}).Metrics {
		values[metric.Name] = metric.Value
	}
	return values
}

func TestTwoHundredGamesLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Phone)
	p.BeforeLoad(watchModule)
	// Go's runtime makes one wrapper for each js.FuncOf.
	p.BeforeLoad(`window.callbacks = 0;
		Object.defineProperty(window, "Go", { configurable: true, set(Go) {
			const wrap = Go.prototype._makeFuncWrapper;
			Go.prototype._makeFuncWrapper = function (id) { callbacks++; return wrap.call(this, id) };
			Object.defineProperty(window, "Go", { value: Go });
		} })`)
	p.Open("")
	harness.Call(p.Page, performance.Enable, performance.EnableParams{})

	// Clicking from a script is what makes so many games quick enough.
	after := func(games int) map[string]float64 {
		const batch = 10
		for range games / batch {
			p.Run(`(controls) => controls.forEach((action) => document.querySelector("[data-action=" + action + "]").click())`,
				slices.Repeat([]string{"new", "start", "deal", "undo", "hint"}, batch))
			p.WaitSaved()
		}
		p.Settle()
		harness.Call(p.Page, heapprofiler.CollectGarbage, cdp.Empty{})
		counts := metrics(p)
		counts["module"], counts["callbacks"] = harness.Eval[float64](p.Page, "moduleBytes()"), harness.Eval[float64](p.Page, "callbacks")
		return counts
	}
	warm, late := after(40), after(200)
	require.Equal(t, 240, p.Records().Statistics(game.Rules{}, 1).Played)
	require.NotZero(t, warm["callbacks"])
	// Go frees what it holds of the page only when it next collects its own garbage.
	for name, slack := range map[string]float64{"callbacks": 0, "JSEventListeners": 10, "Nodes": 200, "JSHeapUsedSize": 1 << 20, "module": 1 << 20} {
		t.Logf("%s: %.0f, then %.0f", name, warm[name], late[name])
		assert.LessOrEqual(t, late[name], warm[name]+slack, name)
	}
}

// watchTimers counts the animation frames and the timers that a page is called back for.
const watchTimers = `window.calls = { requestAnimationFrame: 0, setTimeout: 0, setInterval: 0, requestIdleCallback: 0 };
	window.pause = ((wait) => (ms) => new Promise((resolve) => wait(resolve, ms)))(setTimeout);
	window.pending = new Map(); // each timer that has yet to fire, and its delay
	window.fired = new Set();
	for (const name in calls) {
		const schedule = window[name], isTimer = name.startsWith("set");
		window[name] = (callback, ...rest) => {
			const id = schedule((...args) => {
				calls[name]++;
				if (name === "setTimeout" && pending.delete(id)) fired.add(id);
				callback(...args);
			}, ...rest);
			if (isTimer) pending.set(id, name === "setInterval" ? Infinity : rest[0] ?? 0);
			return id;
		};
	}
	for (const name of ["clearTimeout", "clearInterval"]) {
		const clear = window[name];
		window[name] = (id) => { pending.delete(id); clear(id) };
	}`

// activity is what a page did while it was left alone.
type activity struct{ Frames, Timers, Animations, Ticks, Pending int }

// leaveAlone watches the page for a while, and until its clock has ticked some times. Only time can show that nothing happens.
func leaveAlone(p *harness.Visitor, d time.Duration, ticks int) activity {
	p.T.Helper()
	p.WaitSaved()
	p.Settle()
	return harness.Eval[activity](p.Page, `async (ms, fewest) => {
		for (const name in calls) calls[name] = 0;
		let ticks = 0;
		new MutationObserver(() => ticks++).observe(document.querySelector("[data-clock]"), { subtree: true, childList: true, characterData: true });
		await pause(ms);
		while (ticks < fewest) await pause(100);
		return {
			frames: calls.requestAnimationFrame, timers: calls.setTimeout + calls.setInterval + calls.requestIdleCallback,
			animations: document.getAnimations().filter((a) => a.playState === "running").length, ticks, pending: pending.size,
		};
	}`, d.Milliseconds(), ticks)
}

// It is not parallel, as a trace takes in every tab of the browser.
func TestNeitherTheFocusNorAGlideRestylesTheFaces(t *testing.T) {
	p := harness.OpenPlayer(t, harness.Desktop, harness.SolutionOf(t, "4-3").After(50))
	p.WaitSaved() // each of these changes the page when it is done
	p.WaitOffline()
	p.Press("ArrowRight")
	restyled := func(key string) int {
		p.Settle()
		return p.Trace(func() { p.Press(key); p.Settle() }, "keydown")[0].Restyled
	}
	step := restyled("ArrowRight")
	assert.Positive(t, step)
	assert.Less(t, step, game.Cards, "a step of the focus concerns two cards")

	p.Run(`addEventListener("keydown", () => document.querySelectorAll(".piece").forEach((piece) => { piece.style.translate = "1px" }))`)
	glide := restyled("ArrowLeft")
	assert.GreaterOrEqual(t, glide, game.Cards)
	assert.LessOrEqual(t, glide, 2*game.Cards, "a card in motion is one element and its shadow")
}

func TestAnIdleTableDoesNothingButKeepTime(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Desktop.WithMotion())
	p.BeforeLoad(watchTimers)
	p.Open("#deal=1-5")
	p.AskHint()
	waitForTimers(p, 0)
	assert.Equal(t, activity{}, leaveAlone(p, 2*time.Second, 0), "a table without a running clock does nothing")

	p.PlayMoves(harness.ByKeys, "1-4")
	waitForTimers(p, 1)
	did := leaveAlone(p, 2*time.Second, 2)
	assert.Equal(t, activity{Timers: did.Ticks, Ticks: did.Ticks, Pending: 1}, did, "one timer for each tick of the clock, and no frame")
}

// waitForTimers lets the last move's short timers run out. A longer one fails, unless
// it is cancelled because the work that it limits is done.
func waitForTimers(p *harness.Visitor, remaining int) {
	p.T.Helper()
	p.WaitSaved()
	p.Settle()
	longest := harness.Eval[int](p.Page, `async (remaining) => {
		const seen = new Map();
		while (pending.size > remaining) {
			for (const [id, delay] of pending) seen.set(id, delay);
			await pause(20);
		}
		return Math.max(0, ...[...seen].filter(([id]) => fired.has(id)).map(([, delay]) => delay));
	}`, remaining)
	assert.LessOrEqual(p.T, longest, 2000, "a timer went off %d ms after it was set, on an idle table", longest)
}
