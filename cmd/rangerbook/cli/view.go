package cli

import (
	"rangerbook/core/campaign"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/warband"
)

// view is what "show" prints. It is made of what the screens show, never of
// the saved state, which holds the dice to come and other secrets.
type view struct {
	sheet.Outlook
	Table  *table        `json:"table,omitempty"`
	Prompt *sheet.Prompt `json:"prompt,omitempty"`
}

type table struct {
	Title   string        `json:"title"`
	Turn    int           `json:"turn"`
	Phase   string        `json:"phase,omitempty"`
	Over    bool          `json:"over,omitempty"`
	Figures []piece       `json:"figures,omitempty"`
	Things  []sheet.Thing `json:"things,omitempty"`
	Tally   []sheet.Fact  `json:"tally,omitempty"`
}

// piece is a figure on the table.
type piece struct {
	ID         string        `json:"id"`
	Name       string        `json:"name"`
	Place      sheet.Place   `json:"place"`
	Health     int           `json:"health"`
	MaxHealth  int           `json:"max_health"`
	Token      bool          `json:"token,omitempty"`
	Conditions []sheet.Entry `json:"conditions,omitempty"`
}

func viewOf(c *campaign.Campaign) view {
	r := c.Runner()
	v := view{c.View().Outlook(), tableOf(r), r.Prompt()}
	if s, ok := c.Rules().(*warband.Game); ok && v.Table != nil {
		v.Table.Tally = s.Battle.Tally()
	}
	return v
}

func tableOf(r *scenario.Runner) *table {
	if r.Game == nil {
		return nil
	}
	t := &table{Title: r.Def().Title, Turn: r.Game.Turn, Over: r.Game.Over}
	if phases := r.Host.Phases(); !t.Over && t.Turn > 0 && r.Game.Phase < len(phases) {
		t.Phase, t.Things = phases[r.Game.Phase].Name, r.Actions().Things()
	}
	for _, f := range r.Game.Figures {
		t.Figures = append(t.Figures, piece{f.ID, f.Name, f.Place, f.Health, f.Max, f.Token, r.Statuses().Describe(f.Statuses)})
	}
	for _, line := range r.Tally().Lines() {
		t.Tally = append(t.Tally, line.Fact())
	}
	return t
}
