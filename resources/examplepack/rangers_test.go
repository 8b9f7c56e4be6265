package examplepack_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	. "rangerbook/persistence/shelftest"
)

func TestAnArchetypeChangesItsOwnRangerAlone(t *testing.T) {
	p := start(t, warden(), mira())
	Same(t, "the warden", fmt.Sprint(p.card("Sedge").Kind, p.card("Sedge").Stats), "Fen Warden[6 +2 +2 10 +3 16]")
	Same(t, "the ordinary ranger", fmt.Sprint(p.card("Mira").Kind, p.card("Mira").Stats), "Ranger[6 +2 +1 10 +4 18]")
	p.shows("Sedge", "ancient-lore", -2)
	says(t, rules(p.card("Sedge").Traits), "Immune: poisoned.", "No Frenzied Attack. May take Dash twice.", "No spells.",
		"No Heavy Armour or Two-Handed Weapon.", "Read Runes stops at +1.")
}

func TestTheBuilderHoldsEachRangerToHisOwnRules(t *testing.T) {
	p := start(t)
	for fields, refusal := range map[string]string{
		`"archetype":"eel"`: `no archetype called "eel"`,
		`"archetype":"Fen Warden","abilities":["dash","dash","dash"]`:                                      "Fen Warden allows Dash only twice.",
		`"archetype":"fen-warden","abilities":["evade","evade"]`:                                           "Evade can be taken only once.",
		`"archetype":"fen-warden","abilities":["dash","dash","evade","parry","shove"]`:                     "At most 4 build points can go into abilities",
		`"archetype":"fen-warden","spells":["heal"]`:                                                       "Fen Warden rules out Heal.",
		`"archetype":"fen-warden","items":["heavy-armour"]`:                                                "Fen Warden rules out Heavy Armour.",
		`"archetype":"fen-warden","points":{"skills":2},"skills":{"read-runes":2}`:                         "Fen Warden holds Read Runes at +1.",
		`"archetype":"fen-warden","traits":["leech-proof"]`:                                                "already has Leech-Proof",
		`"archetype":"fen-warden","points":{"skills":5,"recruitment":3},"stats":["move","will"]`:           "only 9 build points",
		`"archetype":"bell-keeper","abilities":["dash"]`:                                                   "Bell Keeper rules out Dash.",
		`"archetype":"bell-keeper","stats":["fight"]`:                                                      "cannot raise Fight",
		`"archetype":"bell-keeper","traits":["marsh-cough","fear-of-water"]`:                               "pay back 1 build point at most",
		`"spells":["passing-bell"]`:                                                                        "kept for certain kinds of hero",
		`"traits":["undead"]`:                                                                              "cannot be had for build points",
		`"traits":["marsh-cough","marsh-cough"]`:                                                           "already has Marsh Cough",
		`"traits":["fear-of-water"],"points":{"skills":1},"skills":{"swim":1}`:                             "Fear of Water holds Swim at +0.",
		`"traits":["leech-proof"],"points":{"skills":5,"recruitment":3},"stats":["move","will"]`:           "only 10 build points",
		`"traits":["fear-of-water"],"points":{"skills":5,"recruitment":3},"stats":["move","will","fight"]`: "only 10½ build points",
	} {
		p.Refused(command(`{"do":"create-ranger","name":"Ann",`+fields+`}`), refusal)
	}
}

func TestHalfPointsAndLimitationsAddUp(t *testing.T) {
	build := mira("leech-proof", "poachers-coat", "marsh-cough")
	build.Points, build.Stats = catalog.Points{Skills: 5, Recruitment: 3}, ids{"move", "will"}
	p := start(t, build)
	Same(t, "points left", p.Rangers().Catalog.PointsLeft(build), 0)
	Same(t, "Health and slots", [2]int{p.card("Mira").MaxHealth, p.card("Mira").Slots}, [2]int{16, 7})
	says(t, fmt.Sprint(p.Rangers().Camp.Builder.Warnings(mira("leech-proof"))), "9½ build points unspent")
	reopened := Must(p.Rangers().Camp.Builder.Reopen(p.hero("Mira").Hero))
	Same(t, "the traits on reopening", fmt.Sprint(reopened.Traits), fmt.Sprint(build.Traits))
	p.Do(camp.RebuildRanger{Build: catalog.Build{Archetype: "bell-keeper"}})
	Same(t, "after a rebuild", fmt.Sprint(p.card("Mira").Stats, p.card("Mira").Slots), "[6 +1 +1 10 +6 15] 6")
}

