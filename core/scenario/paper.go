package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/scenario/internal/budget"
	"rangerbook/core/script"
)

// Paper knows what a game played on paper can have led to, and what it carries over.
type Paper struct {
	library  *script.Library
	missions Missions
	query    Query
}

// Paper is the part that serves games played on paper.
func (r *Runner) Paper() Paper { return Paper{r.Library, r.Missions(), r.Query()} }

// skips reports whether an effect would leave nothing behind. Where all that
// hangs on a roll is another note, the player has listed that note.
func (p Paper) skips(e script.Effect) bool {
	if status, ok := e.(*script.Status); ok {
		def := p.library.Statuses[status.ID]
		return def == nil || !def.Until.Outlasts() && !status.Clear
	}
	verb := script.VerbOf(e)
	return verb.Is(script.TableOnly) || verb.Is(script.Forks) && !p.lasts(e)
}

// lasts reports whether anything beneath an effect outlives the game.
func (p Paper) lasts(e script.Effect) bool {
	blocks := script.Inner(e, "")
	if roll, ok := e.(*script.Roll); ok {
		for _, row := range cmp.Or(p.missions.Table(roll.Table, ""), &script.Table{}).Rows {
			blocks = append(blocks, script.Block{Effects: row.Do})
		}
	}
	lasts := false
	for _, block := range blocks {
		block.Walk(func(_ string, inner script.Effect) {
			p.query.budget.Work(budget.FrameWork / 10)
			// A table is not followed into another, which might be itself.
			verb := script.VerbOf(inner)
			lasts = lasts || !verb.Is(script.Fleeting) && (verb.Is(script.Forks) || !p.skips(inner))
		})
	}
	return lasts
}

// CheckNotes says why notes cannot all have been read in one game of a
// scenario. A slip of the finger must not read out a note from elsewhere.
func (p Paper) CheckNotes(def *script.Def, numbers []int) error {
	reachable := p.reachable(def)
	for _, number := range numbers {
		if number == 0 || !slices.ContainsFunc(reachable, func(e script.Effect) bool { return noteOf(e) == number }) {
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

// noteOf is the number of the note that an effect reads, or 0.
func noteOf(e script.Effect) int {
	if read, ok := e.(*script.ReadNote); ok {
		return read.Number
	}
	return 0
}

// reachable lists every effect that play in a scenario can come to.
func (p Paper) reachable(def *script.Def) []script.Effect {
	hooks := p.library.HooksFor(def)
	hooks.Cards = p.missions.Cards(def)
	var found []script.Effect
	tour := p.library.Tour(p.library.Mission(def.Mission), func(e script.Effect) { found = append(found, e) })
	tour.Hooks(hooks)
	return found
}

// rivalNotes picks one of the given notes from each of an effect's branches that has any.
func rivalNotes(e script.Effect, numbers []int) []int {
	if test, ok := e.(*script.Test); ok && test.Retry {
		return nil
	}
	var rivals []int
	for _, branch := range script.Inner(e, "") {
		found := 0
		branch.Walk(func(_ string, inner script.Effect) {
			if note := noteOf(inner); slices.Contains(numbers, note) && !slices.Contains(rivals, note) {
				found = note
			}
		})
		if found != 0 {
			rivals = append(rivals, found)
		}
	}
	return rivals
}

// WithForerunners puts before each note those that lead to it, so that a
// player who gives only the last of a chain loses nothing.
func (p Paper) WithForerunners(numbers []int) []int {
	var all []int
	for _, number := range numbers {
		start := len(all)
		for note, err := p.missions.Note(number); err == nil && !slices.Contains(all, note.Number); note, err = p.missions.Note(note.After) {
			all = slices.Insert(all, start, note.Number)
		}
	}
	return all
}

// CheckNeeds says why the game on paper, as entered, cannot have led to the notes.
func (p Paper) CheckNeeds(numbers []int) error {
	for _, number := range numbers {
		note, err := p.missions.Note(number)
		if err != nil {
			return err
		}
		for _, need := range note.Needs {
			if !p.query.Holds(&need.If, Context{}) {
				return errors.New(need.Else)
			}
		}
	}
	return nil
}

// Finds lists the items that a scenario of a player's pack can give, and that no
// note or award would bring home from paper. Built-in scenarios have an award for each.
func (p Paper) Finds(def *script.Def) (finds []*script.Item) {
	m := p.library.Mission(def.Mission)
	if m != nil && !m.Own {
		return nil
	}
	listed := map[string]bool{}
	covered := p.library.Tour(m, func(e script.Effect) {
		if item, ok := e.(*script.Item); ok {
			listed[item.ID] = true
		}
	})
	hooks := p.library.HooksFor(def)
	covered.Hooks(script.Hooks{Awards: hooks.Awards, Triggers: slices.DeleteFunc(hooks.Triggers, func(t script.Trigger) bool {
		return !slices.Contains([]script.Event{script.OnPaper, script.OnMissionStart, script.OnMissionEnd}, t.On)
	})})
	for _, note := range cmp.Or(m, &script.Mission{}).Notes {
		covered.Note(note.Number)
	}
	for _, e := range p.reachable(def) {
		if item, ok := e.(*script.Item); ok && !item.Clear && !listed[item.ID] {
			finds, listed[item.ID] = append(finds, item), true
		}
	}
	return finds
}
