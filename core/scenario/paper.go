package scenario

import (
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// onPaper reports whether effects are only being read for what they carry over.
func (r *Runner) onPaper() bool { return r.Game != nil && r.Game.Paper && !r.Game.Over }

// skippedOnPaper reports whether an effect would leave nothing behind. Where
// all that hangs on a roll is another note, the player has listed that note.
func (r *Runner) skippedOnPaper(e *script.Effect) bool {
	switch verb := e.Verb(); verb {
	case "with", "test", "ask", "roll":
		return !r.lasts(e)
	case "status":
		def := r.Library.Statuses[e.Status]
		return def == nil || !def.Until.Outlasts() && !e.Clear
	default:
		return slices.Contains(tableVerbs, verb)
	}
}

// lasts reports whether anything beneath an effect outlives the game.
func (r *Runner) lasts(e *script.Effect) bool {
	blocks := e.Blocks("")
	if table := r.Library.Tables[e.Roll]; table != nil {
		for _, row := range table.Rows {
			blocks = append(blocks, script.Block{Effects: row.Do})
		}
	}
	lasts := false
	for _, block := range blocks {
		block.Walk(func(_ string, inner *script.Effect) {
			passing := slices.Contains([]string{"say", "note", "with", "if", "test", "ask", "place"}, inner.Verb())
			lasts = lasts || !passing && (inner.Roll != "" || !r.skippedOnPaper(inner))
		})
	}
	return lasts
}

func (r *Runner) askPaperTest(s Step) *sheet.Prompt {
	prompt := &sheet.Prompt{Kind: sheet.Choose, Title: "How did the roll go?", Text: s.Effect.TestName()}
	for _, band := range s.Effect.Bands {
		prompt.Options = append(prompt.Options, sheet.Option{ID: strconv.Itoa(band.From), Label: fmt.Sprintf("%d or more", band.From)})
	}
	if len(prompt.Options) == 0 {
		prompt.Options = []sheet.Option{{ID: "0", Label: "Passed"}}
	}
	prompt.Options = append(prompt.Options, sheet.Option{ID: "failed", Label: "Failed"})
	return prompt
}

func (r *Runner) doPaperTest(s Step, a Answer) error {
	total, notNumber := strconv.Atoi(a.Choice)
	r.Conclude(s, Outcome{Passed: notNumber == nil, Total: total})
	return nil
}

// CheckNotes says why notes cannot all have been read in one game of a
// scenario. A slip of the finger must not read out a note from elsewhere.
func (r *Runner) CheckNotes(def *script.Def, numbers []int) error {
	reachable := r.reachable(def)
	for _, number := range numbers {
		if number == 0 || !slices.ContainsFunc(reachable, func(e *script.Effect) bool { return e.Note == number }) {
			return fmt.Errorf("nothing in %s leads to note %d: check the number", def.Title, number)
		}
	}
	for _, e := range reachable {
		if rivals := rivalNotes(e, numbers); len(rivals) > 1 {
			return fmt.Errorf("one game cannot lead to both note %d and note %d: give only the one that you ended on", rivals[0], rivals[1])
		}
	}
	return nil
}

// reachable lists every effect that play in a scenario can come to.
func (r *Runner) reachable(def *script.Def) []*script.Effect {
	section := script.Section{Hooks: r.Library.HooksFor(def)}
	section.Cards = r.Deck(def)
	var found []*script.Effect
	var visit func(string, *script.Effect)
	visit = func(_ string, e *script.Effect) {
		if slices.Contains(found, e) {
			return
		}
		found = append(found, e)
		for _, effects := range r.Library.Leads(e, r.Library.Mission(def.Mission)) {
			script.Block{Effects: effects}.Walk(visit)
		}
	}
	for _, block := range section.Blocks() {
		block.Walk(visit)
	}
	return found
}

// rivalNotes picks one of the given notes from each of an effect's branches that has any.
func rivalNotes(e *script.Effect, numbers []int) []int {
	var rivals []int
	for _, branch := range e.Blocks("") {
		found := 0
		branch.Walk(func(_ string, inner *script.Effect) {
			if slices.Contains(numbers, inner.Note) && !slices.Contains(rivals, inner.Note) {
				found = inner.Note
			}
		})
		if found != 0 && !e.Retry {
			rivals = append(rivals, found)
		}
	}
	return rivals
}
