package scenario

import (
	"fmt"
	"slices"
	"strconv"
)

// onPaper reports whether effects are only being read for what they carry over.
func (r *Runner) onPaper() bool { return r.Game != nil && r.Game.Paper && !r.Game.Over }

// skippedOnPaper reports whether an effect would leave nothing behind. Where
// all that hangs on a roll is another note, the player has listed that note.
func (r *Runner) skippedOnPaper(e *Effect) bool {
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
func (r *Runner) lasts(e *Effect) bool {
	blocks := e.Blocks("")
	if table := r.Library.Tables[e.Roll]; table != nil {
		for _, row := range table.Rows {
			blocks = append(blocks, Block{Effects: row.Do})
		}
	}
	lasts := false
	for _, block := range blocks {
		block.Walk(func(_ string, inner *Effect) {
			passing := slices.Contains([]string{"say", "note", "with", "if", "test", "ask", "place"}, inner.Verb())
			lasts = lasts || !passing && (inner.Roll != "" || !r.skippedOnPaper(inner))
		})
	}
	return lasts
}

func (r *Runner) askPaperTest(s Step) *Prompt {
	prompt := &Prompt{Kind: Choose, Title: "How did the roll go?", Text: s.Effect.TestName()}
	for _, band := range s.Effect.Bands {
		prompt.Options = append(prompt.Options, Option{ID: strconv.Itoa(band.From), Label: fmt.Sprintf("%d or more", band.From)})
	}
	if len(prompt.Options) == 0 {
		prompt.Options = []Option{{ID: "0", Label: "Passed"}}
	}
	prompt.Options = append(prompt.Options, Option{ID: "failed", Label: "Failed"})
	return prompt
}

func (r *Runner) doPaperTest(s Step, a Answer) error {
	total, notNumber := strconv.Atoi(a.Choice)
	r.Conclude(s, Outcome{Passed: notNumber == nil, Total: total})
	return nil
}

// Reaches reports whether play in a scenario can lead to a note.
func (r *Runner) Reaches(def *Def, note int) bool {
	section := Section{Hooks: r.Library.HooksFor(def)}
	section.Cards = r.Deck(def)
	mission := r.Library.Mission(def.Mission)
	notes, seen := map[int]bool{}, map[*Effect]bool{}
	var follow func(effects []Effect)
	visit := func(_ string, e *Effect) {
		if seen[e] {
			return
		}
		seen[e], notes[e.Note] = true, true
		for _, block := range r.Library.Leads(e, mission) {
			follow(block)
		}
	}
	follow = func(effects []Effect) { Block{Effects: effects}.Walk(visit) }
	for _, block := range section.Blocks() {
		follow(block.Effects)
	}
	return note != 0 && notes[note]
}

// Leads lists the effects elsewhere that an effect can set going: a script's, a table's or a note's.
func (l *Library) Leads(e *Effect, mission *Mission) [][]Effect {
	var leads [][]Effect
	if script := l.Scripts[e.Run+e.Schedule]; script != nil {
		leads = append(leads, script.Do)
	}
	if table := l.Tables[e.Roll]; table != nil {
		for _, row := range table.Rows {
			leads = append(leads, row.Do)
		}
	}
	if mission != nil && mission.Note(e.Note) != nil {
		leads = append(leads, mission.Note(e.Note).Do)
	}
	return leads
}
