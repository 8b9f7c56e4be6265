package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// roller rolls dice and tables.
type roller struct {
	game     *Game
	missions Missions
	counters *Counters
	query    Query
	journal  *Journal
	queue    queue
}

func (r *Runner) roller() roller {
	return roller{r.Game, r.Missions(), &r.Counters, r.Query(), &r.Journal, r}
}

func (r roller) askRoll(s ScriptStep, e *script.Roll) *sheet.Prompt {
	table := r.missions.Table(e.Table, s.At)
	if table == nil || len(r.rolled(table)) >= len(table.Rows) {
		return nil
	}
	prompt := &sheet.Prompt{Kind: sheet.RollDice, Title: table.Title, Text: s.Fill(e.Text), Dice: sheet.DiceOf(table.Dice)}
	if strings.HasSuffix(prompt.Text, "?") {
		prompt.Title, prompt.Text = prompt.Text, prompt.Title
	}
	if table.Public {
		prompt.Rows = table.Facts()
	}
	prompt.Refuse = func(faces []int) string {
		if row := table.Row(r.total(table, faces, s)); slices.Contains(r.rolled(table), row.From) {
			return fmt.Sprintf("%s has come up already, and comes only once: roll again", cmp.Or(row.Title, "That result"))
		}
		return ""
	}
	return prompt
}

func (r roller) roll(s ScriptStep, e *script.Roll, a Answer) error {
	table := r.missions.Table(e.Table, s.At)
	if len(a.Dice) == 0 {
		r.journal.Tell(sheet.LinePlain, "There is nothing more to find.")
		return nil
	}
	total := r.total(table, a.Dice, s)
	row := table.Row(total)
	if table.Once && r.game != nil {
		if r.game.Rolled == nil {
			r.game.Rolled = map[string][]int{}
		}
		r.game.Rolled[table.ID] = append(r.game.Rolled[table.ID], row.From)
	}
	if question := s.Fill(e.Text); strings.HasSuffix(question, "?") {
		r.journal.Tellf(sheet.LineRoll, "%s Rolled %s.", question, text.Headed(strconv.Itoa(total), row.Title))
	} else {
		r.journal.Tellf(sheet.LineRoll, "%s, %s.", table.Title, text.Headed(strconv.Itoa(total), row.Title))
	}
	if row.Text != "" {
		r.journal.Tell(sheet.LineStory, s.Fill(row.Text))
	}
	r.queue.Perform(row.Do, s.Context)
	return nil
}

func (r roller) rolled(table *script.Table) []int {
	if r.game == nil {
		return nil
	}
	return r.game.Rolled[table.ID]
}

func (r roller) total(table *script.Table, faces []int, s ScriptStep) int {
	return table.Dice.Total(faces) + r.query.Count(table.Add, s.Context)
}

func (roller) askDice(s ScriptStep, e *script.Dice) *sheet.Prompt {
	return &sheet.Prompt{Kind: sheet.RollDice, Title: fmt.Sprintf("%s: %s", s.Fill(e.Text), e.Spec), Dice: sheet.DiceOf(e.Spec)}
}

func (r roller) dice(s ScriptStep, e *script.Dice, a Answer) error {
	total := e.Spec.Total(a.Dice)
	r.journal.Tellf(sheet.LineRoll, "%s: %d.", s.Fill(e.Text), total)
	if e.Into != "" {
		r.counters.Set(e.Into, Counter{Value: total})
	}
	return nil
}
