package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

func TestALessonSeesAWrongTurnAndOffersTheWayBack(t *testing.T) {
	for id, c := range map[string]struct{ moves, next string }{
		"run":     {"3-9.3-6x2.9-6", "3-6x3"},
		"suit":    {"6-7.3-7", "3-6"},
		"re-sort": {"3-6.3-5.3-1.3-2", ""},
	} {
		tab := open(t, "#lesson="+id).moves(c.moves)
		assert.NotContains(t, tab.offers(), "next-lesson", "%s praises what was not done", id)
		if c.next == "" { // the gap can still be given back
			assert.Equal(t, "6-5", tab.press("h").field("hint"))
			continue
		}
		assert.Equal(t, messagetest.Of("lesson.strayed"), tab.message(), id)
		assert.Empty(t, tab.press("h").field("hint"), "%s: the hint leads away", id)
		assert.Equal(t, "0", tab.act("way-back").field("moves"))
		assert.Equal(t, c.next, tab.press("h").field("hint"))
	}
}

func TestAHarmlessMoveInALessonIsLeftAlone(t *testing.T) {
	tab := open(t, "#lesson=turn").moves("9-8")
	assert.Equal(t, messagetest.Text(lesson.All()[0].Task), tab.message())
	assert.Equal(t, "Next in this lesson: six of spades from column 3 to 6.", tab.press("h").message())
	assert.Contains(t, tab.press("p").press("h").message(), "This turns up a card", "past the goal, the hint is the usual one")
}

func TestALessonsTaskStaysInView(t *testing.T) {
	task := messagetest.Text(lesson.All()[4].Task)
	tab := open(t, "#lesson=re-sort")
	assert.Equal(t, []string{task, ""}, []string{tab.message(), tab.field("task")}, "it stands once")
	for name, interrupt := range map[string]func(){
		"a refusal": func() { tab.act("deal") },
		"a restart": func() { tab.moves("3-6").act("restart") },
		"a verdict": func() { tab.act("verdict") },
		"a hint":    func() { tab.act("hint") },
	} {
		interrupt()
		assert.Equal(t, []string{"Lesson 5 of 8: Re-sort through a gap", task}, []string{tab.field("task-title"), tab.field("task")}, name)
	}
}

func TestTheGuideIsToldWhichLessonsAreDone(t *testing.T) {
	tab := open(t, "#lesson=turn").moves("3-6").follow("#lesson=gap").moves("3-5.3-7").follow("#lesson=run")
	assert.Equal(t, []protocol.Effect{protocol.MarkLessons("turn gap ")}, effectsOf(protocol.MarkLessons(""), tab))
}
