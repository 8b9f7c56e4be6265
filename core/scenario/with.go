package scenario

import (
	"cmp"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

func (r *Runner) askWith(s Step) *sheet.Prompt {
	e := s.Effect
	if e.With == script.WithAll || e.With == script.WithLowest {
		return nil
	}
	prompt := &sheet.Prompt{Kind: sheet.Pick, Title: s.Fill(e.Text), Random: e.With == script.WithRandom}
	prompt.Options = r.FigureOptions(r.Matching(e.Among, s.Context), r.testOfChosen(e))
	open := len(prompt.Open())
	prompt.Max = min(max(e.Count, 1), open)
	switch {
	case open == 0:
		return nil
	case e.With == script.WithSome:
		prompt.Max = open
	case !e.Optional:
		prompt.Min = prompt.Max
	}
	if prompt.Min == open {
		return nil
	}
	if prompt.Title == "" {
		prompt.Title = "Who is it?"
	}
	return prompt
}

// testOfChosen is the test by which candidates are ranked. Nobody is ranked or
// barred for a roll that is forced on them.
func (r *Runner) testOfChosen(e *script.Effect) *script.Effect {
	if e.With != script.WithChosen || r.onPaper() {
		return nil
	}
	return firstTest(e.Do)
}

func firstTest(effects []script.Effect) *script.Effect {
	if i := slices.IndexFunc(effects, func(e script.Effect) bool { return e.Test != nil }); i >= 0 {
		return &effects[i]
	}
	return nil
}

// FigureOptions offers figures for choosing: with a test, best chance first.
func (r *Runner) FigureOptions(figures []*Figure, test *script.Effect) []sheet.Option {
	options := make([]sheet.Option, len(figures))
	chances := map[string]float64{}
	for i, f := range figures {
		options[i] = sheet.Option{ID: f.ID, Label: f.Name}
		if test == nil {
			continue
		}
		chance := r.Host.Chance(f, test)
		options[i].Detail, options[i].Blocked = chance.Detail, chance.Blocked
		if chance.Blocked == "" && chance.Odds.Of > 0 {
			options[i].Odds, chances[f.ID] = &chance.Odds, chance.Odds.Chance()
		}
	}
	slices.SortStableFunc(options, func(a, b sheet.Option) int { return cmp.Compare(chances[b.ID], chances[a.ID]) })
	return options
}

func (r *Runner) doWith(s Step, a Answer) error {
	ids := a.Picks
	if r.askWith(s) == nil {
		ids = r.unasked(s)
	}
	if len(ids) == 0 {
		r.Perform(s.Effect.Else, s.Context)
		return nil
	}
	var frames []Frame
	for _, id := range ids {
		if s.Effect.With == script.WithRandom {
			r.Tellf(sheet.LineRoll, "Chance falls on %s.", r.FigureByID(id).Name)
		}
		c := s.Context
		c.Figure = id
		frames = append(frames, r.Frames(s.Effect.Do, c)...)
	}
	r.Push(frames...)
	return nil
}

// unasked lists the figures meant when there is nothing to decide.
func (r *Runner) unasked(s Step) []string {
	figures := r.Matching(s.Effect.Among, s.Context)
	if s.Effect.With == script.WithLowest && len(figures) > 0 {
		value := func(f *Figure) float64 { return r.Host.Stat(f, s.Effect.Stat) }
		lowest := value(slices.MinFunc(figures, func(a, b *Figure) int { return cmp.Compare(value(a), value(b)) }))
		figures = slices.DeleteFunc(figures, func(f *Figure) bool { return value(f) > lowest })
	}
	var ids []string
	for _, option := range r.FigureOptions(figures, r.testOfChosen(s.Effect)) {
		if option.Blocked == "" {
			ids = append(ids, option.ID)
		}
	}
	return ids
}

func (r *Runner) askSubject(s Step) *sheet.Prompt {
	heroes := r.Matching(nil, s.Context)
	if len(heroes) == 0 {
		return nil
	}
	title := "Who does this befall?"
	if def := r.Library.Statuses[s.Effect.Status]; def != nil {
		title = def.Name + ": who?"
	}
	return &sheet.Prompt{Kind: sheet.Pick, Title: title, Options: r.FigureOptions(heroes, nil), Min: 1, Max: 1}
}

func (r *Runner) doSubject(s Step, a Answer) error {
	for _, id := range a.Picks {
		s.Figure = id
		r.Push(s.Frame)
	}
	return nil
}
