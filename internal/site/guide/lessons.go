package guide

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/lesson"
)

// lessons is the directive {{lessons}}: a link to each of the player's lessons.
func lessons(at place) (view, error) {
	type entry struct {
		Title, Task message.Message
		ID, URL     string
	}
	var entries []entry
	for _, l := range lesson.All() {
		entries = append(entries, entry{l.Title, l.Task, l.ID, at.link("/#lesson=" + l.ID)})
	}
	return view{"lessons", entries}, nil
}
