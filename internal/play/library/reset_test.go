package library

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// A device has a model beside its library, which knows nothing of time: the attempts that it
// has seen, and those that were reset by a device that had seen them.
type device struct {
	*tab
	won, reset map[int]bool // won has every attempt
}

func (d *device) play(random *rand.Rand) {
	try := started(d.set)
	switch random.IntN(3) {
	case 0:
		try = win(d.set, try, 1000+random.IntN(200))
	case 1:
		try = giveUp(d.set, try)
	}
	d.won[try.Attempt] = try.Won()
	if random.IntN(10) == 0 {
		d.set.delete(try)
	}
}

func (d *device) resetAll(byNote bool) {
	if byNote {
		d.set.put(noteType, "reset", "", d.set.stamp())
	} else {
		d.set.resetAll()
	}
	for attempt := range d.won {
		d.reset[attempt] = true
	}
}

func (d *device) mergeFrom(other *device) {
	backup := &Backup{records: merged(other.set), old: newOldSave()}
	backup.finish()
	d.Import(backup, false)
	d.settle()
	for attempt, won := range other.won {
		d.won[attempt], d.reset[attempt] = won, d.reset[attempt] || other.reset[attempt]
	}
}

func (d *device) model() (figures [2]int) {
	for attempt, won := range d.won {
		if !d.reset[attempt] {
			figures[0]++
		}
		if !d.reset[attempt] && won {
			figures[1]++
		}
	}
	return figures
}

func TestAResetCoversJustTheGamesThatItsDeviceHeldWhateverTheClocksSay(t *testing.T) {
	survivors := 0
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 3))
		var devices []*device
		for i := range uint64(3) {
			d := &device{tab: (&browser{tabs: 3*seed + i}).open(), won: map[int]bool{}, reset: map[int]bool{}}
			withWrongClock(d.set, random)
			devices = append(devices, d)
		}
		for step := range 50 {
			switch d, roll := devices[random.IntN(3)], random.IntN(12); {
			case roll < 2:
				d.resetAll(roll == 0)
			case roll < 5:
				other := devices[random.IntN(3)]
				d.mergeFrom(other)
				if len(other.reset) > 0 {
					survivors += d.model()[0]
				}
			default:
				d.play(random)
			}
			for i, d := range devices {
				s := statisticsOf(d.set, spider, 2)
				require.Equal(t, d.model(), [2]int{s.Played, s.Won}, "seed %d, step %d, device %d", seed, step, i)
			}
		}
	}
	require.Greater(t, survivors, 500, "games should often meet a reset that had not seen them")
}

func TestAWinThatTheResettingDeviceHadNotSeenCounts(t *testing.T) {
	fast, slow := newSet(1), newSet(2)
	now := fast.now
	fast.now = func() int { return 2 * now() }
	try := started(slow)
	fast.merge(slow, unsaved)
	played(fast, try, "d.1-2")
	fast.resetAll()
	win(slow, played(slow, try, "d.d"), 1000)
	require.Equal(t, []int{1, 1, 1, 1}, figures(merged(fast, slow)))
}
