package markup

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMisspeltNameIsFound(t *testing.T) {
	for page, fault := range map[string]string{
		`<dd data-style="min-width=width-scroe">`:                     `the player has no field "width-scroe"`,
		`<dd data-text="scroe">`:                                      `the player has no field "scroe"`,
		`<button data-action="udno">`:                                 `the player has no action "udno"`,
		`<input name="score">`:                                        `the player has no control "score"`,
		`<dialog data-dialog="stast">`:                                `the player has no dialog "stast"`,
		`<p data-list="offers"><template><b data-text="score">`:       `the player has no offers row's field "score"`,
		`<script type="text/html" data-dialogs><b data-when="wno"></`: `the player has no field "wno"`,
	} {
		assert.Contains(t, Check([]byte(page)), fault)
	}
}

func TestAFieldWithoutAPlaceIsFound(t *testing.T) {
	const fault = `the page has no place for the field "score"`
	assert.Contains(t, Check([]byte(`<p>`)), fault)
	assert.NotContains(t, Check([]byte(`<p data-text="score">`)), fault)
}
