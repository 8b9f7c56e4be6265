package transfer_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/transfer"
)

// aMageVisits takes Mira, with Tam on 14 points, from a later campaign to Oren's, which plays the first edition.
func aMageVisits(t *testing.T, how transfer.Arrive) (home, away *rangerstest.Camp) {
	home, away = rangerstest.NewCamp(t, 1), rangerstest.NewCamp(t, 2)
	home.Must(edition.Change{To: "later"})
	home.Ranger(catalog.Build{Name: "Mira", Spells: []string{"fireball", "translate"}, Items: []string{"spellbook", "two-handed-weapon"}})
	home.Hire("recruit", "Tam").Progress = 14
	home.Named("Mira").Item("spellbook").Spells = []string{"fireball"}
	away.Ranger(catalog.Build{Name: "Oren"})
	how.Traveller = packsMira(home)
	away.Must(how)
	return home, away
}

func TestAVisitorPlaysByHisOwnEdition(t *testing.T) {
	for _, hostRules := range []bool{false, true} {
		home, away := aMageVisits(t, transfer.Arrive{HostRules: hostRules})
		away.Must(camp.SetHouseRules{"full_recovery_heals": 1})
		mira := away.Named("Mira")
		rangerstest.Same(t, "slots", away.Roster.Kit(mira).SlotsUsed(), 3)
		rangerstest.Same(t, "track", away.Sheets.Hero(away.Named("Tam")).Track.Max, 100)
		rangerstest.Same(t, "Translate", away.Sheets.Hero(mira).Spells[1], home.Sheets.Hero(home.Named("Mira")).Spells[1])
		rangerstest.Same(t, "its power", away.Roster.Powers(mira).All()[1].Power.Plain, true)

		away.Must(edition.Change{To: "later"}, edition.Change{To: "first"})
		rangerstest.Same(t, "points after the host's changes", away.Named("Tam").Progress, 14)
		rangerstest.Same(t, "clashes at home", len(preview(home, packsMira(away)).Clashes), 0)
	}
}

func TestPointsEarnedAwayAreRecountedIfHomeHasChangedEdition(t *testing.T) {
	home, away := aMageVisits(t, transfer.Arrive{})
	away.Named("Tam").Progress += 4 // 18, which is short of the reward at 20
	home.Must(edition.Change{To: "first"})
	file := packsMira(away)
	home.Must(transfer.Arrive{Traveller: file})
	rangerstest.Same(t, "at home", home.Named("Tam").Progress, 9)
	away.Must(transfer.Arrive{Traveller: packsMira(home)})
	rangerstest.Same(t, "on the next visit", away.Sheets.Hero(away.Named("Tam")).Track.Points, 9)
	rangerstest.Same(t, "his track there", away.Sheets.Hero(away.Named("Tam")).Track.Max, 50)
}

func TestASpellbookComesHomeAsItWasLastUsed(t *testing.T) {
	for _, now := range []string{"", "translate"} {
		for _, atHome := range []bool{false, true} {
			home, away := aMageVisits(t, transfer.Arrive{})
			map[bool]*rangerstest.Camp{true: home, false: away}[atHome].Named("Mira").Item("spellbook").Spells = strings.Fields(now)
			away.Named("Mira").EarnXP(5)
			home.Must(transfer.Arrive{Traveller: packsMira(away)})
			rangerstest.Same(t, "the book", strings.Join(home.Named("Mira").Item("spellbook").Spells, " "), now)
		}
	}
}
