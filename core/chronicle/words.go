package chronicle

import (
	"slices"
	"strings"
	"unicode"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

func times(count int) string {
	if count <= 2 {
		return []string{"never", "once", "twice"}[count]
	}
	return text.Spelled(count) + " times"
}

// tale keeps what was read aloud, less its instructions: a paragraph of the game's sights and sounds, and one for each note.
func tale(lines []sheet.Line) (paragraphs []string) {
	const mostSights = 8
	var sights []string
	heading, told := "", map[string]bool{}
	for _, line := range lines {
		if line.Kind == sheet.LineStory && !told[line.Text] {
			told[line.Text] = true
			switch noted := strings.HasPrefix(heading, "Note "); {
			case noted:
				paragraphs = append(paragraphs, narrative(line.Text, true))
			case len(sights) < mostSights:
				if sight := narrative(line.Text, false); sight != "" {
					sights = append(sights, sight)
				}
			}
		}
		if heading = ""; line.Kind == sheet.LineHeading {
			heading = line.Text
		}
	}
	return slice.Without(slices.Insert(paragraphs, 0, strings.Join(sights, " ")), "")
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
	for word := range strings.FieldsSeq(`action actions activate activates activation bonus card cards choose counts creature creatures damage deck
		edge edges enemy enemies figure figures game health hero heroes inch inches marker markers may miniature mission note phase place player players
		put random remove roll rolled rolls scenario skill slot slots stat table target token tokens treat turn turns xp`) {
		words[word] = true
	}
	return words
}()

// everydayWords are the table words that a note, being mostly story, more likely uses in their plain sense.
var everydayWords = strings.Fields("creature creatures edge edges figure figures note table turn turns")

func instructs(sentence string, inNote bool) bool {
	sentence = strings.ToLower(sentence)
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
