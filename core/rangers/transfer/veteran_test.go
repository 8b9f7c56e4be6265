package transfer_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/stat"
)

// aVeteran spent 3, 3, 1 and 3 build points, and has had one of each level bonus.
func aVeteran() transfer.EnterVeteran {
	return transfer.EnterVeteran{
		PaperFigure: transfer.PaperFigure{
			Name: "Mira", Stats: map[string]float64{catalog.Fight: 4, catalog.Will: 5, catalog.Health: 19},
			Skills:    map[string]int{"track": 3, "stealth": 3, "swim": 2, "climb": 1, "traps": 1, "survival": 1, "perception": 1, "navigation": 1},
			Abilities: []string{"dash", "parry"}, Spells: []string{"heal", "heal"}, Injuries: []string{"crushed-arm"},
			Items: []company.PaperItem{{Item: "hand-weapon-magic", Left: 2}, {Item: "light-armour"}},
		},
		Level: 4, XP: 60, BaseRecruitment: 140,
		Companions: []transfer.PaperCompanion{{
			PaperFigure: transfer.PaperFigure{Name: "Tam", Stats: map[string]float64{catalog.Health: 11, catalog.Shoot: 3}, Skills: map[string]int{"stealth": 3}},
			Type:        "archer", Option: "bow", Progress: 12,
		}},
	}
}

func TestLegalVeteranEntersAsHeStandsWithNoRemarks(t *testing.T) {
	c := rangerstest.NewCamp(t, 1)
	_, remarks, err := c.Sheets.PreviewVeteran(aVeteran())
	c.OK(err)
	rangerstest.Same(t, "remarks", strings.Join(remarks, " "), "")
	rangerstest.Same(t, "the company after a preview", c.Saved(), "{}")
	c.Must(aVeteran())
	mira := c.Named("Mira")
	c.Shows(mira, catalog.Fight, "+4/+3")
	rangerstest.Same(t, "lifetime XP, uses spent, budget and choices owed", [4]int{mira.LifetimeXP, mira.Items[0].Spent, c.Roster.Band(mira).Budget().Total, len(c.Camp.OpenChoices.All())}, [4]int{460, 3, 140, 0})
}

func TestImpossibleVeteranIsAcceptedWithARemark(t *testing.T) {
	for words, change := range map[string]func(*transfer.EnterVeteran){
		"Fight +6 is outside":                             func(v *transfer.EnterVeteran) { v.Stats[catalog.Fight] = 6 },
		"Armour 11 is outside":                            func(v *transfer.EnterVeteran) { v.Stats[catalog.Armour] = 11 },
		"needs 11 build points":                           func(v *transfer.EnterVeteran) { v.Spells = append(v.Spells, "smoke") },
		"Track +8 is above":                               func(v *transfer.EnterVeteran) { v.Skills["track"] = 8 },
		"has Dash, and an ability can be taken only once": func(v *transfer.EnterVeteran) { v.Abilities[1] = "dash" },
		"only one suit of armour":                         func(v *transfer.EnterVeteran) { v.Items[0] = company.PaperItem{Item: "heavy-armour"} },
		"more than 6 progression points":                  func(v *transfer.EnterVeteran) { v.Companions[0].Progress = 6 },
		"recruitment points need 4 build ":                func(v *transfer.EnterVeteran) { v.BaseRecruitment = 150 },
	} {
		c, veteran := rangerstest.NewCamp(t, 1), aVeteran()
		change(&veteran)
		_, remarks, _ := c.Sheets.PreviewVeteran(veteran)
		if all := strings.Join(remarks, " "); !strings.Contains(all, words) {
			t.Errorf("%q is missing from %q", words, all)
		}
		c.Must(veteran)
	}
}

func TestPaperCompanionWithPlainStatsOwesItsRewards(t *testing.T) {
	c, veteran := rangerstest.NewCamp(t, 1), aVeteran()
	veteran.Companions[0].Stats = nil
	c.Must(veteran, camp.Settle{Hero: "Tam", Kind: camp.OwedReward}, camp.Settle{Hero: "Tam", Kind: camp.OwedReward, Choice: catalog.Shoot})
	c.Shows(c.Named("Tam"), catalog.Shoot, "+3")
}

func cursedIdol(will float64) camp.Define {
	return camp.Define{Item: &catalog.ItemDef{About: catalog.About{Name: "Cursed Idol"}, Slots: new(2), Uses: 3, Modifiers: []stat.Modifier{{To: catalog.Will, By: will}}}}
}

func TestCustomItemWorksAndAnEditReachesItsBearer(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Must(cursedIdol(-1))
	c.Hand(mira, "Cursed Idol")
	c.Shows(mira, catalog.Will, "+4/+3")
	rangerstest.Same(t, "slots used", c.Roster.Kit(mira).SlotsUsed(), 2)
	edit := cursedIdol(-2)
	c.Refuses(edit, "is taken")
	edit.Item.ID = "custom-cursed-idol"
	c.Must(edit)
	c.Shows(mira, catalog.Will, "+4/+2")
	rangerstest.Same(t, "its line of rules", c.Sheets.Hero(mira).Items[0].Text, "-2 Will.")
}

func TestCustomContentCannotBeDeletedWhileInUse(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Must(camp.Define{Companion: &catalog.Profile{About: catalog.About{Name: "Bear"}, Cost: 40, Stats: map[string]float64{catalog.Health: 14}, Tags: []string{catalog.TagAnimal}}}, camp.Recruit{Type: "bear"})
	rangerstest.Same(t, "points spent", c.Roster.Band(mira).Budget().Spent, 40)
	remove := camp.Undefine{Kind: "companion", ID: "custom-bear"}
	c.Refuses(remove, "Bear still depends on it")
	c.Must(camp.Dismiss{Hero: "Bear"}, remove)
	c.Refuses(camp.Recruit{Type: "bear"}, "no companion called")
}

func TestFaultyCustomContentIsRefused(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	about := catalog.About{Name: "Odd"}
	c.Refuses(camp.Define{}, "Define one")
	c.Refuses(camp.Define{Spell: &catalog.PowerDef{}}, "name is needed")
	c.Refuses(camp.Define{Ability: &catalog.PowerDef{About: about, Modifiers: []stat.Modifier{{To: "luck", By: 1}}}}, `no stat or skill called "luck"`)
	c.Refuses(camp.Define{Item: &catalog.ItemDef{About: about, Uses: 1e6}}, "Uses must be from 0 to 50")
	c.Refuses(camp.Define{Item: &catalog.ItemDef{About: about, Base: "spoon"}}, "spoon")
	c.Refuses(camp.Define{Creature: &catalog.Profile{About: about}}, "Health must be")
	c.Refuses(camp.Define{Spell: &catalog.PowerDef{About: catalog.About{ID: "heal", Name: "Heal"}}}, "no custom spell")
}
