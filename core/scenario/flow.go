package scenario

import (
	"slices"
	"strconv"

	"rangerbook/core/scenario/internal/budget"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// flow carries out the verbs that tell, ask, count and decide what runs next.
type flow struct {
	game     *Game
	counters *Counters
	query    Query
	journal  *Journal
	queue    queue
	budget   *budget.Budget
}

func (r *Runner) flow() flow { return flow{r.Game, &r.Counters, r.Query(), &r.Journal, r, &r.budget} }

func (flow) askSay(s ScriptStep, e *script.Say) *sheet.Prompt {
	if !e.Pause {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Acknowledge, Title: "Before you go on", Text: s.Fill(e.Text)}
}

func (f flow) say(s ScriptStep, e *script.Say, _ Answer) error {
	f.journal.Tell(sheet.LineStory, s.Fill(e.Text))
	return nil
}

func (f flow) askBranch(s ScriptStep, e *script.Ask) *sheet.Prompt {
	prompt := &sheet.Prompt{Kind: sheet.Choose, Title: s.Fill(e.Question), Text: s.Fill(e.Text)}
	for i, branch := range e.Options {
		if f.query.Holds(branch.If, s.Context) {
			prompt.Options = append(prompt.Options,
				sheet.Option{ID: strconv.Itoa(i + 1), Label: s.Fill(branch.Label), Detail: s.Fill(branch.Text)})
		}
	}
	if len(prompt.Options) == 0 || e.Optional && (!s.Optional || f.game.Playing() != nil) {
		return nil
	}
	return prompt
}

func (f flow) branch(s ScriptStep, e *script.Ask, a Answer) error {
	if e.Optional && !s.Optional {
		f.queue.Offer(s.Frame)
	}
	for i, branch := range e.Options {
		if a.Choice == strconv.Itoa(i+1) {
			f.journal.Tellf(sheet.LinePlain, "%s %s", s.Fill(e.Question), text.Stopped(s.Fill(branch.Label)))
			f.journal.Headline(s.Fill(branch.Outcome))
			f.queue.Perform(branch.Do, s.Context)
		}
	}
	return nil
}

func (flow) askNumber(s ScriptStep, e *script.Number) *sheet.Prompt {
	return &sheet.Prompt{Kind: sheet.Number, Title: s.Fill(e.Question), Text: s.Fill(e.Text), Min: e.Min, Max: e.Max}
}

func (f flow) number(s ScriptStep, e *script.Number, a Answer) error {
	f.journal.Tellf(sheet.LinePlain, "%s %d.", s.Fill(e.Question), a.Number)
	f.counters.Set(e.Into, Counter{Value: a.Number})
	return nil
}

func (f flow) test(s ScriptStep, e *script.If) error {
	if f.query.Holds(e.Condition, s.Context) {
		f.queue.Perform(e.Then, s.Context)
	} else {
		f.queue.Perform(e.Else, s.Context)
	}
	return nil
}

func (f flow) run(s ScriptStep, e *script.Run) error {
	for range f.query.Amount(max(e.Count, 1), e.Times, s.Context) {
		if err := f.queue.PerformScript(e.Script, s.Context); err != nil || !f.budget.Work(1) {
			return err
		}
	}
	return nil
}

func (f flow) schedule(s ScriptStep, e *script.Schedule) error {
	g := f.game
	f.budget.Work(len(g.Timers))
	g.Timers = slices.DeleteFunc(g.Timers, func(t Timer) bool { return t.Script == e.Script && (e.Clear || t.Figure == s.Figure) })
	if label := s.Fill(e.Text); !e.Clear && f.budget.Keep(label) {
		g.Timers = append(g.Timers, Timer{Script: e.Script, Due: g.Turn + e.Turns, Label: label, Figure: s.Figure})
	}
	return nil
}

func (f flow) end(s ScriptStep, e *script.End) error {
	f.queue.AskToEnd(s.Fill(e.Why))
	return nil
}

func (f flow) set(s ScriptStep, e *script.Set) error {
	value := f.query.Amount(max(e.To, 1), e.Times, s.Context)
	switch {
	case e.Clear:
		delete(*f.counters, e.Counter)
		return nil
	case e.Add != 0:
		value = (*f.counters)[e.Counter].Value + f.query.Amount(e.Add, e.Times, s.Context)
	}
	f.counters.Set(e.Counter, Counter{Value: value, Until: e.Until, Label: e.Text})
	return nil
}
