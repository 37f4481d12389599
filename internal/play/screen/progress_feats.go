package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/progress"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A featFinder runs the search for feats while the progress screen or a win shows them.
type featFinder struct {
	*common

	search   progress.Search
	searched featQuestion
	stepAt   float64
	announce bool // the win has been spoken, and its feats have not
}

// A featQuestion is what is asked of a revision of the library. The zero one is nothing.
type featQuestion struct {
	revision int
	all      bool
	win      library.Result
}

func (f *featFinder) question() featQuestion {
	revision, _ := f.library.Revision()
	switch {
	case !f.library.Store.Complete():
	case f.dialogs.Is(protocol.ProgressDialog):
		return featQuestion{revision: revision, all: true}
	case f.table.ShowsWin() && f.table.About().Won() && f.showsProgress():
		return featQuestion{revision: revision, win: f.table.About().Result}
	}
	return featQuestion{}
}

func (f *featFinder) waiting() bool {
	asked := f.question()
	return asked != featQuestion{} && (asked != f.searched || !f.search.Done() || f.announce)
}

func (f *featFinder) proceed() {
	if !f.waiting() {
		return
	}
	if asked := f.question(); asked != f.searched {
		f.searched = asked
		if asked.all {
			f.search.Start(f.library, nil)
		} else {
			f.search.Start(f.library, f.table.About())
		}
	}
	f.search.Step()
	f.stepAt = f.out.Now() + 1
	if f.search.Done() && f.announce {
		f.announce = false
		f.out.Say(f.news())
	}
}

func (f *featFinder) wakeAt() float64 {
	if f.waiting() {
		return f.stepAt
	}
	return 0
}

// news names the hardest feat that the win on the table was the first to earn, and counts the others.
func (f *featFinder) news() (news message.Message) {
	asked, others := f.question(), 0
	if asked != f.searched || asked.win.Ending == "" || !f.search.Done() {
		return news
	}
	for i, first := range f.search.First {
		if first != nil && first.Result == asked.win {
			news = message.New("progress.new-feat", "feat", progress.Feats[i].Task, "more", others)
			others++
		}
	}
	return news
}

func (f *featFinder) fillList(panel *view.Panel) {
	earned := 0
	for i, feat := range progress.Feats {
		row := view.Row(strconv.Itoa(i)).With(protocol.FeatTask, panel.Text(feat.Task))
		if first := f.search.First[i]; first != nil {
			earned++
			row = row.With(protocol.FeatEarned, panel.Text(f.dated(first, opener.Name(first))))
		}
		panel.Add(protocol.Feats, row)
	}
	if f.search.Done() {
		panel.Say(protocol.FeatCount, message.New("progress.feats", "earned", earned, "all", len(progress.Feats)))
	}
}
