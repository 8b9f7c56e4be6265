package scoring

import (
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// pickSome asks for any number of figures, or nothing if there are none.
func pickSome(run *scenario.Runner, title, hint string, figures []*scenario.Figure) *sheet.Prompt {
	if len(figures) == 0 {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Pick, Title: title, Text: hint, Options: run.Query().FigureOptions(figures, nil), Max: len(figures)}
}

// picked lists the figures of an answer, and names them in the journal.
func picked(run *scenario.Runner, what string, a scenario.Answer) []*scenario.Figure {
	figures := slice.Filter(run.Game.Figures, func(f *scenario.Figure) bool { return slices.Contains(a.Picks, f.ID) })
	if len(figures) > 0 {
		run.Journal.Tellf(sheet.LinePlain, "%s: %s.", what, namesOf(figures))
	}
	return figures
}

func namesOf(figures []*scenario.Figure) string { return strings.Join(scenario.Names(figures), ", ") }

func place(figures []*scenario.Figure, at sheet.Place) {
	for _, f := range figures {
		f.Place = at
	}
}

func (s scoreSheet) askKilled(int) *sheet.Prompt {
	who, hint := "who", "Survival rolls come later."
	switch {
	case s.force.Mission().FlightKills:
		hint = "Count those who panicked and fled too. " + hint
	case s.force.Enemy().Mission().PerCaptured > 0:
		hint = "Count captives too. " + hint
	}
	if down := s.force.At(sheet.Down); len(down) > 0 {
		who, hint = "who else", hint+" Counted already: "+namesOf(down)+"."
	}
	return pickSome(s.run, s.force.Name()+": "+who+" was killed?", hint, s.force.At(sheet.OnTable))
}

func (s scoreSheet) doKilled(_ int, a scenario.Answer) {
	place(picked(s.run, "Killed", a), sheet.Down)
}

func (s scoreSheet) unaccounted(places ...sheet.Place) []*scenario.Figure {
	return slices.DeleteFunc(s.force.At(places...), func(figure *scenario.Figure) bool { return slices.Contains(s.force.Accounted, figure.ID) })
}

func (s scoreSheet) askFeat(n int) *sheet.Prompt {
	feats := s.force.StandingOrder().Feats
	if n >= len(feats) || feats[n].AfterKill && len(s.force.Enemy().At(sheet.Down)) == 0 {
		return nil
	}
	hint := feats[n].Label + ": " + feats[n].Worth() + "."
	figures := s.unaccounted(sheet.OnTable, sheet.Exited)
	prompt := pickSome(s.run, s.force.Name()+": who "+text.LowerFirst(feats[n].Label)+"?", hint, figures)
	for i, f := range figures {
		if marker := s.force.LeftAs(f.ID); marker > 0 {
			prompt.Options[i].Detail = "Left as marker " + strconv.Itoa(marker)
		}
	}
	return prompt
}

func (s scoreSheet) doFeat(n int, a scenario.Answer) {
	feat := s.force.StandingOrder().Feats[n]
	figures := picked(s.run, feat.Label, a)
	if !feat.Stays {
		place(figures, sheet.Exited)
	}
	s.force.Accounted = append(s.force.Accounted, a.Picks...)
	score(s.force, text.Times(feat.Label, len(figures)), feat.VP*len(figures))
	s.reward(figures, feat.Label, feat.XP)
}

func (s scoreSheet) askFled(int) *sheet.Prompt {
	if s.force.Mission().FlightKills {
		return nil
	}
	return pickSome(s.run, s.force.Name()+": who fled the table?", "Count anybody else who has left it.", s.unaccounted(sheet.OnTable))
}

func (s scoreSheet) doFled(_ int, a scenario.Answer) {
	place(picked(s.run, "Fled", a), sheet.Gone)
}

func (s scoreSheet) askCaptives(int) *sheet.Prompt {
	if s.force.StandingOrder().PerCaptured == 0 {
		return nil
	}
	return pickSome(s.run, s.force.Name()+": which enemies were taken alive?", "", s.force.Enemy().At(sheet.Down))
}

func (s scoreSheet) doCaptives(_ int, a scenario.Answer) {
	picked(s.run, "Captured", a)
	s.force.Captives = a.Picks
}

func (s scoreSheet) askQuestion(n int) *sheet.Prompt {
	questions := s.force.StandingOrder().Questions
	if n >= len(questions) || !s.run.Query().Holds(questions[n].If, scenario.Context{}) {
		return nil
	}
	prompt := &sheet.Prompt{Kind: sheet.Choose, Title: questions[n].Text, Text: s.force.Name() + ": " + s.force.MissionName()}
	for i, answer := range questions[n].Answers {
		prompt.Options = append(prompt.Options, sheet.Option{ID: strconv.Itoa(i + 1), Label: answer.Label, Detail: answer.Worth()})
	}
	return prompt
}

func (s scoreSheet) doQuestion(n int, a scenario.Answer) {
	for i, answer := range s.force.StandingOrder().Questions[n].Answers {
		if a.Choice == strconv.Itoa(i+1) {
			s.settle(&answer)
		}
	}
}
