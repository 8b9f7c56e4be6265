package rangers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/search"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

func TestCatalogHoldsEverythingInTheBook(t *testing.T) {
	c := newCamp(t, 1).Catalog
	creatures := slices.DeleteFunc(slices.Clone(c.Creatures.All()), func(p *Profile) bool { return p.VariantOf != "" })
	count := func(kind ItemKind) int { return len(c.ItemsOfKind(kind)) }
	same(t, "abilities, spells, skills", [3]int{len(c.Abilities.All()), len(c.Spells.All()), len(c.Skills.All())}, [3]int{17, 10, 15})
	same(t, "basic, herbs, potions, arms, magic",
		[5]int{count(KindBasic), count(KindHerb), count(KindPotion), count(KindWeapon) + count(KindArmour), count(KindMagic)}, [5]int{12, 10, 10, 20, 20})
	same(t, "companions, creatures, injuries", [3]int{len(c.Recruitable()), len(creatures), len(c.Injuries.All())}, [3]int{17, 30, 8})
	if faults := c.Check(); len(faults) > 0 {
		t.Fatal(faults)
	}
}

func TestInjuryTableCoversEveryFaceOfTheDie(t *testing.T) {
	c := newCamp(t, 1).Catalog
	faces := map[string]int{}
	for roll := 1; roll <= 20; roll++ {
		faces[c.InjuryAt(roll).ID]++
	}
	same(t, "faces", fmt.Sprint(faces),
		"map[crushed-arm:5 lost-eye:2 lost-fingers:2 lost-toes:2 never-quite-as-strong:2 psychological-scars:2 smashed-jaw:2 smashed-leg:3]")
}

func TestCatalogRefusesAnIDUsedTwice(t *testing.T) {
	section := Section{Spells: []PowerDef{{About: About{ID: "heal", Name: "Heal"}}}}
	_, err := NewCatalog(section, section)
	newCamp(t, 1).refused(err, `spell "heal" is defined twice`)
}

func TestCheckNamesEachDanglingReference(t *testing.T) {
	c := newCamp(t, 1).Catalog.With(Section{
		Items:      []ItemDef{{About: About{ID: "axe", Name: "Axe"}, Kind: KindWeapon, Base: "hatchet", Modifiers: []stat.Modifier{{To: "luck"}}}},
		Companions: []Profile{{About: About{ID: "cook", Name: "Cook"}, Gear: []string{"ladle"}, Skills: map[string]int{"baking": 2}}},
	})
	faults := fmt.Sprint(c.Check())
	for _, missing := range []string{"hatchet", "luck", "ladle", "baking"} {
		if !strings.Contains(faults, missing) {
			t.Errorf("%s is not reported in %s", missing, faults)
		}
	}
}

func TestOverlayLeavesTheSharedCatalogAlone(t *testing.T) {
	shared := newCamp(t, 1).Catalog
	overlay := shared.With(Section{Spells: []PowerDef{{About: About{ID: "custom-fog", Name: "Fog"}}}})
	same(t, "spells in the overlay, the shared catalog and a second overlay",
		[3]int{len(overlay.Spells.All()), len(shared.Spells.All()), len(overlay.With(Section{}).Spells.All())}, [3]int{11, 10, 10})
}

func TestReferenceHidesWhatOnlyScenariosBring(t *testing.T) {
	c := newCamp(t, 1).Catalog.With(Section{
		Items:      []ItemDef{{About: About{ID: "a", Name: "Spoiler sword"}, Kind: KindQuest}, {About: About{ID: "b", Name: "Spoiler ale"}, Kind: KindPotion, Secret: true}},
		Companions: []Profile{{About: About{ID: "c", Name: "Spoiler friend"}, Guest: true}},
		Creatures:  []Profile{{About: About{ID: "d", Name: "Spoiler foe"}, Guest: true}},
	})
	same(t, "spoilers found", len(search.New(c.Articles()).Search("spoiler")), 0)
	same(t, "recruitable types", len(c.Recruitable()), 17)
}

func TestEveryArticleHasAPageAndALineOfRules(t *testing.T) {
	for _, a := range newCamp(t, 1).Catalog.Articles() {
		if a.Page == 0 || a.Text == "" {
			t.Errorf("%s lacks its page or its text", a.ID)
		}
	}
}

func TestEveryNameOnASheetOpensItsArticle(t *testing.T) {
	c, mira := campWithMira(t, "bow")
	c.hand(mira, "shield-blocking")
	c.must(Amend{Hero: "Mira", Spell: "heal"}, Amend{Hero: "Mira", Ability: "dash"}, Amend{Hero: "Mira", Injury: "lost-eye"})
	index := search.New(c.Catalog.Articles())
	cards := []sheet.Figure{c.FigureSheet(mira), c.FigureSheet(c.hire("knight", "Bors")), c.Catalog.ProfileSheet(c.Catalog.Profile("blood-bat"))}
	for _, card := range cards {
		for _, list := range card.Lists() {
			for _, entry := range list.Entries {
				if _, ok := index.Article(entry.Ref); !ok {
					t.Errorf("%s leads to %q, which is not in the reference", entry.Name, entry.Ref)
				}
			}
		}
	}
}

func BenchmarkReferenceSearch(b *testing.B) {
	index := search.New(newCamp(b, 1).Catalog.Articles())
	for b.Loop() {
		index.Search("a")
	}
}
