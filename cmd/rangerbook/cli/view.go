package cli

import (
	"fmt"
	"strings"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/warband"
)

// view is what "show" prints. It is made of what the screens show, never of
// the saved state, which holds the dice to come and other secrets.
type view struct {
	Game    string        `json:"game"`
	Next    string        `json:"next,omitempty"`
	Bands   []sheet.Band  `json:"bands,omitempty"`
	Store   []sheet.Entry `json:"store,omitempty"`
	Fallen  []string      `json:"fallen,omitempty"`
	Owed    []owed        `json:"owed,omitempty"`
	Mission *mission      `json:"mission,omitempty"`
	Goals   []sheet.Fact  `json:"goals,omitempty"`
	Ending  string        `json:"ending,omitempty"`
	Lasting []sheet.Entry `json:"lasting,omitempty"`
	Table   *table        `json:"table,omitempty"`
	Prompt  *sheet.Prompt `json:"prompt,omitempty"`
}

type owed struct {
	Hero     string   `json:"hero"`
	Kind     string   `json:"kind"`
	Question string   `json:"question"`
	Choices  []string `json:"choices"`
}

type mission struct {
	Title  string       `json:"title"`
	Played []string     `json:"played,omitempty"`
	Open   []string     `json:"open,omitempty"`
	Clues  []sheet.Clue `json:"clues,omitempty"`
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
	v := view{Game: c.Game.Title, Bands: c.Bands(), Lasting: r.Lasting(), Table: tableOf(r), Prompt: r.Prompt()}
	if m := r.Missions().Current(); m != nil {
		v.Mission = &mission{m.Title, r.Mission.Played, r.Missions().Open(m), r.Missions().Clues()}
	}
	if s := c.Rangers(); s != nil {
		v.addCompany(s)
	} else {
		v.addSides(c.Warband())
	}
	return v
}

func (v *view) addSides(s *warband.Session) {
	overview := s.Overview()
	for _, goal := range overview.Goals {
		v.Goals = append(v.Goals, sheet.Fact{Label: goal.Label, Value: fmt.Sprintf("%d of %d", goal.Count, goal.Target)})
	}
	v.Ending = overview.Ending
	if v.Table != nil {
		v.Table.Tally = s.Tally()
	} else if v.Ending == "" {
		v.Next = strings.Join(each(overview.Next, func(s warband.Stop) string { return s.Title + " [" + s.ID + "]" }), " or ")
	}
}

func (v *view) addCompany(s *rangers.Rules) {
	v.Next, v.Store = s.Guide.NextStep().Label, s.Sheets.Store()
	for _, hero := range s.Company.Fallen() {
		v.Fallen = append(v.Fallen, hero.Name)
	}
	for _, o := range s.Camp.OpenChoices.All() {
		choice := owed{Hero: o.Hero, Kind: string(o.Kind), Question: o.Question}
		for _, option := range o.Choices {
			if option.Why == "" {
				choice.Choices = append(choice.Choices, option.ID)
			}
		}
		v.Owed = append(v.Owed, choice)
	}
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
