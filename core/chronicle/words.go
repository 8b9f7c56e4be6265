package chronicle

import (
	"slices"
	"strings"
	"unicode"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

func times(count int) string {
	if count <= 2 {
		return []string{"never", "once", "twice"}[count]
	}
	return text.Spelled(count) + " times"
}

// tale keeps what was read aloud, less its instructions. Each happening is a paragraph, under its turn and whoever met it.
func tale(chapter sheet.Chapter) (paragraphs []sheet.Fact) {
	const mostSights = 8
	turn, sights, told := "", 0, map[string]bool{}
	for _, lines := range happenings(chapter.Lines) {
		heading := lines[0].Text
		if strings.HasPrefix(heading, "Turn ") {
			turn = heading
		}
		noted := strings.HasPrefix(heading, "Note ")
		var passages []string
		for i, line := range lines {
			if line.Kind == sheet.LineStory && !told[line.Text] {
				told[line.Text] = true
				passages = append(passages, narrative(line.Text, noted && i == 1))
			}
		}
		words := text.Spaced(passages...)
		if words == "" || !noted && sights == mostSights {
			continue
		}
		if !noted {
			sights++
		}
		paragraphs = append(paragraphs, sheet.Fact{Label: sheet.Dotted(turn, actor(heading, chapter.Report)), Value: words})
	}
	return paragraphs
}

// happenings cuts a game's lines before each heading.
func happenings(lines []sheet.Line) (cut [][]sheet.Line) {
	for i, line := range lines {
		if i == 0 || line.Kind == sheet.LineHeading {
			cut = append(cut, nil)
		}
		cut[len(cut)-1] = append(cut[len(cut)-1], line)
	}
	return cut
}

// actor is the hero that a heading begins with, as in "Mira: Search the well".
func actor(heading string, report *sheet.Report) string {
	if report != nil {
		for _, part := range report.Cast {
			if strings.HasPrefix(heading, part.Name+": ") {
				return part.Name
			}
		}
	}
	return ""
}

// narrative stops at the first instruction, since what follows leans on it. In a note it goes on after.
func narrative(passage string, inNote bool) string {
	const saint = "St.\u00a0" // which ends no sentence
	var kept []string
	for sentence := range strings.SplitAfterSeq(strings.ReplaceAll(strings.ReplaceAll(passage, "\n", " "), "St. ", saint), ". ") {
		if !instructs(sentence, inNote) {
			kept = append(kept, strings.TrimSpace(sentence))
		} else if !inNote {
			break
		}
	}
	return text.Spaced(kept...)
}

// tableWords are those of the rules and the tabletop, which a story has little use for.
var tableWords = func() map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(`action actions activate activates activation bonus card cards choose command counts creature creatures damage deck
		edge edges enemy enemies figure figures game health hero heroes inch inches marker markers may miniature mission note phase place player players
		put random remove roll rolled rolls scenario skill slot slots stat table target token tokens treat turn turns xp`) {
		words[word] = true
	}
	return words
}()

// everydayWords are the table words that a note, being mostly story, more likely uses in their plain sense.
var everydayWords = strings.Fields("creature creatures edge edges figure figures note table turn turns")

// turning takes out "turn" where it is plainly a verb.
var turning = strings.NewReplacer("you turn ", "you ", "they turn ", "they ", " turn round", "", " turns round", "", " turns towards", "")

func instructs(sentence string, inNote bool) bool {
	sentence = turning.Replace(strings.ToLower(sentence))
	if strings.ContainsFunc(sentence, unicode.IsDigit) || strings.Contains(sentence, "you like") || !inNote && strings.Contains(sentence, "you can ") {
		return true
	}
	for word := range strings.FieldsFuncSeq(sentence, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if tableWords[word] && (!inNote || !slices.Contains(everydayWords, word)) {
			return true
		}
	}
	return false
}