func TestWhateverTheBuilderOffersIsLegalAsAnyArchetype(t *testing.T) {
	p := start(t)
	builder := p.Rangers().Camp.Builder
	parts := append([]catalog.BuildPart{catalog.PartStat, catalog.PartSkillPoint}, catalog.LimitedParts...)
	archetypes := rapid.SampledFrom(ids{"", "fen-warden", "bell-keeper"})
	rapid.Check(t, func(t *rapid.T) {
		build := catalog.Build{Name: "Ann", Archetype: archetypes.Draw(t, "archetype")}
		for _, part := range rapid.SliceOfN(rapid.SampledFrom(parts), 4, 12).Draw(t, "parts") {
			choices := append(builder.Choices(build, part), catalog.Choice{})
			if next := build.With(part, rapid.SampledFrom(choices).Draw(t, "choice").ID); builder.Check(next) == nil {
				build = next
			}
		}
		build = builder.Become(build, archetypes.Draw(t, "second thought"))
		made, _, err := p.Apply(camp.CreateRanger{Build: build})
		if err != nil {
			t.Fatal(err)
		}
		if remarks := made.Rangers().Veterans.Remarks(made.Rangers().Company.Heroes[0]); len(remarks) > 0 {
			t.Fatalf("%+v could not have been built: %v", build, remarks)
		}
	})
}

func TestLevelsKeepToAnArchetypesCapsAndLimits(t *testing.T) {
	p := start(t)
	p.Do(transfer.EnterVeteran{Archetype: "Bell Keeper", PaperFigure: transfer.PaperFigure{
		Name: "Tenor", Stats: map[string]float64{"fight": 3, "will": 8}, Traits: ids{"fear-of-water"}, Abilities: ids{"halt-undead", "focus"},
	}}, onPaper(400))
	p.Answer("buy")
	Same(t, "Swim", p.option("swim").Blocked, "Fear of Water holds Swim at +0.")
	p.Do(table.Answer{Frame: p.Runner().Prompt().Frame, Amounts: counts{"stealth": 2, "climb": 2, "track": 1}})
	p.Answer("buy")
	Same(t, "Fight", p.option("fight").Blocked, "Fight is already at its ceiling of +3.")
	p.Answer("will", "buy", "buy")
	Same(t, "Dash", p.option("dash").Blocked, "Bell Keeper rules out Dash.")
	Same(t, "Focus", p.option("focus").Blocked, "Bell Keeper allows Focus only once.")
	Same(t, "his own spell", p.option("passing-bell").Blocked, "")
	p.Answer("halt-undead")
	p.shows("Tenor", "will", 9)
	p.shows("Tenor", "stealth", -1)
	Same(t, "uses of Halt Undead", p.card("Tenor").Abilities[0].Uses, 2)
}

func TestALevelLapsesWhereLimitsLeaveNothingToTake(t *testing.T) {
	p := startWith(t, "[[archetype]]\nid = 'dunce'\nname = 'Dunce'\nruleset.levels.bonuses = ['skills', 'skills', 'power']\n"+
		"limits = { skills = { any = 0, swim = 1 }, abilities = { any = 0 }, spells = { any = 0 } }", catalog.Build{Name: "Dob", Archetype: "dunce"})
	p.Do(onPaper(300))
	p.Answer("buy")
	p.Do(table.Answer{Frame: p.Runner().Prompt().Frame, Amounts: counts{"swim": 1}})
	p.Answer("buy", "buy")
	Same(t, "the level", p.hero("Dob").Level, 3)
	Same(t, "told", p.Told("level 2: nothing is left to take") && p.Told("level 3: nothing is left to take"), true)
}

func TestAVeteranWhoBreaksHisLimitsIsRemarkedOn(t *testing.T) {
	p := start(t)
	p.Do(transfer.EnterVeteran{Archetype: "fen-warden", PaperFigure: transfer.PaperFigure{Name: "Sedge", Spells: ids{"heal"}, Abilities: ids{"dash", "dash"}}})
	Same(t, "remarks", fmt.Sprint(p.Rangers().Veterans.Remarks(p.hero("Sedge").Hero)), "[Fen Warden rules out Heal.]")
}

func TestBarredGearIsCarriedButNotUsed(t *testing.T) {
	p := start(t, warden())
	p.Refused(camp.Resupply{Hero: "Sedge", Item: "heavy-armour"}, "Fen Warden rules out Heavy Armour.")
	p.Do(give("Sedge", "heavy-armour"), give("Sedge", "two-handed-weapon"))
	p.shows("Sedge", "armour", 10)
	Same(t, "his weapon", p.hero("Sedge").MeleeWeapons()[0].Name, "Unarmed")
	says(t, rules(p.card("Sedge").Items), "Carried only")
}

