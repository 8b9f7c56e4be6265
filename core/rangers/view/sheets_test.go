package view_test

import (
	"fmt"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/rangerstest"
)

func TestBandSheetSeparatesFollowersFromReserves(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Hire("rogue", "Wren")
	c.Hire("knight", "Bors")
	c.Must(camp.SendToReserve{Hero: "Bors"}, camp.SetNotes{Hero: "Wren", Text: "Owes *everyone* 5%"})
	band := c.Sheets.Band(mira)
	wren := band.Followers[0]
	rangerstest.Same(t, "recruitment", band.Facts[0].Value, "20 of 100")
	rangerstest.Same(t, "the reserve", band.Reserves[0].Caption(), "Knight, In reserve")
	rangerstest.Same(t, "skills of the ranger and the rogue", [2]int{len(band.Leader.Skills), len(wren.Skills)}, [2]int{15, 5})
	rangerstest.Same(t, "notes", wren.Notes, "Owes *everyone* 5%")
}

func TestCreatureCardShowsItsTraitsAndLeavesOutStatsItLacks(t *testing.T) {
	c := rangerstest.NewCamp(t, 1).Catalog
	golem := c.ProfileSheet(c.Profile("flesh-golem"))
	rangerstest.Same(t, "the golem", fmt.Sprint(golem.Stats, golem.Traits[0].Name, " ", golem.Traits[1].Name), "[5 +4 +0 10 +0 16]Undead Horrific (TN8)")
	rangerstest.Same(t, "terms in a darkroot body's Move", len(c.ProfileSheet(c.Profile("darkroot-body")).Stats[0].Parts), 0)
}

func TestCreaturesFightWithTheirGear(t *testing.T) {
	c := rangerstest.NewCamp(t, 1).Catalog
	melee := func(id string) int { return c.CreatureMelee(c.Profile(id)).Damage }
	reach := func(id string) int { return c.CreatureMissiles(c.Profile(id))[0].Range }
	rangerstest.Same(t, "damage", [3]int{melee("troll"), melee("gnoll-archer"), melee("wolf")}, [3]int{2, -1, 0})
	rangerstest.Same(t, "range", [2]int{reach("gnoll-archer"), reach("ghoul-flinger")}, [2]int{24, 10})
}

func TestDestinationsSayWhoCannotTakeAnItem(t *testing.T) {
	c, mira := rangerstest.WithMira(t, "bow")
	c.Hire("hound", "Fang")
	c.Hire("recruit", "Pip")
	places := c.Camp.Supply.Destinations(mira, "bow")
	rangerstest.Same(t, "the hound", places[0].Why, "Fang is an animal and cannot carry items.")
	rangerstest.Same(t, "the recruit", places[1].Why+places[1].Detail, "Pip can carry Bow but is not trained to use it.")
	rangerstest.Same(t, "the last place", places[2].ID, company.StoreID)
}

func TestBlankSheetHasRoomForEverySkillAndNoNumbers(t *testing.T) {
	leader := rangerstest.NewCamp(t, 1).Sheets.Blank().Leader
	rangerstest.Same(t, "skills, slots and terms in Move", [3]int{len(leader.Skills), leader.Slots, len(leader.Stats[0].Parts)}, [3]int{15, 6, 0})
}
