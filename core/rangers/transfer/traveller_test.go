package transfer_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/transfer"
)

func packsMira(c *rangerstest.Camp) transfer.Traveller {
	c.T.Helper()
	traveller, err := c.Visits.Pack(c.Named("Mira"))
	c.OK(err)
	return traveller
}

func expects(c *rangerstest.Camp, t transfer.Traveller, words string, loses bool) {
	c.T.Helper()
	arrival, err := c.Visits.Arrival(t)
	c.OK(err)
	if !strings.Contains(arrival.Summary, words) || arrival.Loses != loses {
		c.T.Fatalf("got %q (loses: %v), want %q (loses: %v)", arrival.Summary, arrival.Loses, words, loses)
	}
}

// aVisit has Mira, with a half-used custom item, visiting Oren's campaign.
func aVisit(t *testing.T) (home, away *rangerstest.Camp) {
	home, away = rangerstest.NewCamp(t, 1), rangerstest.NewCamp(t, 2)
	home.Must(aVeteran(), cursedIdol(-1), camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "cursed idol", Left: 2}})
	away.Must(camp.CreateRanger{Build: catalog.Build{Name: "Oren"}}, transfer.Arrive{Traveller: packsMira(home)})
	return home, away
}

func TestVisitorArrivesExactlyAsHeLeft(t *testing.T) {
	home, away := aVisit(t)
	mira := away.Named("Mira")
	away.Shows(mira, catalog.Will, "+5/+4")
	rangerstest.Same(t, "the idol's spent uses and the band", [2]int{mira.Items[2].Spent, len(away.Company.Band(mira))}, [2]int{1, 1})
	rangerstest.Same(t, "visiting", mira.IsVisitor(), true)
	expects(home, packsMira(away), "exactly as in this file", false)
}

func TestGainsComeHomeOnceHoweverOftenImported(t *testing.T) {
	home, away := aVisit(t)
	away.Named("Mira").EarnXP(30)
	away.Named("Tam").Progress++
	back, tam := packsMira(away), home.Named("Tam")
	expects(home, back, "loses nothing", false)
	home.Refuses(transfer.Arrive{Traveller: back}, "Choose whether to replace")
	home.Must(transfer.Arrive{Traveller: back, Replace: true}, transfer.Arrive{Traveller: back, Replace: true})
	mira := home.Named("Mira")
	rangerstest.Same(t, "XP, progression, heroes and custom items", [4]int{mira.XP, tam.Progress, len(home.Company.Heroes), len(home.Company.Custom.Items)}, [4]int{90, 13, 2, 1})
	rangerstest.Same(t, "visiting", mira.IsVisitor(), false)
	mira.EarnXP(5)
	expects(home, back, "imported before", true)
	expects(away, packsMira(home), "loses nothing", false)
}

func TestChangesOnBothSidesAreFlagged(t *testing.T) {
	home, away := aVisit(t)
	home.Named("Mira").EarnXP(10)
	away.Named("Mira").EarnXP(30)
	expects(home, packsMira(away), "has changed here too", true)
	home.Must(transfer.Arrive{Traveller: packsMira(away), Copy: true})
	rangerstest.Same(t, "XP of the two", [2]int{home.Named("Mira").XP, home.Named("Mira 2").XP}, [2]int{70, 90})
}

func TestADeathAbroadComesHome(t *testing.T) {
	home, away := aVisit(t)
	away.Named("Tam").Standing = company.Dead
	arrival, err := home.Visits.Arrival(packsMira(away))
	home.OK(err)
	rangerstest.Same(t, "the changes", strings.Join(arrival.Changes, "; "), "Tam is dead")
	home.Must(transfer.Arrive{Traveller: packsMira(away), Replace: true})
	rangerstest.Same(t, "Tam", home.Named("Tam").Standing, company.Dead)
}

func TestVisitorWhoWentHomeReturnsAsTheSameHero(t *testing.T) {
	home, away := aVisit(t)
	id := away.Named("Tam").ID
	away.Must(camp.Dismiss{Hero: "Mira"})
	rangerstest.Same(t, "rangers, the fallen and the store", [3]int{len(away.Company.Rangers()), len(away.Company.Fallen()), len(away.Company.Store)}, [3]int{1, 0, 0})
	away.Must(transfer.Arrive{Traveller: packsMira(home)})
	rangerstest.Same(t, "Tam's id", away.Company.Band(away.Named("Mira"))[0].ID, id)
}

func TestClashingCustomItemsBothSurvive(t *testing.T) {
	home, _ := aVisit(t)
	away := rangerstest.NewCamp(t, 3)
	oren := away.Ranger(catalog.Build{Name: "Oren"})
	away.Must(cursedIdol(-3), rangerstest.HandOver(oren, "cursed idol"), transfer.Arrive{Traveller: packsMira(home)})
	away.Shows(oren, catalog.Will, "+4/+1")
	away.Shows(away.Named("Mira"), catalog.Will, "+5/+4")
	home.Must(transfer.Arrive{Traveller: packsMira(away), Replace: true})
	rangerstest.Same(t, "custom items at home", len(home.Company.Custom.Items), 1)
}

func TestDamagedTravellerIsRefused(t *testing.T) {
	home, _ := aVisit(t)
	for words, damage := range map[string]func(*transfer.Traveller){
		"who is who":       func(t *transfer.Traveller) { t.Companions[0].Passport = nil },
		"level must be":    func(t *transfer.Traveller) { t.Ranger.Level = -1 },
		"Rewards must be":  func(t *transfer.Traveller) { t.Companions[0].Rewards = -1 },
		"Install the pack": func(t *transfer.Traveller) { t.Custom = catalog.Section{} },
		"cannot join":      func(t *transfer.Traveller) { t.Ranger.Standing = company.Dead },
	} {
		traveller := packsMira(home)
		damage(&traveller)
		rangerstest.NewCamp(t, 3).Refuses(transfer.Arrive{Traveller: traveller}, words)
	}
}

func TestCustomCompanionBringsItsCustomGear(t *testing.T) {
	home, _ := rangerstest.WithMira(t)
	home.Must(camp.Define{Item: &catalog.ItemDef{About: catalog.About{Name: "Pike"}, Melee: &catalog.Melee{Damage: 1}}},
		camp.Define{Companion: &catalog.Profile{About: catalog.About{Name: "Pikeman"}, Stats: map[string]float64{catalog.Health: 10}, Gear: []string{"custom-pike"}}},
		camp.Recruit{Type: "pikeman"})
	away := rangerstest.NewCamp(t, 2)
	away.Must(transfer.Arrive{Traveller: packsMira(home)})
	rangerstest.Same(t, "the pike's damage", away.Roster.Member(away.Named("pikeman")).MeleeWeapons()[0].Damage, 1)
}
