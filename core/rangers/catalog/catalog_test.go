package catalog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/search"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

func TestCatalogHoldsEverythingInTheBook(t *testing.T) {
	c := rangerstest.NewCamp(t, 1).Catalog
	creatures := slices.DeleteFunc(slices.Clone(c.Creatures.All()), func(p *catalog.Profile) bool { return p.VariantOf != "" })
	count := func(kind catalog.ItemKind) int { return len(c.ItemsOfKind(kind)) }
	rangerstest.Same(t, "abilities, spells, skills", [3]int{len(c.Abilities.All()), len(c.Spells.All()), len(c.Skills.All())}, [3]int{17, 10, 15})
	rangerstest.Same(t, "basic, herbs, potions, arms, magic",
		[5]int{count(catalog.KindBasic), count(catalog.KindHerb), count(catalog.KindPotion), count(catalog.KindWeapon) + count(catalog.KindArmour), count(catalog.KindMagic)}, [5]int{12, 10, 10, 20, 20})
	rangerstest.Same(t, "companions, creatures, injuries", [3]int{len(c.Recruitable()), len(creatures), len(c.Injuries.All())}, [3]int{17, 30, 8})
	if faults := c.Check(); len(faults) > 0 {
		t.Fatal(faults)
	}
}

func TestInjuryTableCoversEveryFaceOfTheDie(t *testing.T) {
	c := rangerstest.NewCamp(t, 1).Catalog
	faces := map[string]int{}
	for roll := 1; roll <= 20; roll++ {
		faces[c.InjuryAt(roll).ID]++
	}
	rangerstest.Same(t, "faces", fmt.Sprint(faces),
		"map[crushed-arm:5 lost-eye:2 lost-fingers:2 lost-toes:2 never-quite-as-strong:2 psychological-scars:2 smashed-jaw:2 smashed-leg:3]")
}

func TestCatalogRefusesAnIDUsedTwice(t *testing.T) {
	section := catalog.Section{Spells: []catalog.PowerDef{{About: catalog.About{ID: "heal", Name: "Heal"}}}}
	_, err := catalog.New(nil, catalog.Layer{Section: section}, catalog.Layer{Section: section})
	rangerstest.NewCamp(t, 1).Refused(err, `spell "heal" is defined twice`)
}

func TestCheckNamesEachDanglingReference(t *testing.T) {
	c := rangerstest.NewCamp(t, 1).Catalog.With(catalog.Section{
		Items:      []catalog.ItemDef{{About: catalog.About{ID: "axe", Name: "Axe"}, Kind: catalog.KindWeapon, Base: "hatchet", Modifiers: []stat.Modifier{{To: "luck"}}}},
		Companions: []catalog.Profile{{About: catalog.About{ID: "cook", Name: "Cook"}, Gear: []string{"ladle"}, Skills: map[string]int{"baking": 2}}},
	}, nil)
	faults := fmt.Sprint(c.Check())
	for _, missing := range []string{"hatchet", "luck", "ladle", "baking"} {
		if !strings.Contains(faults, missing) {
			t.Errorf("%s is not reported in %s", missing, faults)
		}
	}
}

func TestOverlayLeavesTheSharedCatalogAlone(t *testing.T) {
	shared := rangerstest.NewCamp(t, 1).Catalog
	overlay := shared.With(catalog.Section{Spells: []catalog.PowerDef{{About: catalog.About{ID: "custom-fog", Name: "Fog"}}}}, nil)
	rangerstest.Same(t, "spells in the overlay, the shared catalog and a second overlay",
		[3]int{len(overlay.Spells.All()), len(shared.Spells.All()), len(overlay.With(catalog.Section{}, nil).Spells.All())}, [3]int{11, 10, 10})
}

func TestReferenceHidesWhatOnlyScenariosBring(t *testing.T) {
	c := rangerstest.NewCamp(t, 1).Catalog.With(catalog.Section{
		Items:      []catalog.ItemDef{{About: catalog.About{ID: "a", Name: "Spoiler sword"}, Kind: catalog.KindQuest}, {About: catalog.About{ID: "b", Name: "Spoiler ale"}, Kind: catalog.KindPotion, Secret: true}},
		Companions: []catalog.Profile{{About: catalog.About{ID: "c", Name: "Spoiler friend"}, Guest: true}},
		Creatures:  []catalog.Profile{{About: catalog.About{ID: "d", Name: "Spoiler foe"}, Guest: true}},
	}, nil)
	rangerstest.Same(t, "spoilers found", len(search.New(c.Articles()).Search("spoiler")), 0)
	rangerstest.Same(t, "recruitable types", len(c.Recruitable()), 17)
}

func TestEveryArticleHasAPageAndALineOfRules(t *testing.T) {
	for _, a := range rangerstest.NewCamp(t, 1).Catalog.Articles() {
		if a.Page == 0 || a.Text == "" {
			t.Errorf("%s lacks its page or its text", a.ID)
		}
	}
}

func TestEveryNameOnASheetOpensItsArticle(t *testing.T) {
	c, mira := rangerstest.WithMira(t, "bow")
	c.Hand(mira, "shield-blocking")
	c.Must(camp.Amend{Hero: "Mira", Spell: "heal"}, camp.Amend{Hero: "Mira", Ability: "dash"}, camp.Amend{Hero: "Mira", Injury: "lost-eye"})
	articles := c.Catalog.Articles()
	cards := []sheet.Figure{c.Sheets.Hero(mira), c.Sheets.Hero(c.Hire("knight", "Bors")), c.Catalog.ProfileSheet(c.Catalog.Profile("blood-bat"))}
	for _, card := range cards {
		for _, list := range card.Lists() {
			for _, entry := range list.Entries {
				if !slices.ContainsFunc(articles, func(a sheet.Article) bool { return a.ID == entry.Ref }) {
					t.Errorf("%s leads to %q, which is not in the reference", entry.Name, entry.Ref)
				}
			}
		}
	}
}

func BenchmarkReferenceSearch(b *testing.B) {
	index := search.New(rangerstest.NewCamp(b, 1).Catalog.Articles())
	for b.Loop() {
		index.Search("a")
	}
}
