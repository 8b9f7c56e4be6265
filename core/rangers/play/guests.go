package play

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// guests brings in those whom a scenario adds to the company.
type guests struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
	figures *company.Figures
}

// patrons lists the rangers that a guest could follow: the finder's, or else any.
func (g *guests) patrons(st scenario.ScriptStep) []*company.Hero {
	if h := g.figures.HeroOf(st.Subject); h != nil {
		return []*company.Hero{g.company.RangerOf(h)}
	}
	return g.figures.Rangers()
}

func (g *guests) askJoin(st scenario.ScriptStep) *sheet.Prompt {
	patrons := g.patrons(st)
	if len(patrons) < 2 {
		return nil
	}
	p := &sheet.Prompt{Kind: sheet.Choose, Title: "Who leads the " + g.catalog.Profile(st.Effect.(*script.Join).Companion).Name + "?"}
	for _, h := range patrons {
		p.Options = append(p.Options, sheet.Option{ID: h.ID, Label: h.Name})
	}
	return p
}

// nameWork is what it costs, for each hero there is, to find a guest a name.
const nameWork = 40

func (g *guests) doJoin(st scenario.ScriptStep, a scenario.Answer) error {
	patrons, e := g.patrons(st), st.Effect.(*script.Join)
	if len(patrons) == 0 {
		return nil
	}
	patron := patrons[max(slices.IndexFunc(patrons, func(h *company.Hero) bool { return h.ID == a.Choice }), 0)]
	stay := company.ForScenario
	if e.Until.Outlasts() {
		stay = company.ForMission
	}
	for range max(e.Count, 1) {
		if err := g.run.Spend(len(g.company.Heroes) * nameWork); err != nil {
			return err
		}
		h, err := g.roster.AddGuest(patron, e.Companion, e.Name, stay)
		if err != nil {
			return err
		}
		if e.Until == script.UntilCampaign {
			g.company.Career.Staying = append(g.company.Career.Staying, h.ID)
		}
		g.run.Journal.Tellf(sheet.LineReward, "%s joins %s for the %s.", h.Name, patron.Name, stay)
		if game := g.run.Game; game != nil {
			if err := game.Add(g.figures.New(h)); err != nil {
				return err
			}
			g.engage(h, e.Fighting)
			g.run.Perform(e.Do, scenario.Context{Figure: h.ID})
		}
	}
	return nil
}

func (g *guests) engage(h *company.Hero, foes *script.Filter) {
	if foes == nil {
		return
	}
	for _, foe := range g.run.Query().Matching(foes, scenario.Context{Figure: h.ID}) {
		g.run.Game.Engage(scenario.Combat{Hero: h.ID, Enemy: foe.ID})
	}
}
