package cli

import (
	"rangerbook/core/campaign"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// view is what "show" prints. It is made of what the screens show, never of
// the saved state, which holds the dice to come and other secrets.
type view struct {
	Game    string           `json:"game"`
	Next    string           `json:"next,omitempty"`
	Bands   []sheet.Band     `json:"bands,omitempty"`
	Store   []sheet.Entry    `json:"store,omitempty"`
	Fallen  []string         `json:"fallen,omitempty"`
	Owed    []owed           `json:"owed,omitempty"`
	Mission *mission         `json:"mission,omitempty"`
	Lasting []sheet.Entry    `json:"lasting,omitempty"`
	Table   *table           `json:"table,omitempty"`
	Prompt  *scenario.Prompt `json:"prompt,omitempty"`
}

type owed struct {
	Hero     string   `json:"hero"`
	Kind     string   `json:"kind"`
	Question string   `json:"question"`
	Choices  []string `json:"choices"`
}

type mission struct {
	Title  string          `json:"title"`
	Played []string        `json:"played,omitempty"`
	Open   []string        `json:"open,omitempty"`
	Clues  []scenario.Clue `json:"clues,omitempty"`
}

type table struct {
	Title   string           `json:"title"`
	Turn    int              `json:"turn"`
	Phase   string           `json:"phase,omitempty"`
	Over    bool             `json:"over,omitempty"`
	Figures []piece          `json:"figures,omitempty"`
	Things  []scenario.Thing `json:"things,omitempty"`
	Tally   []sheet.Fact     `json:"tally,omitempty"`
}

// piece is a figure on the table.
type piece struct {
	ID         string         `json:"id"`
	Name       string         `json:"name"`
	Place      scenario.Place `json:"place"`
	Health     int            `json:"health"`
	MaxHealth  int            `json:"max_health"`
	Token      bool           `json:"token,omitempty"`
	Conditions []sheet.Entry  `json:"conditions,omitempty"`
}

func viewOf(c *campaign.Campaign) view {
	r := c.Runner()
	v := view{Game: c.Game.Title, Bands: c.Bands(), Lasting: r.Lasting(), Table: tableOf(r), Prompt: r.Prompt()}
	if m := r.Current(); m != nil {
		v.Mission = &mission{m.Title, r.Mission.Played, r.Open(m), r.Clues()}
	}
	s := c.Rangers()
	if s == nil {
		return v
	}
	v.Next, v.Store = s.NextStep().Label, s.StoreSheet()
	for _, hero := range s.Company.Fallen() {
		v.Fallen = append(v.Fallen, hero.Name)
	}
	for _, o := range s.Owed() {
		choice := owed{Hero: o.Hero, Kind: string(o.Kind), Question: o.Question}
		for _, option := range o.Choices {
			if option.Why == "" {
				choice.Choices = append(choice.Choices, option.ID)
			}
		}
		v.Owed = append(v.Owed, choice)
	}
	return v
}

func tableOf(r *scenario.Runner) *table {
	if r.Game == nil {
		return nil
	}
	t := &table{Title: r.Def().Title, Turn: r.Game.Turn, Over: r.Game.Over}
	if phases := r.Host.Phases(); !t.Over && t.Turn > 0 && r.Game.Phase < len(phases) {
		t.Phase, t.Things = phases[r.Game.Phase].Name, r.Things()
	}
	for _, f := range r.Game.Figures {
		t.Figures = append(t.Figures, piece{f.ID, f.Name, f.Place, f.Health, f.Max, f.Token, r.Describe(f.Statuses)})
	}
	for _, line := range r.Tally() {
		t.Tally = append(t.Tally, line.Fact())
	}
	return t
}
