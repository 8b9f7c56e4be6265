package warband

import (
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// debriefing queues the questions on which the forces' victory points hang.
func (s *Session) debriefing() []scenario.Frame {
	var killed, left, rest []scenario.Frame
	for i := range s.State.Battle.Forces {
		f := &s.State.Battle.Forces[i]
		if f.Order == "" {
			return nil
		}
		s.show(f)
		s.tellOrder(f)
		if s.orderOf(f).FlightKills {
			place(s.figuresAt(f, sheet.Gone), sheet.Down)
		}
		frame := func(kind string, n int) scenario.Frame { return scenario.Frame{Kind: kind, Ref: f.Side, N: n} }
		killed = append(killed, frame(taskKilled, 0))
		for n := range s.standingOrder(f).Feats {
			left = append(left, frame(taskFeat, n))
		}
		left, rest = append(left, frame(taskFled, 0)), append(rest, frame(taskCaptives, 0))
		for n := range s.standingOrder(f).Questions {
			rest = append(rest, frame(taskQuestion, n))
		}
	}
	return slices.Concat(killed, left, rest, []scenario.Frame{{Kind: taskScore}})
}

// standingOrder is the order that a force ended the battle under.
func (s *Session) standingOrder(f *Force) *Order {
	if retreat := s.retreatOf(f); f.Retreated && retreat != nil {
		return retreat
	}
	return s.orderOf(f)
}

func (s *Session) enemyOf(f *Force) *Force {
	return first(s.State.Battle.Forces, func(other *Force) bool { return other != f })
}

// pickSome asks for any number of figures, or nothing if there are none.
func (s *Session) pickSome(title, text string, figures []*scenario.Figure) *sheet.Prompt {
	if len(figures) == 0 {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Pick, Title: title, Text: text, Options: s.Run.Query().FigureOptions(figures, nil), Max: len(figures)}
}

// picked lists the figures of an answer, and names them in the journal.
func (s *Session) picked(what string, a scenario.Answer) []*scenario.Figure {
	figures := slices.DeleteFunc(slices.Clone(s.Run.Game.Figures), func(f *scenario.Figure) bool { return !slices.Contains(a.Picks, f.ID) })
	if len(figures) > 0 {
		s.Run.Journal.Tellf(sheet.LinePlain, "%s: %s.", what, namesOf(figures))
	}
	return figures
}

func namesOf(figures []*scenario.Figure) string {
	names := make([]string, len(figures))
	for i, f := range figures {
		names[i] = f.Name
	}
	return strings.Join(names, ", ")
}

func place(figures []*scenario.Figure, at sheet.Place) {
	for _, f := range figures {
		f.Place = at
	}
}

func (s *Session) askKilled(f *Force, _ int) *sheet.Prompt {
	text := "Survival rolls come later."
	switch {
	case s.orderOf(f).FlightKills:
		text = "Count those who panicked and fled too. " + text
	case s.orderOf(s.enemyOf(f)).PerCaptured > 0:
		text = "Count captives too. " + text
	}
	if down := s.figuresAt(f, sheet.Down); len(down) > 0 {
		text += " Counted already: " + namesOf(down) + "."
	}
	return s.pickSome(s.forceName(f)+": who was killed?", text, s.figuresAt(f, sheet.OnTable))
}

func (s *Session) doKilled(_ *Force, _ int, a scenario.Answer) {
	place(s.picked("Killed", a), sheet.Down)
}

func (s *Session) unaccounted(f *Force, places ...sheet.Place) []*scenario.Figure {
	return slices.DeleteFunc(s.figuresAt(f, places...), func(figure *scenario.Figure) bool { return slices.Contains(f.Accounted, figure.ID) })
}

func (s *Session) askFeat(f *Force, n int) *sheet.Prompt {
	feats := s.standingOrder(f).Feats
	if n >= len(feats) || feats[n].AfterKill && len(s.figuresAt(s.enemyOf(f), sheet.Down)) == 0 {
		return nil
	}
	words := feats[n].Label + ": " + feats[n].worth() + "."
	return s.pickSome(s.forceName(f)+": who "+text.LowerFirst(feats[n].Label)+"?", words, s.unaccounted(f, sheet.OnTable, sheet.Exited))
}

func (s *Session) doFeat(f *Force, n int, a scenario.Answer) {
	feat := s.standingOrder(f).Feats[n]
	figures := s.picked(feat.Label, a)
	if !feat.Stays {
		place(figures, sheet.Exited)
	}
	f.Accounted = append(f.Accounted, a.Picks...)
	f.score(text.Times(feat.Label, len(figures)), feat.VP*len(figures))
	s.reward(f, figures, feat.Label, feat.XP)
}

func (s *Session) askFled(f *Force, _ int) *sheet.Prompt {
	if s.orderOf(f).FlightKills {
		return nil
	}
	return s.pickSome(s.forceName(f)+": who fled the table?", "Count anybody else who has left it.", s.unaccounted(f, sheet.OnTable))
}

func (s *Session) doFled(_ *Force, _ int, a scenario.Answer) {
	place(s.picked("Fled", a), sheet.Gone)
}

func (s *Session) askCaptives(f *Force, _ int) *sheet.Prompt {
	if s.standingOrder(f).PerCaptured == 0 {
		return nil
	}
	return s.pickSome(s.forceName(f)+": which enemies were taken alive?", "", s.figuresAt(s.enemyOf(f), sheet.Down))
}

func (s *Session) doCaptives(f *Force, _ int, a scenario.Answer) {
	s.picked("Captured", a)
	f.Captives = a.Picks
}

func (s *Session) askQuestion(f *Force, n int) *sheet.Prompt {
	questions := s.standingOrder(f).Questions
	if n >= len(questions) || !s.holds(questions[n].If) {
		return nil
	}
	prompt := &sheet.Prompt{Kind: sheet.Choose, Title: questions[n].Text, Text: s.forceName(f) + ": " + s.orderName(f)}
	for i, answer := range questions[n].Answers {
		prompt.Options = append(prompt.Options, sheet.Option{ID: strconv.Itoa(i + 1), Label: answer.Label, Detail: answer.worth()})
	}
	return prompt
}

func (s *Session) doQuestion(f *Force, n int, a scenario.Answer) {
	for i, answer := range s.standingOrder(f).Questions[n].Answers {
		if a.Choice == strconv.Itoa(i+1) {
			s.settle(f, &answer)
		}
	}
}
