package playbook

import (
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// A step is a paragraph, with any that hang on it.
type step struct {
	words string
	inner []step
	// closed marks one whose "if" or "each" would seem to govern whatever was run on after it.
	closed bool
	// apart marks one that starts a line, so that its "if" is not lost among what came before.
	apart bool
	// twoWay marks one with an "otherwise", which would seem to answer any "if" before it on its line.
	twoWay bool
}

func plain(words ...string) step { return step{words: text.Spaced(words...)} }

// stepOf is a plain step, or none if there are no words.
func stepOf(words ...string) []step {
	if s := plain(words...); s.words != "" {
		return []step{s}
	}
	return nil
}

// sentence ends some words with a full stop, if there are any.
func sentence(words string) string {
	if bare := strings.TrimRight(words, "”’)"); words == "" || strings.TrimRight(bare, ".!?:") != bare {
		return text.UpperFirst(words)
	}
	return text.UpperFirst(words) + "."
}

// runOn adds steps to a list, in one paragraph where that cannot mislead.
func runOn(steps []step, more ...step) []step {
	for _, next := range more {
		last := len(steps) - 1
		if last < 0 || steps[last].closed || next.apart {
			steps = append(steps, next)
			continue
		}
		next.words, next.apart = text.Spaced(steps[last].words, next.words), steps[last].apart
		steps[last] = next
	}
	return steps
}

// under hangs steps on an opening, on the same line if there is only one. With none, the opening goes too.
func under(opening string, steps []step) []step {
	switch {
	case len(steps) == 0:
		return nil
	case len(steps) == 1 && !steps[0].twoWay:
		return []step{{words: text.Spaced(opening, inMidSentence(steps[0].words)), inner: steps[0].inner, closed: true}}
	}
	return []step{{words: opening, inner: steps, closed: true}}
}

// commonOpenings are words that are no name, and so have a capital only to open a sentence.
var commonOpenings = strings.Fields(`A An Add At Choose Clear Do Draw Each Every Follow For He If It Its Many More No Nobody Nothing One Pick Place Put Read
	Remove Roll Score Set She Stand Stop Take That The Their There They This Tick We You Your`)

func inMidSentence(words string) string {
	if slices.Contains(commonOpenings, firstWord(words)) {
		return text.LowerFirst(words)
	}
	return words
}

func firstWord(words string) string {
	first, _, _ := strings.Cut(words, " ")
	return first
}

// provided hangs steps on a condition, at the start of a line.
func provided(opening string, steps []step) []step {
	if steps = under(opening, steps); len(steps) > 0 {
		steps[0].apart = true
	}
	return steps
}

// doneBy makes somebody the subject of a lone step: "Roll Will 10+" becomes "Each hero rolls Will 10+".
func doneBy(who string, steps []step) ([]step, bool) {
	for _, opening := range [][2]string{{"Roll ", " rolls "}, {"That hero ", " "}, {"That figure ", " "}} {
		if len(steps) == 1 && strings.HasPrefix(steps[0].words, opening[0]) {
			return []step{{words: who + opening[1] + steps[0].words[len(opening[0]):], inner: steps[0].inner, closed: true}}, true
		}
	}
	return nil, false
}

var placeOpenings = strings.Fields("against along anywhere at before behind beside between by halfway in inside near next on outside round side touching under where with within")

// placed is an order to put something on the table, with content's words for where.
func placed(what, where string) string {
	where = text.LowerFirst(where)
	switch first := firstWord(where); {
	case where == "":
		return "Place " + what + "."
	case slices.Contains(placeOpenings, first), strings.HasSuffix(first, `"`):
		return sentence("Place " + what + " " + where)
	case first == "one", first == "both", first == "two", first == "each":
		return sentence("Place " + what + ", " + where)
	}
	return "Place " + what + ". " + sentence(where)
}

// branches are the outcomes of one roll or question, on its line unless one has branches of its own.
func branches(opening string, nested bool, outcomes ...[]step) []step {
	all := slices.Concat(outcomes...)
	if nested {
		return []step{{words: opening, inner: all, closed: true}}
	}
	for _, outcome := range all {
		opening = text.Spaced(opening, outcome.words)
	}
	return []step{{words: opening, closed: len(all) > 0}}
}

func forks(lists ...[]step) bool {
	return slices.ContainsFunc(slices.Concat(lists...), func(s step) bool { return s.closed })
}

func flatten(steps []step) (lines []sheet.Instruction) {
	for _, s := range steps {
		lines = append(lines, sheet.Instruction{Text: s.words})
		for _, line := range flatten(s.inner) {
			line.Depth++
			lines = append(lines, line)
		}
	}
	return lines
}

func length(steps []step) (letters int) {
	for _, s := range steps {
		letters += len(s.words) + length(s.inner)
	}
	return letters
}

// The ways to speak of an effect's subject.
const (
	aHero     = "a hero of your choice"
	theHero   = "that hero"
	theFigure = "that figure"
)

// fill puts a subject into a text from content, with a capital where it opens a sentence.
func fill(content, subject string) string {
	var filled strings.Builder
	for rest := strings.TrimSpace(content); ; {
		before, after, found := strings.Cut(rest, "{figure}")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		if sofar := strings.TrimSpace(filled.String()); sofar == "" || strings.ContainsAny(sofar[len(sofar)-1:], ".!?") {
			filled.WriteString(text.UpperFirst(subject))
		} else {
			filled.WriteString(subject)
		}
		rest = after
	}
}

var plurals = map[string]string{"hero": "heroes", "enemy": "enemies", "figure": "figures"}

// counted writes "a Zombie", "3 Zombies" or "3 heroes who are down".
func counted(count int, name string) string {
	noun, rest, _ := strings.Cut(name, " ")
	switch {
	case count <= 1:
		return text.WithArticle(name)
	case plurals[noun] != "":
		return text.Spaced(strconv.Itoa(count), plurals[noun], strings.Replace(rest, "who is ", "who are ", 1))
	case strings.ContainsAny(name, "“(") || strings.Contains(name, " or ") || strings.Contains(name, " who is ") || strings.Contains(name, " with "):
		return text.Times(name, count)
	}
	return strconv.Itoa(count) + "\u00a0" + text.Plural(name)
}

func quoted(id string) string { return "“" + text.Label(id) + "”" }
