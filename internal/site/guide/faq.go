package guide

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/spinneret/spinneret/internal/site/markdown"
)

// faq is the directive {{faq}}. It shows nothing, and tells search engines that each
// heading that ends in a question mark is answered by the text up to the next heading.
func faq(at place) (view, error) {
	var questions []map[string]any
	for node := at.document.FirstChild(); node != nil; node = node.NextSibling() {
		if node.Kind() != ast.KindHeading {
			continue
		}
		question, answer := markdown.PlainText(node, at.source), textUnder(node, at.source)
		if isQuestion(question) && answer != "" {
			questions = append(questions, map[string]any{
				"@type":          "Question",
				"name":           question,
				"acceptedAnswer": map[string]any{"@type": "Answer", "text": answer},
			})
		}
	}
	if len(questions) == 0 {
		return view{}, mistake{"this page answers no questions", "End a heading with a question mark, and answer it below."}
	}
	at.page.StructuredData = append(at.page.StructuredData, map[string]any{
		"@context":   "https://schema.org",
		"@type":      "FAQPage",
		"mainEntity": questions,
	})
	return view{}, nil
}

func isQuestion(heading string) bool { return strings.TrimRight(heading, "?？؟") != heading }

// textUnder returns the words between a heading and the next.
func textUnder(heading ast.Node, source []byte) string {
	var passages []string
	for node := heading.NextSibling(); node != nil && node.Kind() != ast.KindHeading; node = node.NextSibling() {
		eachBlock(node, func(block ast.Node) {
			if block.HasChildren() && block.FirstChild().Type() == ast.TypeInline {
				passages = append(passages, markdown.PlainText(block, source))
			}
		})
	}
	return strings.Join(passages, " ")
}
