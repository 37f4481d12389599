package speed

import (
	"strconv"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// BenchmarkFreshPlan times each new plan of 4-suit games that follow the hint, from the question's
// leaving the page to the answer's coming back. So thinking ahead takes nothing off it.
func BenchmarkFreshPlan(b *testing.B) {
	p := harness.NewVisitor(b, harness.Desktop)
	p.BeforeLoad(`window.plans = [];
		window.Worker = class extends Worker {
			constructor(...args) {
				super(...args);
				this.addEventListener("message", ({ data }) => data[0] === "answer" && this.since && plans.push(performance.now() - this.since));
			}
			postMessage(question) {
				this.since = question.text.startsWith("hint ") && performance.now();
				super.postMessage(question);
			}
		}`)
	var waits []float64
	for number := 1; len(waits) < 150; number++ {
		deal := game.Deal{Suits: 4, Number: number}
		plans, _ := train.NewJudge().Play(deal.Board())
		p.Open("#deal=" + deal.String())
		for _, plan := range plans {
			p.AskHint()
			p.Rush(plan.Moves...)
		}
		waits = append(waits, harness.Eval[[]float64](p.Page, `plans.splice(0)`)...)
	}
	report(b, "p50-ms", 50, waits...)
	report(b, "p95-ms", 95, waits...)
}

// BenchmarkReview times the reviews of 4-suit games, until every decision is graded and until the coach has
// also played the deal. The games are a weaker hint's, so that many choices are not the coach's own.
func BenchmarkReview(b *testing.B) {
	p, weaker := harness.NewVisitor(b, harness.Desktop), train.NewJudge()
	weaker.Effort = 300
	var graded, done, decisions []float64
	for number := 1; number <= 5; number++ {
		plans, _ := weaker.Play(game.Deal{Suits: 4, Number: number}.Board())
		p.Open("#deal=4-" + strconv.Itoa(number) + "&moves=" + game.FormatMoves(hint.Line(plans))).Settle()
		times := harness.Eval[[2]float64](p.Page, `async (all) => {
			const start = performance.now();
			const until = async (holds) => {
				while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20));
				return performance.now() - start;
			};
			document.querySelector("[data-action=analyse]").click();
			return [
				await until(() => document.querySelectorAll("[data-list=decisions] > li").length === all),
				await until(() => document.querySelector("[data-analysis=done]")),
			];
		}`, len(plans))
		b.Logf("deal 4-%d: %d decisions graded in %.0f ms, done in %.0f ms", number, len(plans), times[0], times[1])
		graded, done, decisions = append(graded, times[0]), append(done, times[1]), append(decisions, float64(len(plans)))
		p.Click(harness.Offer("close"))
	}
	report(b, "decisions-p50", 50, decisions...)
	report(b, "graded-p50-ms", 50, graded...)
	report(b, "done-p50-ms", 50, done...)
	report(b, "done-max-ms", 100, done...)
}
