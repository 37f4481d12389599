package harness

import (
	"math"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
)

// A Point is a place in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// Plus returns the point moved by x and y.
func (p Point) Plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// A Box is a rectangle in the viewport.
type Box struct{ Left, Top, Right, Bottom, Width, Height float64 }

// Centre returns the middle of the box.
func (b Box) Centre() Point { return Point{b.Left + b.Width/2, b.Top + b.Height/2} }

// Overlaps reports whether two boxes share more than an edge.
func (b Box) Overlaps(o Box) bool {
	const rounding = 0.5
	return min(b.Right, o.Right)-max(b.Left, o.Left) > rounding && min(b.Bottom, o.Bottom)-max(b.Top, o.Top) > rounding
}

// A Pointer is a kind of pointing device, named as PointerEvent.pointerType names it.
type Pointer string

// The pointing devices.
const (
	Mouse  Pointer = "mouse"
	Finger Pointer = "touch"
	Pen    Pointer = "pen"
)

// A Step is one thing that a pointer does.
type Step struct {
	phase phase
	at    Point
	wait  time.Duration
}

type phase int

const (
	down phase = iota
	move
	up
)

// Down presses at a point.
func Down(at Point) Step { return Step{phase: down, at: at} }

// MoveTo moves the pressed pointer.
func MoveTo(at Point) Step { return Step{phase: move, at: at} }

// Up lets go at the point that the pointer has reached.
func Up(at Point) Step { return Step{phase: up, at: at} }

// After returns the step, to be made some time after the one before it.
func (s Step) After(wait time.Duration) Step { s.wait = wait; return s }

// Stroke sends real input from one pointer.
func (p *Page) Stroke(pointer Pointer, steps ...Step) {
	p.t.Helper()
	if steps[0].phase == down {
		p.lastPress.standApart(steps[0].at)
	}
	require.NoError(p.t, p.driver.stroke(pointer, steps), "sending %s input", pointer)
	if steps[0].phase == down {
		p.lastPress.steps = nil
	}
	p.lastPress = pastPress{append(p.lastPress.steps, steps...), time.Now()}
}

// A pastPress is what a pointer last did, and when it had done it.
type pastPress struct {
	steps []Step
	ended time.Time
}

// standApart keeps a person's pace: the player ignores a press that comes at once in the same
// place as the last. Two presses that are to count as a bounce or a double tap go in one stroke.
func (p pastPress) standApart(at Point) {
	const samePlace, ignoredFor = 26, 360 * time.Millisecond
	for _, step := range p.steps {
		if step.phase != move && math.Hypot(at.X-step.at.X, at.Y-step.at.Y) <= samePlace {
			time.Sleep(time.Until(p.ended.Add(ignoredFor)))
		}
	}
}

// Tap presses and lets go.
func (p *Page) Tap(pointer Pointer, at Point) {
	p.t.Helper()
	p.Stroke(pointer, Down(at), Up(at))
}

// DoubleTap taps twice in quick succession, however busy the machine is.
func (p *Page) DoubleTap(pointer Pointer, at Point) {
	p.t.Helper()
	p.Stroke(pointer, Down(at), Up(at), Down(at), Up(at))
}

// Drag presses at one point and lets go at another.
func (p *Page) Drag(pointer Pointer, from, to Point) {
	p.t.Helper()
	p.Stroke(pointer, Down(from), MoveTo(Point{(from.X + to.X) / 2, (from.Y + to.Y) / 2}), MoveTo(to), Up(to))
}

// Click waits until an element is shown, enabled, still and uncovered, and
// presses it with the mouse or, on a touch device, a finger.
func (p *Page) Click(selector string) {
	p.t.Helper()
	var at *Point
	Until(p.t, selector+" to take a click", func() bool {
		at = Eval[*Point](p, `async (s) => {
			const element = `+shown+`(s);
			if (!element || element.disabled || `+moving+`.some((a) => a.effect.target.contains(element))) return;
			element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
			const before = element.getClientRects()[0];
			if (matchMedia("(scripting: enabled)").matches) await new Promise(requestAnimationFrame);
			const box = element.getClientRects()[0];
			if (!box || box.x !== before.x || box.y !== before.y) return;
			const x = box.x + box.width / 2, y = box.y + box.height / 2;
			const hit = document.elementFromPoint(x, y);
			if (element.contains(hit) || hit?.closest("label")?.control === element) return { x, y };
		}`, selector)
		return at != nil
	})
	p.Tap(p.hand, *at)
}

// A chord is a key, named as KeyboardEvent.key names it, and the modifiers held with it.
type chord struct {
	key       string
	modifiers []string
}

// Press presses keys one after another: "u", "Space", "ArrowUp", "Control+z", "Shift+Tab".
func (p *Page) Press(keys ...string) {
	p.t.Helper()
	for _, name := range keys {
		parts := strings.Split(name, "+")
		c := chord{key: parts[len(parts)-1], modifiers: parts[:len(parts)-1]}
		if c.key == "Space" {
			c.key = " "
		}
		require.NoError(p.t, p.driver.press(c), "pressing %s", name)
	}
}
