package harness

import (
	"os"

	"github.com/stretchr/testify/require"
)

// Axe fails the test for each thing that axe-core finds in the page as it
// stands, against WCAG 2.2 AA and axe's own best practices.
func (p *Page) Axe() {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		source, err := os.ReadFile(NodeModule(p.t, "axe-core/axe.min.js"))
		require.NoError(p.t, err)
		_, err = p.driver.evaluate(string(source) + `;""`)
		require.NoError(p.t, err, "loading axe")
	}
	p.Settle()
	findings := Eval[[]string](p, `async () => {
		// Axe reads the text's fill colour, which a forced palette overrides without saying so.
		const forced = matchMedia("(forced-colors: active)").matches ? [...document.querySelectorAll("*")] : [];
		const inks = forced.map((e) => getComputedStyle(e).color);
		forced.forEach((e, i) => { e.style.webkitTextFillColor = inks[i] });
		const { violations } = await axe.run({
			runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
			resultTypes: ["violations"],
			preload: false,
		});
		forced.forEach((e) => { e.style.webkitTextFillColor = "" });
		return violations.flatMap((rule) => rule.nodes.map((node) => rule.id + " at " + node.target + "\n" + node.failureSummary));
	}`)
	for _, finding := range findings {
		p.t.Errorf("axe: %s", finding)
	}
}
