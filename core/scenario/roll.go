package scenario

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

func (r *Runner) askRoll(s Step) *sheet.Prompt {
	table := r.Library.Tables[s.Effect.Roll]
	if table == nil || len(r.rolled(table)) >= len(table.Rows) {
		return nil
	}
	prompt := &sheet.Prompt{Kind: sheet.RollDice, Title: table.Title, Text: s.Fill(s.Effect.Text), Dice: sheet.DiceOf(table.Dice)}
	if strings.HasSuffix(prompt.Text, "?") {
		prompt.Title, prompt.Text = prompt.Text, prompt.Title
	}
	if table.Public {
		prompt.Rows = table.Facts()
	}
	prompt.Refuse = func(faces []int) string {
		if row := table.Row(r.total(table, faces, s)); slices.Contains(r.rolled(table), row.From) {
			return fmt.Sprintf("%s has come up already, and comes only once: roll again", row.Title)
		}
		return ""
	}
	return prompt
}

func (r *Runner) doRoll(s Step, a Answer) error {
	table := r.Library.Tables[s.Effect.Roll]
	if len(a.Dice) == 0 {
		r.Tell(sheet.LinePlain, "There is nothing more to find.")
		return nil
	}
	total := r.total(table, a.Dice, s)
	row := table.Row(total)
	if table.Once && r.Game != nil {
		if r.Game.Rolled == nil {
			r.Game.Rolled = map[string][]int{}
		}
		r.Game.Rolled[table.ID] = append(r.Game.Rolled[table.ID], row.From)
	}
	if question := s.Fill(s.Effect.Text); strings.HasSuffix(question, "?") {
		r.Tellf(sheet.LineRoll, "%s Rolled %d: %s.", question, total, row.Title)
	} else {
		r.Tellf(sheet.LineRoll, "%s, %d: %s.", table.Title, total, row.Title)
	}
	if row.Text != "" {
		r.Tell(sheet.LineStory, s.Fill(row.Text))
	}
	r.Perform(row.Do, s.Context)
	return nil
}

func (r *Runner) rolled(table *script.Table) []int {
	if r.Game == nil {
		return nil
	}
	return r.Game.Rolled[table.ID]
}

func (r *Runner) total(table *script.Table, faces []int, s Step) int {
	return table.Dice.Total(faces) + r.Count(table.Add, s.Context)
}

func (r *Runner) askDice(s Step) *sheet.Prompt {
	return &sheet.Prompt{Kind: sheet.RollDice, Title: fmt.Sprintf("%s: %s", s.Fill(s.Effect.Text), s.Effect.Dice), Dice: sheet.DiceOf(*s.Effect.Dice)}
}

func (r *Runner) doDice(s Step, a Answer) error {
	total := s.Effect.Dice.Total(a.Dice)
	r.Tellf(sheet.LineRoll, "%s: %d.", s.Fill(s.Effect.Text), total)
	if s.Effect.Into != "" {
		r.SetCounter(s.Effect.Into, Counter{Value: total})
	}
	return nil
}
