package coach

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

func FuzzQuestionsAndAnswersSurviveTheirText(f *testing.F) {
	for _, rules := range game.AllRules() {
		addSamples(f, game.Deal{Rules: rules, Suits: 2, Number: 5}.Board())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if q, err := ParseQuestion(text); err == nil {
			again, err := ParseQuestion(q.String())
			require.Equal(t, []any{q, nil}, []any{again, err})
		}
		if a, err := ParseAnswer(text); err == nil {
			again, err := ParseAnswer(a.String())
			require.Equal(t, []any{a, nil}, []any{again, err})
		}
	})
}

func addSamples(f *testing.F, opening game.Board) {
	line := solver.WayOn(opening)
	plan := hint.Plan{From: opening.View().Board(), Moves: line, Chance: 410}
	question := Question{Topic: AskHint, Work: 7, Opening: opening, Moves: line, Kept: plan}
	answer := Answer{Yes: true, Verdict: solver.Won, Work: 9, Chance: 1, Best: 2, Line: line, Review: "wins;1,0,5,5,5,", Plans: []hint.Plan{plan, plan}}

	readQuestion, err := ParseQuestion(question.String())
	require.Equal(f, []any{question, nil}, []any{readQuestion, err})
	readAnswer, err := ParseAnswer(answer.String())
	require.Equal(f, []any{answer, nil}, []any{readAnswer, err})

	f.Add(question.String())
	f.Add(answer.String())
}
