package harness

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// A Response is all that a page did from one input to the next.
type Response struct {
	Input string // the event's type
	// Frames are the milliseconds that the main thread's processor spent on script,
	// style, layout and painting for each frame. The first is the one that shows the input.
	// Chromium's throttle keeps the thread busy, so its delay is included.
	Frames []float64
	// Restyled is the most elements whose style was worked out at one time.
	Restyled int
}

// A span is an entry of Chromium's timeline. Times are in microseconds.
type span struct {
	Name, Ph      string
	Pid, Tid      int
	Ts, Dur, Tdur float64 // Tdur is the thread's processor time
	Args          struct {
		Data         struct{ Type string }
		ElementCount int
	}
}

func (s span) holds(later span) bool { return later.Ts < s.Ts+s.Dur }

// Trace records Chromium's timeline while a function runs, and cuts it at each event of the given types.
func (p *Page) Trace(run func(), inputs ...string) []Response {
	p.t.Helper()
	ctx, stop := context.WithCancel(p.tab().ctx)
	defer stop()
	var spans []span
	complete := make(chan bool, 1)
	require.NoError(p.t, chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *tracing.EventDataCollected:
			for _, text := range e.Value {
				if s := (span{}); json.Unmarshal(text, &s) == nil && s.Ph == "X" {
					spans = append(spans, s)
				}
			}
		case *tracing.EventTracingComplete:
			complete <- !e.DataLossOccurred
		}
	}))
	Call(p, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{
		IncludedCategories: []string{"devtools.timeline"}, ExcludedCategories: []string{"*"},
	}})
	run()
	Call(p, tracing.End, cdp.Empty{})
	require.True(p.t, <-complete, "the trace has gaps")
	return responses(spans, inputs)
}

func responses(spans []span, inputs []string) (all []Response) {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Or(cmp.Compare(a.Ts, b.Ts), cmp.Compare(b.Dur, a.Dur)) })
	var input, counted, waiting span
	for _, s := range spans {
		if s.Name == "EventDispatch" && slices.Contains(inputs, s.Args.Data.Type) {
			input, all = s, append(all, Response{Input: s.Args.Data.Type, Frames: []float64{0}})
		}
		if len(all) == 0 || s.Pid != input.Pid || s.Tid != input.Tid {
			continue
		}
		response := &all[len(all)-1]
		response.Restyled = max(response.Restyled, s.Args.ElementCount)
		if counted.holds(s) {
			continue
		}
		switch s.Name {
		case "FireAnimationFrame":
			waiting = s
		case "EventDispatch", "TimerFire", "FunctionCall", "UpdateLayoutTree", "Layout", "PrePaint", "Paint":
			// Only tests ask for frames. Their script is left out, but not the style and layout that it brings forward.
			if s.Name != "FunctionCall" || !waiting.holds(s) {
				response.Frames[len(response.Frames)-1] += s.Tdur / 1000
				counted = s
			}
		case "Layerize": // the last stage of a frame
			response.Frames[len(response.Frames)-1] += s.Tdur / 1000
			response.Frames = append(response.Frames, 0)
		}
	}
	return all
}
