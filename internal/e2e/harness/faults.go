package harness

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// faults collects what no page may do: throw, log an error (which a breach of
// the content security policy does), or call a host that it was not loaded from.
type faults struct {
	mu      sync.Mutex
	seen    []string
	allowed []string
}

const reportOtherOrigins = `new PerformanceObserver((list) => {
	for (const { name } of list.getEntries()) {
		if (new URL(name).origin !== location.origin) console.error("request to another origin: " + name);
	}
}).observe({ type: "resource" })`

func watchFaults(t testing.TB, ctx context.Context) *faults {
	f := &faults{}
	require.NoError(t, chromedp.Listen(ctx, func(event any) {
		f.mu.Lock()
		defer f.mu.Unlock()
		if fault := f.describe(event); fault != "" {
			f.seen = append(f.seen, fault)
		}
	}))
	return f
}

func (f *faults) describe(event any) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error()
	case *runtime.EventConsoleAPICalled:
		text := "console:"
		for _, arg := range e.Args {
			text += " " + either(arg.Description != "", arg.Description, string(arg.Value))
		}
		// Go prints its dying words as an ordinary message.
		if e.Type == "error" || strings.Contains(text, "panic:") || strings.Contains(text, "fatal error:") {
			return text
		}
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			return e.Entry.Text + " " + e.Entry.URL
		}
	}
	return ""
}

func (f *faults) allow(texts []string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.allowed = append(f.allowed, texts...)
}

func (f *faults) report(t testing.TB) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, fault := range f.seen {
		if !slices.ContainsFunc(f.allowed, func(text string) bool { return strings.Contains(fault, text) }) {
			t.Errorf("in the page: %s", fault)
		}
	}
}