func TestExclusiveAndCountedGear(t *testing.T) {
	p := startWith(t, "[[item]]\nid = 'leister'\nname = 'Leister'\nkind = 'basic'\nexclusive = true\nmelee = { damage = 1 }\n"+
		"[[trait]]\nid = 'spearman'\nname = 'Spearman'\ncost = 1\nlimits.items = { leister = 1 }\n"+
		"[[item]]\nid = 'creel'\nname = 'Creel'\nkind = 'magic'\nmodifiers = [{ to = 'slots', by = 2 }]", mira())
	p.Refused(camp.Resupply{Hero: "Mira", Item: "leister"}, "kept for certain kinds of hero")
	p.Do(camp.Amend{Hero: "Mira", Trait: "Spearman"}, camp.Resupply{Hero: "Mira", Item: "leister"})
	p.Refused(camp.Resupply{Hero: "Mira", Item: "leister"}, "Spearman allows Leister only once.")
	for range 4 {
		p.Do(give("Mira", "rope"))
	}
	p.Do(give("Mira", "creel"), give("Mira", "rope"))
	p.Refused(give("Mira", "rope"), "8 of 8 item slots")
	p.Refused(camp.DropItem{From: "Mira", Item: "creel"}, "Empty it first")
}

func TestAnImmuneRangerIsNotPoisoned(t *testing.T) {
	p := start(t, warden(), mira())
	p.face("giant-spider")
	for hero, poisoned := range map[string]bool{"Sedge": false, "Mira": true} {
		Same(t, "a wound", p.deals("giant-spider-1", hero, 15, 1) > 0, true)
		Same(t, hero+" poisoned", p.Figure(hero).Has("poisoned"), poisoned)
	}
}

func TestAnInnateSpellIsTradedForUntilTheGameEnds(t *testing.T) {
	p := start(t, keeper("heal"))
	p.face("zombie")
	p.Refused(play.Use{Hero: "Tenor", What: "hold-creature"}, "nothing called")
	p.Refused(play.Trade{Hero: "Tenor", For: "smoke"}, "nothing innate")
	offered := slices.ContainsFunc(p.Rangers().Tabletop().Heroes[0].Menu().Actions, func(a sheet.Action) bool { return a.Label == "Trade for Hold Creature" })
	Same(t, "on his menu", offered, true)
	p.Do(play.Trade{Hero: "Tenor", For: "Hold Creature"})
	p.Answer("heal")
	Same(t, "his spells", sheet.Names(p.card("Tenor").Spells), "Strong Heart, Hold Creature")
	p.Refused(play.Use{Hero: "Tenor", What: "heal"}, "nothing called")
	p.Do(play.Use{Hero: "Tenor", What: "strong-heart"})
	p.Settle()
	p.Refused(play.Trade{Hero: "Tenor", For: "hold-creature"}, "no other unspent spell")
	p.Do(command(`{"do":"end-game"}`))
	p.Settle()
	Same(t, "his spells afterwards", sheet.Names(p.card("Tenor").Spells), "Strong Heart, Heal")
}

func TestReferenceSaysWhatIsDifferent(t *testing.T) {
	articles := map[string]string{}
	for _, a := range start(t).Rangers().Catalog.Articles() {
		articles[a.ID] = fmt.Sprint(a.Text, a.Stats, a.Rows)
	}
	says(t, articles["archetype/bell-keeper"], "[6 +1 +1 10 +6 15]", "Stealth -3", "Build points 11", "Strong Heart", "Innate Hold Creature", "No other abilities.", "Will +10")
	says(t, articles["trait/fear-of-water"], "-3 Swim.", "Pays back ½ build point")
	says(t, articles["companion/guard-goose"], "Distraction", "Deals 3 damage at most")
	says(t, articles["item/tongueless-bell"], "Needs Ancient Lore 14+ or Read Runes 12+")
}

func TestAnArchetypeLiesOnTopOfTheEdition(t *testing.T) {
	p := start(t, warden())
	p.Do(command(`{"do":"edition","to":"later"}`))
	p.Refused(camp.CreateRanger{Build: catalog.Build{Name: "Ann", Archetype: "fen-warden", Spells: ids{"fireball"}}}, "Fen Warden rules out Fireball.")
	rules := p.hero("Sedge").Rules()
	Same(t, "build points, and the slots of a two-hander", [2]int{rules.Build.Points, rules.Slots.TwoHanded}, [2]int{9, 2})
	p.Do(camp.RecruitFor{Mission: mill})
	Same(t, "recruitment", p.budget("Sedge").Total, 120)
}
