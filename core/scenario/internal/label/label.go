// Package label names a step by what happened in it.
package label

import (
	"regexp"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// maxLength is the longest name of a step, in characters.
const maxLength = 90

// Result words what came of an answer, from the lines that it told or else
// from what was chosen.
func Result(p *sheet.Prompt, chosen []string, told []sheet.Line) string {
	deed := whoQuestion.FindStringSubmatch(p.Title)
	switch {
	case deed != nil && !inverted.MatchString(deed[1]) && p.Kind == sheet.Pick:
		return doing(deed[1], strings.Contains(deed[0], " else "+deed[1]), chosen)
	case len(told) > 0:
		return withoutEcho(told[0].Text, p.Title)
	case p.Kind == sheet.Pick && len(chosen) > 0 && whomQuestion.MatchString(p.Title):
		return whomQuestion.FindStringSubmatch(p.Title)[1] + doers(chosen)
	case p.Kind == sheet.Pick:
		return answering(p.Title, doers(chosen))
	case len(chosen) > 0:
		return answering(p.Title, strings.Join(chosen, ", "))
	}
	return p.Title
}

// doing tells who did a deed. With besides, others are known to have done it already.
func doing(deed string, besides bool, chosen []string) string {
	switch {
	case len(chosen) > 1:
		return answering("Who "+deed, doers(chosen))
	case len(chosen) == 0 && besides:
		return "Nobody else " + deed
	}
	return doers(chosen) + " " + deed
}

// withoutEcho turns about a line of the journal that begins with its question.
func withoutEcho(line, title string) string {
	if answer, echoes := strings.CutPrefix(line, title); echoes && strings.HasSuffix(title, "?") {
		return answering(title, answer)
	}
	if question, answer, echoes := strings.Cut(line, ": "); echoes && questionWord.MatchString(question) {
		return answering(question, answer)
	}
	return line
}

// answering puts an answer first, and what it was about after it: "Number 3 (which building falls)".
func answering(question, answer string) string {
	about := strings.TrimRight(question, "?:.")
	if opening := questionWord.FindString(about); opening != "" {
		about = strings.ToLower(opening) + about[len(opening):]
	}
	return strings.Trim(answer, " ,.") + " (" + about + ")"
}

var (
	// whoQuestion takes the deed out of "Who feels it?", unless the question is inverted: "Who does it make for?".
	whoQuestion = regexp.MustCompile(`(?:^Who|[.:] [Ww]ho) (?:else )?([^?]+?)(?:, if any)?\?$`)
	inverted    = regexp.MustCompile(`^(do|does|did) |^is it$`)
	// whomQuestion takes the order out of "Heal whom, within 6"?".
	whomQuestion = regexp.MustCompile(`^([^.?]+ )whom(?:,[^.?]*)?\?$`)
	questionWord = regexp.MustCompile(`^(Who|Whose|Which|What|Where|When|How|Is|Are|Has|Have|Do|Does|Did|Any)\b`)
)

// doers names a few, and counts more.
func doers(names []string) string {
	switch len(names) {
	case 0:
		return "Nobody"
	case 1, 2, 3:
		return text.List(names, "and")
	}
	return text.Count(len(names), "figure")
}

// Of makes one short line, which asks nothing, of a sentence or more.
func Of(words string) string {
	words = strings.NewReplacer("?,", ",", "? ", ": ").Replace(strings.Join(strings.Fields(words), " "))
	if letters := []rune(words); len(letters) > maxLength {
		return strings.TrimSpace(string(letters[:maxLength-1])) + "…"
	}
	return strings.TrimRight(words, ".?")
}
