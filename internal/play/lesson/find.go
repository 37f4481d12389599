package lesson

// From returns the lesson with an ID and those after it, or nothing if there is no such lesson.
func From(id string) []Lesson {
	if id == "" { // as for every ordinary game
		return nil
	}
	lessons := All()
	for len(lessons) > 0 && lessons[0].ID != id {
		lessons = lessons[1:]
	}
	return lessons
}
