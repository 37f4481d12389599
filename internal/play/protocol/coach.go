package protocol

// The coach's actions, and what it shows.
var (
	Hint        = gameAction("hint")
	PlayHint    = gameAction("play-hint")
	AskVerdict  = gameAction("verdict")
	LookFurther = gameAction("look-further")
	Review      = gameAction("review")
	Cancel      = gameAction("cancel")
	ShowWin     = gameAction("show")
	Finish      = gameAction("finish")
	Replay      = gameAction("replay")
	NextLesson  = gameAction("next-lesson")

	Step          = gameAction("step")
	StepBack      = gameAction("step-back")
	PausePlayback = gameAction("pause")
	Pace          = gameAction("pace")
	TakeOver      = gameAction("take-over")
	Stop          = gameAction("stop")

	Verdict      = field("verdict")
	VerdictWords = field("verdict-words")
	Searching    = field("searching")

	LiveVerdict = toggle(CoachGroup, "live", Off)
)

// The events of the workers.
type (
	// WorkerAnswered answers an [Ask].
	WorkerAnswered struct {
		Job    int
		Answer string
	}
	// WorkerPulsed reports that a search is still going.
	WorkerPulsed struct{ Job int }
	// WorkerFailed reports that a job's worker has died.
	WorkerFailed struct{ Job int }
)

func init() {
	report("answer", func(a Args) Event { return WorkerAnswered{a.Int("job"), a.String("answer")} })
	report("pulse", func(a Args) Event { return WorkerPulsed{a.Int("job")} })
	report("failed", func(a Args) Event { return WorkerFailed{a.Int("job")} })
}

// Ask puts a question to a lane's worker, starting one if need be.
func Ask(lane, job int, question string) Effect { return slowCall("ask", lane, job, question) }

// EndWorker ends a lane's worker, which is the only way to stop a search or to give its memory back.
func EndWorker(lane int) Effect { return slowCall("endWorker", lane) }

// Answer sends a worker's answer to the page.
func Answer(h WorkerHost, text string) { h.Call("answer", text) }

// Pulse lets the page know that the worker is alive.
func Pulse(h WorkerHost) { h.Call("pulse") }
