package companyview_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// offer is a command on the screen, with the refusal and the finds at stake that are shown beside it.
type offer struct {
	command sheet.Command
	why     string
	atStake []string
}

func offers(v companyview.View) (all []offer) {
	farewell := func(f companyview.Farewell, why string) {
		o := offer{command: f.Command, why: why}
		for _, find := range v.Items.AtStake(f).Options {
			o.atStake = append(o.atStake, find.Name)
		}
		all = append(all, o)
	}
	for _, ranger := range v.Bands.Rangers() {
		band := v.Bands.Band(ranger.ID)
		for _, card := range slices.Concat([]companyview.Card{band.Leader}, band.Followers, band.Reserves) {
			menu := v.Heroes.Menu(card.ID)
			farewell(menu.Farewell, text.Reason(menu.Farewell.Barred))
			for _, a := range append(menu.Actions, card.Move) {
				if a.Command != nil {
					all = append(all, offer{command: a.Command, why: text.Reason(a.Barred)})
				}
			}
		}
		for _, legacy := range v.Bands.Legacies(ranger.ID) {
			farewell(legacy.Disband, "")
			for _, heir := range legacy.Companions {
				farewell(heir.Add, heir.Why)
			}
		}
	}
	for _, load := range slices.Concat(slices.Concat(v.Items.Bands()...), v.Items.Leaderless(), []companyview.Load{v.Items.Store()}) {
		for _, item := range load.Items {
			for _, move := range v.Items.Moves(load.Holder, item.ID) {
				all = append(all, offer{command: move.Add, why: move.Why})
			}
		}
	}
	return all
}

// kept names the items in the store and on those who are still with the company.
func kept(c *rangerstest.Camp) (names []string) {
	items := slices.Clone(c.Company.Store)
	for _, h := range slice.Filter(c.Company.Heroes, func(h *company.Hero) bool { return !h.Gone() }) {
		items = append(items, h.Items...)
	}
	for _, item := range items {
		names = append(names, c.Catalog.Items.Name(item.Def))
	}
	return names
}

func TestOffersAreRefusedAsShownAndNoFindLeavesUnannounced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := rangerstest.NewCamp(t, 1)
		mira := c.Ranger(catalog.Build{Name: "Mira"})
		c.Hand(c.Hire("conjuror", "Ysolde"), "fate-stone")
		c.Hand(c.Hire("recruit", "Pip"), "tool-kit")
		c.Hand(c.Ranger(catalog.Build{Name: "Oren"}), "greyleaf-cloak")
		mira.Standing = rapid.SampledFrom([]company.Standing{company.Active, company.Dead}).Draw(t, "Mira's standing")
		if rapid.Bool().Draw(t, "on a mission") {
			c.Roster.FreezeBudgets()
		}
		for range 6 {
			all, before := offers(companyview.New(c.Rules)), kept(c)
			if len(all) == 0 {
				return
			}
			o := rapid.SampledFrom(all).Draw(t, "offer")
			rangerstest.Same(t, "the refusal", text.Reason(c.Try(o.command)), o.why)
			for _, name := range before {
				told := slices.ContainsFunc(c.Run.Journal.Lines, func(l sheet.Line) bool {
					return strings.Contains(l.Text, "leaves with") && strings.Contains(l.Text, name)
				})
				rangerstest.Same(t, name+" is kept, or was offered and told of", slices.Contains(kept(c), name) || told && slices.Contains(o.atStake, name), true)
			}
		}
	})
}
