package view

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Checklist is what to see to before a game.
type Checklist struct {
	// Health is what each hero would start on.
	Health []sheet.Fact
	// Owed leaves out spells, which are asked for as the game begins.
	Owed   []camp.Owed
	Offers []sheet.Action
	// Attendance has a switch for each ranger, who plays or sits the game out.
	Attendance []sheet.Action
	Initiative []string
}

// Owed lists the choices that heroes have still to make.
func (g *Guide) Owed() []camp.Owed { return camp.New(g.company, g.catalog, g.run).OpenChoices.All() }

// Checklist is for the next game, whichever that is.
func (ms Missions) Checklist() (c Checklist) {
	g := ms.guide
	for _, starter := range g.play().Setup.Muster() {
		c.Health, c.Offers = append(c.Health, startingHealth(starter)), append(c.Offers, ms.offers(starter)...)
	}
	c.Owed = slices.DeleteFunc(g.Owed(), func(o camp.Owed) bool { return o.Kind == camp.OwedSpell })
	if g.run.Game != nil {
		c.Owed, c.Offers = nil, nil
	}
	for _, h := range g.company.Rangers() {
		plays := h.Standing != company.Absent
		c.Attendance = append(c.Attendance, sheet.Action{Label: h.Name + " plays", On: plays, Command: camp.Attend{Ranger: h.ID, Absent: plays}})
	}
	for _, h := range g.roster.Figures.Initiative() {
		will := g.roster.Member(h).Value(catalog.Will)
		c.Initiative = append(c.Initiative, h.Name+" (Will "+will.Format(will.Effective())+")")
	}
	return c
}

func startingHealth(st play.Starter) sheet.Fact {
	fact := sheet.Fact{Label: st.Hero.Name, Value: fmt.Sprintf("%g", st.Health.Effective()), Detail: st.Benched}
	if len(st.Health.Parts) > 1 {
		fact.Detail = strings.TrimSpace(text.UpperFirst(st.Health.Explain()) + ". " + st.Benched)
	}
	if st.Benched != "" {
		fact.Value = "out"
	}
	return fact
}

func (ms Missions) offers(st play.Starter) (offers []sheet.Action) {
	h := st.Hero
	if st.Remedy != "" {
		offers = append(offers, sheet.Action{Label: "Give " + h.Name + " " + st.Remedy, Note: "It cures the disease.", Command: play.Remedy{Hero: h.ID}})
	}
	if st.SpellPicks > 0 && len(h.Spells) == st.SpellPicks {
		offers = append(offers, sheet.Action{
			Label: "Other spells for " + h.Name, Command: camp.PrepareSpells{Hero: h.ID},
			Note: "Has " + strings.Join(ms.guide.catalog.Spells.Names(h.Spells), ", ") + ". Click to choose afresh as the game begins.",
		})
	}
	return offers
}
