package library

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
)

// everythingStored returns the texts in the page's database and in its localStorage.
func everythingStored(p *harness.Visitor) (texts []string) {
	return harness.Eval[[]string](p.Page, `async () => {
		const result = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
		const [{ name }] = await indexedDB.databases();
		const database = await result(indexedDB.open(name));
		const records = await result(database.transaction("saves").objectStore("saves").getAll());
		return [...records, ...Object.values(localStorage).sort()];
	}`)
}

// exposeReports lets a test send Go a report, as "toGo".
const exposeReports = `Object.defineProperty(window, "spinneretHost", {
	configurable: true,
	set(host) {
		const connect = (go) => host.connect((window.toGo = go));
		Object.defineProperty(window, "spinneretHost", { value: { ...host, connect } });
	},
})`

func TestAPanicInThePageReachesNoSaveAndTheGameComesBack(t *testing.T) {
	t.Parallel()
	for cause, plant := range map[string]string{
		"index out of range": `toGo(performance.now(), "acted")`,
		// The row is dealt by the time that its record asks for the date.
		"in mid-move": `const now = Date.now;
			Date.now = () => { Date.now = now; throw new Error("in mid-move") };
			toGo(performance.now(), "acted", "deal", "")`,
	} {
		t.Run(cause, func(t *testing.T) {
			p := harness.NewVisitor(t, harness.Desktop)
			p.BeforeLoad(exposeReports)
			p.Open("#deal=1-5")
			p.Allow(cause)
			p.PlayMoves(harness.ByKeys, "1-4")
			p.Act("pause-game") // or the clock would be stored
			p.WaitSaved()
			before := everythingStored(p)

			p.Run(`() => {` + plant + `}`)
			p.WaitFor(`[data-failure="crash"]`)
			p.Keep("crash")
			p.Press(" ", "u")
			p.Run(`toGo(performance.now(), "shown", false)`)
			assert.Equal(t, before, everythingStored(p))

			p.Click(`[data-failure="crash"] a`)
			p.WaitReady()
			p.Agree()
			p.PlayMoves(harness.ByKeys, "10-9")
		})
	}
}

func TestAPanicInAWorkerCostsTheGameNothing(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Desktop)
	p.BeforeLoad(`window.Worker = class extends Worker {
		postMessage(question) { super.postMessage(window.toSpoil-- > 0 ? { ...question, text: null } : question) }
	}`)
	p.Open("#deal=1-5")
	p.Allow("goroutine")
	p.PlayMoves(harness.ByKeys, "1-4")
	p.AskHint()

	p.Run(`window.toSpoil = Infinity`)
	p.Act("verdict")
	p.WaitText("[data-message]", "The solver stopped")

	p.Run(`window.toSpoil = 1`) // before the move, after which the coach thinks unasked
	p.PlayMoves(harness.ByKeys, "10-9")
	p.Act("hint")
	p.WaitFor("[data-hint]")
	assert.Negative(t, harness.Eval[int](p.Page, "toSpoil"), "the question was spoiled, and asked again")
	p.Reopen()
	assert.False(t, p.Shows("[data-assisted]"))
}
