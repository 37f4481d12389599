package play

import "github.com/spinneret/spinneret/internal/play/coach"

// A Lane is one worker and its queue. There are several, so that a hint never
// waits behind a long search.
type Lane int

// The lanes, and how many there are.
const (
	adviceLane Lane = iota // hints and the stuck test: always short
	searchLane             // verdicts, reviews and finishing
	dealLane               // winnable and gentle deals
	Lanes
)

const (
	// A worker that is ended from outside sends no event, so one that has been
	// silent for this many milliseconds is taken for dead. Each try waits longer.
	patience = 4000
	maxTries = 3
)

type workers struct {
	lanes [Lanes][]job // the first job of each is running
	jobs  int
}

type job struct {
	id       int
	question string
	then     func(coach.Answer) // nil once nobody wants the answer
	failed   func()
	tries    int
	deadline float64
}

// ask queues a question. Exactly one of then and failed is called later, unless the lane is dropped.
func (p *Player) ask(lane Lane, q coach.Question, then func(coach.Answer), failed func()) {
	queue := &p.workers.lanes[lane]
	*queue = append(*queue, job{question: q.String(), then: then, failed: failed})
	if len(*queue) == 1 {
		p.run(lane)
	}
}

func (p *Player) run(lane Lane) {
	j := &p.workers.lanes[lane][0]
	p.workers.jobs++
	j.id = p.workers.jobs
	j.tries++
	j.extend(p.now)
	p.emit(Ask{lane, j.id, j.question})
}

func (j *job) extend(now float64) { j.deadline = now + float64(j.tries*patience) }

// drop forgets a lane's questions, so that no stale answer gets through.
func (p *Player) drop(lane Lane) {
	queue := &p.workers.lanes[lane]
	switch {
	case len(*queue) == 0:
	case lane == adviceLane: // letting it finish is cheaper than a new worker
		*queue = (*queue)[:1]
		(*queue)[0].then = nil
	default:
		*queue = nil
		p.emit(EndWorker{lane})
	}
}

func (w *workers) running(id int) (Lane, bool) {
	for lane, queue := range w.lanes {
		if len(queue) > 0 && queue[0].id == id {
			return Lane(lane), true
		}
	}
	return 0, false
}

// bePatient starts the waits afresh, as a hidden page's workers may have been frozen.
func (w *workers) bePatient(now float64) {
	for _, queue := range w.lanes {
		if len(queue) > 0 {
			queue[0].extend(now)
		}
	}
}

// next ends a lane's running job, starts the one after, and returns the ended one.
func (p *Player) next(lane Lane) job {
	queue := &p.workers.lanes[lane]
	ended := (*queue)[0]
	if *queue = (*queue)[1:]; len(*queue) > 0 {
		p.run(lane)
	}
	return ended
}

func (e WorkerAnswered) happen(p *Player) {
	lane, wanted := p.workers.running(e.Job)
	if !wanted {
		return
	}
	answer, err := coach.ParseAnswer(e.Answer)
	if err != nil {
		p.retry(lane)
		return
	}
	if answer.Work > bigSearch {
		p.emit(EndWorker{lane}) // its memory has grown, and never shrinks
	}
	if ended := p.next(lane); ended.then != nil {
		ended.then(answer)
	}
}

func (e WorkerPulsed) happen(p *Player) {
	if lane, wanted := p.workers.running(e.Job); wanted {
		p.workers.lanes[lane][0].extend(p.now)
	}
}

func (e WorkerFailed) happen(p *Player) {
	if lane, wanted := p.workers.running(e.Job); wanted {
		p.retry(lane)
	}
}

func (p *Player) restartSilentWorkers() {
	for lane := range Lanes {
		if queue := p.workers.lanes[lane]; len(queue) > 0 && p.now >= queue[0].deadline {
			p.retry(lane)
		}
	}
}

func (p *Player) retry(lane Lane) {
	p.emit(EndWorker{lane})
	if j := p.workers.lanes[lane][0]; j.then != nil && j.tries < maxTries {
		p.run(lane)
	} else if p.next(lane); j.then != nil {
		j.failed()
	}
}
