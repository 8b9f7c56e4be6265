package warband_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/campaign"
	"rangerbook/core/warband"
)

// rosterCommand draws a change of roster, legal or not.
func rosterCommand(t *rapid.T, s *warband.Session) campaign.Command {
	band := rapid.SampledFrom(s.State.Bands).Draw(t, "band")
	model := rapid.SampledFrom(append(slices.Clone(band.Models), warband.Model{ID: "nobody"})).Draw(t, "model").ID
	profile := rapid.SampledFrom(rapid.SampledFrom(s.Catalog.Lists).Draw(t, "list").Profiles).Draw(t, "profile").ID
	n := rapid.IntRange(-1, 12).Draw(t, "n")
	return rapid.SampledFrom([]campaign.Command{
		warband.Enlist{Band: band.ID, Profile: profile, Count: n},
		warband.Enlist{Band: band.ID, Profile: "wolverine"},
		warband.Discharge{Model: model},
		warband.Transfer{Model: model, To: s.State.Bands[max(n, 0)%len(s.State.Bands)].ID},
		warband.EditBand{Band: band.ID, VP: &n},
		warband.SpendVP{Band: band.ID, VP: n},
		warband.Advance{Model: model, Stat: "quality", VP: n, Points: n},
		warband.MarkModel{Model: model, Trait: "bodyguard", Off: n > 6},
		warband.Evacuate{Model: model},
	}).Draw(t, "command")
}

func TestNoCommandLeavesARosterIllegal(t *testing.T) {
	starts := []*campaign.Campaign{splintered(t, "the-flowering").Campaign, frontier(t).Campaign, revolt(t).Campaign}
	rapid.Check(t, func(t *rapid.T) {
		c := starts[rapid.IntRange(0, len(starts)-1).Draw(t, "campaign")]
		for range 20 {
			if next, _, err := c.Apply(rosterCommand(t, c.Warband())); err == nil {
				c = next
			}
		}
		s, seen := c.Warband(), map[string]bool{}
		for i, b := range s.State.Bands {
			if band := &s.State.Bands[i]; s.Spent(band) > s.Limit(band) || s.VP(band) < 0 {
				t.Fatalf("%s has %d of %d points and %d VP", b.Name, s.Spent(band), s.Limit(band), s.VP(band))
			}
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
		g.Do(warband.FoundBand{Name: side, Side: side})
		g.enlist(side, profile, 1)
	}
	g.Do(warband.BeginBattle{}, warband.SizeUp{Side: "west", Dice: []int{1, 1}})
	g.Refused(warband.GiveOrders{Side: "west", Order: "hold"}, "come to 153 points, and you may field 150")
	g.Refused(warband.GiveOrders{Side: "west", Order: "hold", Bench: []string{"redtail"}}, "together or not at all")
	g.Do(warband.GiveOrders{Side: "west", Order: "hold", Bench: []string{"redtail", "riix-ratlord"}, Hire: []string{"rat-lord"}})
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
