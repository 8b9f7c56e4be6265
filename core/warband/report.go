package warband

import (
	"cmp"
	"fmt"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// report sums up the game in hand, before its dead are buried.
func (s *Session) report() sheet.Report {
	battle := s.State.Battle
	report := sheet.Report{
		Number: len(s.progress().Played), Scenario: battle.Scenario, Title: s.Run.Def().Title,
		Mission: s.mission().Title, Outcome: s.Run.Game.Outcome, Finds: battle.Finds, Awards: s.Tally(),
	}
	for _, line := range s.Run.Earned {
		report.XP += line.XP * line.Count
	}
	var scores []string
	for i := range battle.Forces {
		if f := &battle.Forces[i]; f.Order != "" {
			scores = append(scores, fmt.Sprintf("%s %d VP", s.forceName(f), f.total()))
			report.Events = append(report.Events, s.account(f))
		}
	}
	if len(scores) > 0 {
		report.Outcome = strings.Join(scores, ", ") + "."
	}
	return report
}

// account tells how a force came by its victory points.
func (s *Session) account(f *Force) string {
	text := s.forceName(f)
	if len(f.Dice) > 0 {
		text = fmt.Sprintf("%s, at %d%% strength", s.bandOf(f).Name, f.Size)
	}
	text += ": " + s.orderName(f)
	if f.Retreated {
		text += ", then " + s.standingOrder(f).Name
	}
	text = stopped(text)
	for _, line := range f.Score {
		text += fmt.Sprintf(" %s: %+d VP.", line.Label, line.VP)
	}
	return text
}

// Tally is the experience earned so far in the game in hand: by figure where
// players enter their own, and by side and deed in a battle of many models.
func (s *Session) Tally() []sheet.Fact {
	type row struct {
		label   string
		xp      int
		reasons []string
	}
	var rows []row
	for _, line := range s.Run.Earned {
		label, reason := s.tallyLabel(line)
		r := first(rows, func(r *row) bool { return r.label == label })
		if r == nil {
			rows = append(rows, row{label: label})
			r = &rows[len(rows)-1]
		}
		if r.xp += line.XP * line.Count; reason != "" {
			r.reasons = append(r.reasons, fmt.Sprintf("%s %+d", reason, line.XP*line.Count))
		}
	}
	facts := make([]sheet.Fact, len(rows))
	for i, r := range rows {
		facts[i] = sheet.Fact{Label: r.label, Value: fmt.Sprintf("%+d", r.xp), Detail: strings.Join(r.reasons, "; ")}
	}
	return facts
}

func (s *Session) tallyLabel(line scenario.Earned) (label, reason string) {
	figure, err := s.Run.Game.Figure(line.Figure)
	switch {
	case err != nil:
		return "For you to share out", line.Label
	case s.Catalog.Points != nil:
		return cmp.Or(s.side(line.Side).Name, line.Side) + ": " + text.LowerFirst(line.Label), ""
	}
	return figure.Name, line.Label
}
