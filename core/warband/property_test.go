package warband_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/campaign"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

// rosterCommand draws a change of roster, legal or not.
func rosterCommand(t *rapid.T, c *campaign.Campaign) campaign.Command {
	bands := c.State.Warband.Bands
	band := rapid.SampledFrom(bands).Draw(t, "band")
	model := rapid.SampledFrom(append(slices.Clone(band.Models), roster.ModelState{ID: "nobody"})).Draw(t, "model").ID
	profile := rapid.SampledFrom(rapid.SampledFrom(c.Game.Warband.Lists).Draw(t, "list").Profiles).Draw(t, "profile").ID
	n := rapid.IntRange(-1, 12).Draw(t, "n")
	return rapid.SampledFrom([]campaign.Command{
		command.Enlist{Band: band.ID, Profile: profile, Count: n},
		command.Enlist{Band: band.ID, Profile: "wolverine"},
		command.Discharge{Model: model},
		command.Transfer{Model: model, To: bands[max(n, 0)%len(bands)].ID},
		command.EditBand{Band: band.ID, VP: &n},
		command.SpendVP{Band: band.ID, VP: n},
		command.Advance{Model: model, Stat: "quality", VP: n, Points: n},
		command.MarkModel{Model: model, Trait: "bodyguard", Off: n > 6},
		command.Evacuate{Model: model},
	}).Draw(t, "change")
}

func TestNoCommandLeavesARosterIllegal(t *testing.T) {
	starts := []*campaign.Campaign{splintered(t, "the-flowering").Campaign, frontier(t).Campaign, revolt(t).Campaign}
	rapid.Check(t, func(t *rapid.T) {
		c := starts[rapid.IntRange(0, len(starts)-1).Draw(t, "campaign")]
		for range 20 {
			if next, _, err := c.Apply(rosterCommand(t, c)); err == nil {
				c = next
			}
		}
		seen := map[string]bool{}
		for _, b := range c.Warband().Rosters.Bands() {
			if p := b.Points; p.Spent > p.Limit || p.VP < 0 {
				t.Fatalf("%s has %d of %d points and %d VP", b.Name, p.Spent, p.Limit, p.VP)
			}
		}
		for _, b := range c.State.Warband.Bands {
			for _, m := range b.Models {
				if seen[m.ID] || m.Profile == "wolverine" && m.ID != "wolverine" {
					t.Fatalf("there are two of %s", m.ID)
				}
				seen[m.ID] = true
			}
		}
	})
}

func TestAPairCanBeLeftBehindOnlyTogether(t *testing.T) {
	g := splintered(t, "open-war")
	for side, profile := range map[string]string{"west": "riix-ratlord", "east": "ogre"} {
		g.Do(command.FoundBand{Name: side, Side: side})
		g.enlist(side, profile, 1)
	}
	g.Do(command.BeginBattle{}, command.SizeUp{Side: "west", Dice: []int{1, 1}})
	g.Refused(command.GiveOrders{Side: "west", Order: "hold"}, "come to 153 points, and you may field 150")
	g.Refused(command.GiveOrders{Side: "west", Order: "hold", Bench: []string{"redtail"}}, "together or not at all")
	g.Do(command.GiveOrders{Side: "west", Order: "hold", Bench: []string{"redtail", "riix-ratlord"}, Hire: []string{"rat-lord"}})
}

func TestAPlayersNamesAreNeverMistakenForContent(t *testing.T) {
	g := splintered(t, "dark-and-bloody-ground")
	g.horde("Woodlanders")
	g.horde("Alliance")
	g.assault()
	equal(t, "the side of the real Woodlanders", g.band("woodlanders").Side, "alliance")

	g = start(t, "lost-colossus")
	g.found("Warden", "Ada heritor")
	g.found("Eels", "Bo heritor")
	g.sail("deaths-garden")
	g.calm()
	for _, thing := range g.Runner().Actions().Things() {
		equal(t, thing.ID+" is a Warden's deed, offered with no Warden", thing.ID == "warden-fights", false)
	}
}
