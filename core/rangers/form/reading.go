package form

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

var (
	lastWord     = regexp.MustCompile(`(\w+) $`)
	targetNumber = regexp.MustCompile(`^(?: roll)?[ (]*(?:tn ?(\d\d?)\b|(\d\d?)\+)`)
	damageTaken  = regexp.MustCompile(`\b([1-9]\d?) (?:points? of )?damage`)
	oneModifier  = regexp.MustCompile(`^([+-]\d\d?) (?:to )?(.+)$`)
	listJoint    = regexp.MustCompile(`,? and |, `)
)

// startFrom fills a new effect's blanks with what its row says, where the author has typed that already.
// A blank with only one thing to choose takes that.
func (w *Script) startFrom(h Happenings, e script.Effect) {
	words := text.Key(h.Words)
	switch e := e.(type) {
	case *script.Spawn:
		w.readEnemies(words, e, *h.Effects)
	case *script.Test:
		w.readTargets(words, e)
	case *script.Health:
		if match := damageTaken.FindStringSubmatch(words); match != nil {
			e.By = -atoi(match[1])
		}
	case *script.Status:
		if found := mentions(words, w.ref(script.RefStatus).all()); len(found) > 0 {
			e.ID = found[0].id
		}
	}
	if subject := optionsOf(e)[0]; subject.Refers == script.RefAward && subject.value.IsZero() {
		if lines := w.ref(script.RefAward).all(); len(lines) == 1 {
			subject.value.SetString(lines[0].ID)
		}
	}
}

// readEnemies takes the first that are not placed already.
func (w *Script) readEnemies(words string, spawn *script.Spawn, earlier []script.Effect) {
	for _, found := range mentions(words, w.creatures()) {
		placed := slices.ContainsFunc(earlier, func(e script.Effect) bool {
			other, spawns := e.(*script.Spawn)
			return spawns && other.Creature == found.id
		})
		if !placed && cmp.Or(spawn.Creature, found.id) == found.id {
			spawn.Creature, spawn.Count = found.id, cmp.Or(countEnding(words[:found.from]), spawn.Count)
			return
		}
	}
}

// countEnding is the "2" or "two" that some words end on, or 0.
func countEnding(words string) int {
	const most = 20
	if match := lastWord.FindStringSubmatch(words); match != nil {
		for n := 2; n <= most; n++ {
			if match[1] == text.Spelled(n) || atoi(match[1]) == n {
				return n
			}
		}
	}
	return 0
}

// readTargets reads "Will Roll (TN10)" or "Climb 8+", and any more that are joined to it by "or".
func (w *Script) readTargets(words string, test *script.Test) {
	targets, end := map[string]int{}, 0
	for _, found := range mentions(words, w.rolls().all()) {
		match := targetNumber.FindStringSubmatch(words[found.to:])
		if match == nil || len(targets) > 0 && !slices.Contains([]string{"or", "or a", "or an"}, strings.Trim(words[min(end, found.from):found.from], " ),")) {
			continue
		}
		targets[found.id], end = atoi(match[1]+match[2]), found.to+len(match[0])
		test.Targets = targets
	}
}

// mention is where in some words a choice is named.
type mention struct {
	id       string
	from, to int
}

// mentions finds names and their plurals, in the order of the words. "Swamp zombies" is no mention of zombies.
func mentions(words string, choices []catalog.Choice) (found []mention) {
	for _, c := range choices {
		name := regexp.MustCompile(`\b(?:` + regexp.QuoteMeta(text.Key(text.Plural(c.Name))) + `|` + regexp.QuoteMeta(text.Key(c.Name)) + `)\b`)
		for _, at := range name.FindAllStringIndex(words, -1) {
			found = append(found, mention{c.ID, at[0], at[1]})
		}
	}
	slices.SortStableFunc(found, func(a, b mention) int { return cmp.Or(a.from-b.from, b.to-a.to) })
	end := 0
	return slices.DeleteFunc(found, func(m mention) bool {
		within := m.from < end
		end = max(end, m.to)
		return within
	})
}

// ReadModifiers reads "-1 Move and +2 Fight". It gives none if the words say anything more, such as when they count.
func (w *Script) ReadModifiers(words string) (all []stat.Modifier) {
	rolls := w.rolls().all()
	for _, part := range listJoint.Split(strings.TrimSuffix(text.Key(words), "."), -1) {
		match := oneModifier.FindStringSubmatch(part)
		i := slices.IndexFunc(rolls, func(c catalog.Choice) bool { return match != nil && text.Alike(c.Name, match[2]) })
		if i < 0 {
			return nil
		}
		all = append(all, stat.Modifier{To: rolls[i].ID, By: float64(atoi(match[1]))})
	}
	return all
}
