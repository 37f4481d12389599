package site

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/site/source"
)

func TestDefaultsReachThePlayerAndTheGuide(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{source.SettingsFile: "level: 2 suits\ncard_back: Tartan\nlook: {Theme: Dark, four_color: true}"}.small())
	assert.Empty(t, built.Warnings.Error())
	assert.Contains(t, built.file(t, "index.html"), `data-defaults="back=tartan&amp;four-colour=on&amp;suits=2&amp;theme=dark"`)
	assert.Contains(t, built.file(t, "rules/index.html"), `data-back="tartan" data-four-colour="on" data-theme="dark">`)
}

func TestTheChoiceOfGamesReachesOnlyThePlayer(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{source.SettingsFile: "games: [wisp, spider]"}.small())
	assert.Contains(t, built.file(t, "index.html"), `data-defaults="game=wisp&amp;games=wisp&amp;games=spider"`)
	assert.NotContains(t, built.file(t, "index.html"), `data-game="wisp"`, "that hook is a row of the history")
}

func TestDefaultsThatThePlayerDoesNotHave(t *testing.T) {
	t.Parallel()
	faults := faultsOf(t, sources{source.SettingsFile: "card_back: tartn\nlook:\n  theme: black\n  teme: dark\n  root: /"}.small())
	for _, want := range []string{
		`site.yaml:1:12: error: "tartn" is not a choice of "back"`,
		`site.yaml:3:10: error: "black" is not a choice of "theme"`, "The choices are system, light, dark.",
		`site.yaml:4:9: warning: the player has no setting "teme"`, `Did you mean "theme"?`,
		`the player has no setting "root"`,
	} {
		assert.Contains(t, faults, want)
	}
}
