package scenario

import (
	"cmp"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// selector finds the figures that effects are about.
type selector struct {
	game     *Game
	statuses map[string]*script.StatusDef
	query    Query
	journal  *Journal
	queue    queue
}

func (r *Runner) selector() selector {
	return selector{r.Game, r.Library.Statuses, r.Query(), &r.Journal, r}
}

func (sel selector) askWith(s ScriptStep, e *script.With) *sheet.Prompt {
	if e.Selection == script.WithAll || e.Selection == script.WithLowest {
		return nil
	}
	prompt := &sheet.Prompt{Kind: sheet.Pick, Title: cmp.Or(s.Fill(e.Text), "Who is it?"), Random: e.Selection == script.WithRandom}
	prompt.Options = sel.candidates(s, e)
	if test := script.FirstTest(e.Do); test != nil && e.Selection == script.WithChosen && !sel.game.onPaper() {
		prompt.Text, prompt.Stakes = sel.testName(test, prompt.Options, s.Context), stakes(test, nil, ScriptStep{}.Fill)
	}
	open := len(prompt.Open())
	prompt.Max = min(max(e.Count, 1)*max(s.Targets, 1), open)
	switch {
	case e.Selection == script.WithSome:
		prompt.Max = open
	case !e.Optional:
		prompt.Min = prompt.Max
	}
	if prompt.Min == open {
		return nil
	}
	return prompt
}

// testName is the roll that any of the candidates would have to make.
func (sel selector) testName(test *script.Test, candidates []sheet.Option, c Context) string {
	if len(candidates) == 0 {
		return test.Name()
	}
	return cmp.Or(sel.query.chance(sel.game.FigureByID(candidates[0].ID), test, c).Test, test.Name())
}

// candidates ranks a chosen figure by its test. Nobody is ranked or barred for
// a roll that is forced on them.
func (sel selector) candidates(s ScriptStep, e *script.With) []sheet.Option {
	figures := sel.query.Matching(e.Among, s.Context)
	switch {
	case e.Selection == script.WithLowest:
		figures = sel.query.lowest(figures, e.Stat)
	case e.Selection == script.WithChosen && !sel.game.onPaper():
		return sel.query.rank(figures, script.FirstTest(e.Do), s.Context)
	}
	return sel.query.FigureOptions(figures, nil)
}

func (sel selector) with(s ScriptStep, e *script.With, a Answer) error {
	ids := a.Picks
	if sel.askWith(s, e) == nil {
		ids = sheet.IDs(sheet.Unblocked(sel.candidates(s, e)))
	}
	if len(ids) == 0 {
		sel.queue.Perform(e.Else, s.Context)
		if s.Power != "" {
			sel.journal.Tell(sheet.LinePlain, "It touches no figure that the app knows of, so any effect is yours to apply.")
		}
	}
	s.Item, s.Targets = "", 0
	var frames []Frame
	for _, id := range ids {
		if e.Selection == script.WithRandom {
			sel.journal.Tellf(sheet.LineRoll, "Chance falls on %s.", sel.query.subject(id).Name)
		}
		s.Figure = id
		frames = append(frames, sel.queue.Frames(e.Do, s.Context)...)
	}
	sel.queue.Push(frames...)
	return nil
}

// statusOf is the status that an effect lays or lifts, or nil.
func (sel selector) statusOf(e script.Effect) *script.StatusDef {
	if status, ok := e.(*script.Status); ok {
		return sel.statuses[status.ID]
	}
	return nil
}

func (sel selector) needsSubject(e script.Effect) bool {
	if def := sel.statusOf(e); def != nil {
		return def.Affects == nil
	}
	return script.VerbOf(e).Is(script.NeedsSubject)
}

func (sel selector) askSubject(s ScriptStep) *sheet.Prompt {
	heroes := sel.query.Matching(nil, s.Context)
	if len(heroes) == 0 {
		return nil
	}
	title := "Who does this befall?"
	if def := sel.statusOf(s.Effect); def != nil {
		title = def.Name + ": who?"
	}
	return &sheet.Prompt{Kind: sheet.Pick, Title: title, Options: sel.query.FigureOptions(heroes, nil), Min: 1, Max: 1}
}

func (sel selector) doSubject(s ScriptStep, a Answer) error {
	for _, id := range a.Picks {
		s.Figure = id
		sel.queue.Push(s.Frame)
	}
	return nil
}
