package rangers

import (
	"strings"
	"testing"

	"rangerbook/core/stat"
)

// aVeteran spent 3, 3, 1 and 3 build points, and has had one of each level bonus.
func aVeteran() EnterVeteran {
	return EnterVeteran{
		PaperFigure: PaperFigure{
			Name: "Mira", Stats: map[string]float64{Fight: 4, Will: 5, Health: 19},
			Skills:    map[string]int{"track": 3, "stealth": 3, "swim": 2, "climb": 1, "traps": 1, "survival": 1, "perception": 1, "navigation": 1},
			Abilities: []string{"dash", "parry"}, Spells: []string{"heal", "heal"}, Injuries: []string{"crushed-arm"},
			Items: []PaperItem{{Item: "hand-weapon-magic", Left: 2}, {Item: "light-armour"}},
		},
		Level: 4, XP: 60, BaseRecruitment: 140,
		Companions: []PaperCompanion{{
			PaperFigure: PaperFigure{Name: "Tam", Stats: map[string]float64{Health: 11, Shoot: 3}, Skills: map[string]int{"stealth": 3}},
			Type:        "archer", Option: "bow", Progress: 12,
		}},
	}
}

func TestLegalVeteranEntersAsHeStandsWithNoRemarks(t *testing.T) {
	c := newCamp(t, 1)
	_, remarks, err := c.PreviewVeteran(aVeteran())
	c.ok(err)
	same(t, "remarks", strings.Join(remarks, " "), "")
	same(t, "the company after a preview", c.saved(), "{}")
	c.must(aVeteran())
	mira := c.named("Mira")
	c.shows(mira, Fight, "+4/+3")
	same(t, "lifetime XP, uses spent, budget and choices owed", [4]int{mira.LifetimeXP, mira.Items[0].Spent, c.Budget(mira).Total, len(c.Owed())}, [4]int{460, 3, 140, 0})
}

func TestImpossibleVeteranIsAcceptedWithARemark(t *testing.T) {
	for words, change := range map[string]func(*EnterVeteran){
		"Fight +6 is outside":              func(v *EnterVeteran) { v.Stats[Fight] = 6 },
		"Armour 11 is outside":             func(v *EnterVeteran) { v.Stats[Armour] = 11 },
		"needs 11 build points":            func(v *EnterVeteran) { v.Spells = append(v.Spells, "smoke") },
		"Track +8 is above":                func(v *EnterVeteran) { v.Skills["track"] = 8 },
		"has Dash twice":                   func(v *EnterVeteran) { v.Abilities[1] = "dash" },
		"only one suit of armour":          func(v *EnterVeteran) { v.Items[0] = PaperItem{Item: "heavy-armour"} },
		"more than 6 progression points":   func(v *EnterVeteran) { v.Companions[0].Progress = 6 },
		"recruitment points need 4 build ": func(v *EnterVeteran) { v.BaseRecruitment = 150 },
	} {
		c, veteran := newCamp(t, 1), aVeteran()
		change(&veteran)
		_, remarks, _ := c.PreviewVeteran(veteran)
		if all := strings.Join(remarks, " "); !strings.Contains(all, words) {
			t.Errorf("%q is missing from %q", words, all)
		}
		c.must(veteran)
	}
}

func TestPaperCompanionWithPlainStatsOwesItsRewards(t *testing.T) {
	c, veteran := newCamp(t, 1), aVeteran()
	veteran.Companions[0].Stats = nil
	c.must(veteran, Settle{Hero: "Tam", Kind: OwedReward}, Settle{Hero: "Tam", Kind: OwedReward, Choice: Shoot})
	c.shows(c.named("Tam"), Shoot, "+3")
}

func cursedIdol(will float64) Define {
	return Define{Item: &ItemDef{About: About{Name: "Cursed Idol"}, Slots: new(2), Uses: 3, Modifiers: []stat.Modifier{{To: Will, By: will}}}}
}

func TestCustomItemWorksAndAnEditReachesItsBearer(t *testing.T) {
	c, mira := campWithMira(t)
	c.must(cursedIdol(-1))
	c.hand(mira, "Cursed Idol")
	c.shows(mira, Will, "+4/+3")
	same(t, "slots used", c.SlotsUsed(mira), 2)
	edit := cursedIdol(-2)
	c.refuses(edit, "is taken")
	edit.Item.ID = "custom-cursed-idol"
	c.must(edit)
	c.shows(mira, Will, "+4/+2")
	same(t, "its line of rules", c.FigureSheet(mira).Items[0].Text, "-2 Will.")
}

func TestCustomContentCannotBeDeletedWhileInUse(t *testing.T) {
	c, mira := campWithMira(t)
	c.must(Define{Companion: &Profile{About: About{Name: "Bear"}, Cost: 40, Stats: map[string]float64{Health: 14}, Tags: []string{TagAnimal}}}, Recruit{Type: "bear"})
	same(t, "points spent", c.Budget(mira).Spent, 40)
	remove := Undefine{Kind: "companion", ID: "custom-bear"}
	c.refuses(remove, "Bear still depends on it")
	c.must(Dismiss{"Bear"}, remove)
	c.refuses(Recruit{Type: "bear"}, "no companion called")
}

func TestFaultyCustomContentIsRefused(t *testing.T) {
	c, _ := campWithMira(t)
	about := About{Name: "Odd"}
	c.refuses(Define{}, "Define one")
	c.refuses(Define{Spell: &PowerDef{}}, "name is needed")
	c.refuses(Define{Ability: &PowerDef{About: about, Modifiers: []stat.Modifier{{To: "luck", By: 1}}}}, `no stat or skill called "luck"`)
	c.refuses(Define{Item: &ItemDef{About: about, Uses: 1e6}}, "Uses must be from 0 to 50")
	c.refuses(Define{Item: &ItemDef{About: about, Base: "spoon"}}, "spoon")
	c.refuses(Define{Creature: &Profile{About: about}}, "Health must be")
	c.refuses(Define{Spell: &PowerDef{About: About{ID: "heal", Name: "Heal"}}}, "no custom spell")
}
