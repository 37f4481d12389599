package site

import (
	"html/template"

	"github.com/spinneret/spinneret/internal/play"
)

// A playerView is what the player's layout is given.
type playerView struct {
	*view
	Player struct {
		Wasm, WasmGzip string
		WasmSize       int
		EarlyScript    template.JS
		Styles         template.CSS
	}
	Play play.Tables
}

func (b *build) playerView() playerView {
	v := playerView{view: b.player.view(), Play: play.Markup()}
	v.Player.Wasm, v.Player.WasmGzip = b.wasm.plain.Path, b.wasm.gzip.Path
	v.Player.WasmSize = len(b.wasm.plain.Data)
	v.Player.EarlyScript = template.JS(b.player.inlineScript("static/scripts/early.ts"))
	v.Player.Styles = template.CSS(b.player.inlineStyles("static/styles/player.css"))
	return v
}
