package edition_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/bot"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
)

func TestEachEditionListsItsOwn(t *testing.T) {
	for in, want := range map[string][3]int{"first": {17, 10, 17}, "later": {22, 31, 17}} {
		p := empty(t, in)
		c := p.Rangers().Catalog
		is(t, in, [3]int{len(c.Abilities.All()), len(c.Spells.All()), len(c.Recruitable())}, want)
		is(t, in+": in order", slices.IsSortedFunc(c.Spells.All(), func(a, b *catalog.PowerDef) int { return strings.Compare(a.Name, b.Name) }), true)
		is(t, in+": a wand in Reference", p.article("item/wand").ID != "", in == "later")
		is(t, in+": a large terror wing", c.Profile("terror-wing").Is("large"), in == "later")
	}
}

func TestFirstEditionPagesAreMarkedOnlyInTheLater(t *testing.T) {
	for in, want := range map[string]string{"first": "", "later": "1st ed."} {
		p := empty(t, in).with("heal")
		for _, article := range p.View().Articles() {
			if article.Page > 0 {
				is(t, article.ID, article.Book, want)
			}
		}
		brief, _ := p.View().NextBrief()
		is(t, "a scenario", brief.Book, want)
		is(t, "a sheet", p.View().Bands()[0].Leader.Spells[0].Book, want)
	}
}

func TestACompanionEarnsTwoOrOneOrNoneWithASmashedJaw(t *testing.T) {
	for dice, want := range map[string]int{"": 2, "10": 1, "3 1": 1, "3 17": 0} {
		p, game := later(t), play.Record{GameChoice: play.GameChoice{Title: "On paper"}}
		if dice != "" {
			game.Downed = []string{"Wil"}
		}
		p.Do(game)
		p.Answer(strings.Fields(dice)...)
		p.Settle()
		is(t, "survival dice "+dice, p.hero("Wil").Progress, want)
	}
	track := later(t).View().Bands()[0].Followers[0].Track
	var marks []int
	for _, mark := range track.Marks {
		marks = append(marks, mark.At)
	}
	is(t, "marks", fmt.Sprint(marks, track.Max), "[10 20 30 40 50 60 70 80 100] 100")
}

func TestChangingEditionShowsThenKeepsEverything(t *testing.T) {
	p := later(t, "fireball", "wand", "dagger")
	p.Do(camp.SetCounts{Hero: "Wil", Progress: new(19)}, camp.SetHouseRules{"other_points": 1, "full_recovery_heals": 1})
	preview := p.View().Rangers().Editions().Previews()[0]
	for _, want := range []string{"Keeps Fireball, Wand", "19 of 100 points become 9 of 50", "fill 5 of 6 slots", "Other progression points", "21 spells no longer offered"} {
		is(t, want, strings.Contains(fmt.Sprint(preview.Heroes, preview.Rules, preview.Content), want), true)
	}
	p.Do(preview.Change.Command)
	is(t, "points", p.hero("Wil").Progress, 9)
	is(t, "house rules", fmt.Sprint(p.Rangers().Company.Rules), "map[full_recovery_heals:1]")
	p.Refused(edition.Change{To: "first"}, "already")
	p.Refused(edition.Change{To: "third"}, "first, later")
	p.face().use("fireball", gnoll, "10 2").health(gnoll, 7)
	p.Refused(edition.Change{To: "later"}, "Finish Skirmish first")
}

func TestHouseRulesLeaveTheEditionAlone(t *testing.T) {
	p := later(t)
	p.Do(camp.SetHouseRules{})
	is(t, "edition", p.View().Outlook().Edition, "later")
	p.Refused(camp.SetHouseRules{"slow_progression": 1}, "in this edition")
}

func TestNoChangeOfEditionGainsOrLosesAReward(t *testing.T) {
	start := empty(t, "first").with()
	reached := func(p party) int {
		return len(slices.DeleteFunc(p.Rangers().Catalog.Rules.Progression.Track(), func(r ruleset.Reward) bool { return r.At > p.hero("Wil").Progress }))
	}
	rapid.Check(t, func(rt *rapid.T) {
		p := party{new(*start.Player), t}
		p.Do(camp.SetHouseRules{"slow_progression": ruleset.Switch(rapid.Bool().Draw(rt, "slow"))})
		for _, to := range []string{"later", "first", "later"} {
			if points := rapid.IntRange(0, p.Rangers().Catalog.Rules.Progression.End()).Draw(rt, "points"); points != p.hero("Wil").Progress {
				p.Do(camp.SetCounts{Hero: "Wil", Progress: &points})
			}
			before := reached(p)
			if p.Do(edition.Change{To: to}); reached(p) != before {
				rt.Fatalf("%d rewards became %d in the %s edition", before, reached(p), to)
			}
		}
	})
}

func TestAFirstEditionPlayerWhoTypesALaterSpellIsNotTurnedAway(t *testing.T) {
	p := empty(t, "first")
	p.Do(transfer.EnterVeteran{PaperFigure: transfer.PaperFigure{
		Name: "Mira", Abilities: []string{"Quick Cast"}, Spells: []string{"FIREBALL"},
		Items: []company.PaperItem{{Item: "Wand"}, {Item: "spellbook", Spells: []string{"Summon Crow"}}},
	}})
	is(t, "in Reference once held", p.article("spell/fireball").Title, "Fireball")
	is(t, "and no other", p.article("spell/glow").Title, "")
	p.face().use("fireball", gnoll, "10 2").health(gnoll, 7)
}

func TestAPlayersOwnFireballStaysHis(t *testing.T) {
	p := empty(t, "first")
	p.Do(camp.Define{Spell: &catalog.PowerDef{About: catalog.About{Name: "Fireball"}}}, camp.CreateRanger{Build: catalog.Build{Name: "Mira", Spells: []string{"Fireball"}}})
	is(t, "by its name", p.hero("Mira").Spells[0], "custom-fireball")
	p.Do(edition.Change{To: "later"}, camp.Define{Spell: &catalog.PowerDef{About: catalog.About{ID: "custom-fireball", Name: "Fireball", Summary: "Mine."}}})
	is(t, "edited", p.View().Bands()[0].Leader.Spells[0].Text, "Mine.")
}

func packOf(text string) pack.Files {
	return pack.Files{"pack.toml": "format = 1\nid = \"mine\"\ngame = \"rangers\"\ntitle = \"Mine\"", "rules.toml": text}
}

func TestAPackKeepsTheIDsThatTheLaterEditionAlsoHas(t *testing.T) {
	files := packOf(`spell = [{ id = "fireball", name = "Fireball", summary = "Mine." }]
item = [{ id = "ladder", name = "Ladder", kind = "basic" }, { id = "holy-icon", name = "Icon", kind = "magic" }]`)
	for _, in := range []string{"first", "later"} {
		p := empty(t, in, files)
		is(t, "the check", p.Game.Check(), nil)
		is(t, "the spell", p.article("spell/fireball").Text, "Mine.")
		is(t, "their powers", p.Rangers().Catalog.PowerOf("fireball").Run+p.Rangers().Catalog.PowerOf("ladder").Run, "")
	}
}

func TestAPackReplacesWhatItSaysInOneEdition(t *testing.T) {
	files := packOf(`only_in = "later"
replaces = ["power/fireball"]
power = [{ of = ["fireball"], run = "hotter" }]
script = [{ id = "hotter", do = [{ with = "some", among = { who = "enemies" }, do = [{ attack = 6, shooting = true }] }] }]`)
	for in, want := range map[string]int{"first": 8, "later": 5} {
		p := empty(t, in, files).with("fireball")
		is(t, "the check", p.Game.Check(), nil)
		p.face().use("fireball", gnoll, "10 2").health(gnoll, want)
	}
}

func TestTheCheckFindsAnOverlayThatWouldDoNothing(t *testing.T) {
	for text, want := range map[string]string{
		`only_in = "third"`:         `no edition "third"`,
		`replaces = ["spell/heal"]`: `this file defines no "spell/heal"`,
		"replaces = [\"spell/zap\"]\nspell = [{ id = \"zap\", name = \"Zap\" }]":                                      `nothing before this file defines "spell/zap"`,
		"only_in = \"later\"\ntrigger = [{ on = \"setup\", do = [{ say = \"Hello.\" }] }]":                            "need another file",
		`challenge = [{ id = "nowhere", name = "Harder", creatures = ["ogre"] }]`:                                     `no scenario "nowhere"`,
		"only_in = \"later\"\nchallenge = [{ id = \"the-ruined-chapel\", name = \"Harder\", creatures = [\"imp\"] }]": `no creature "imp"`,
	} {
		if err := empty(t, "first", packOf(text)).Game.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestChallengeLevelsOfferTheirCreatures(t *testing.T) {
	first, p := empty(t, "first").View().Rangers(), later(t)
	names := func(creatures []sheet.Creature) (all []string) {
		for _, c := range creatures {
			all = append(all, c.ID)
		}
		return all
	}
	for id, want := range map[string]string{
		"the-deserted-village": "giant-rat", "the-infected-trees": "giant-spider", "the-bridge-guards": "ogre",
		"tor-varden-the-lower-level": "gnoll-sergeant", "tor-varden-the-upper-level": "shadow-knight gnoll-fighter",
		"the-broken-stairs": "giant-fly", "swampland": "swamp-zombie giant-fly", "the-last-stand": "gnoll-archer", "the-ruined-chapel": "",
	} {
		scenario, _ := p.View().Rangers().Missions().Scenario(id)
		is(t, id, strings.Join(names(scenario.Challenge), " "), want)
		scenario, _ = first.Missions().Scenario(id)
		is(t, id+" in the first edition", len(scenario.Challenge), 0)
	}
	is(t, "on paper", slices.Contains(names(p.View().Rangers().PaperForm("the-bridge-guards").Expected), "ogre"), true)
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-bridge-guards", Anyway: true}, Enemies: map[string]int{"ogre": 2}})
	p.Settle()
	is(t, "on the table", p.Figure("Ogre 2").Place, sheet.OnTable)
}

// The bot's rangers are given every addition of the later edition, which the first must also play.
func TestTheBotFinishesAllSeventeenScenariosInBothEditions(t *testing.T) {
	for _, in := range []string{"first", "later"} {
		t.Run(in, func(t *testing.T) {
			t.Parallel()
			library, finished := empty(t, in).Game.Library, map[string]bool{}
			is(t, "scenarios", len(library.Scenarios), 17)
			for _, mission := range library.Missions {
				left := func() bool {
					for id, def := range library.Scenarios {
						if def.Mission == mission.ID && !finished[id] {
							return true
						}
					}
					return false
				}
				for seed := uint32(0); left() && seed < 40; seed++ {
					playMission(archmage(t, in), seed, mission.ID, finished)
				}
			}
			is(t, "finished", len(finished), 17)
		})
	}
}

func archmage(t *testing.T, in string) party {
	mira := transfer.EnterVeteran{PaperFigure: transfer.PaperFigure{Name: "Mira"}}
	for _, added := range empty(t, "first").Rangers().Catalog.UnlistedArticles() {
		switch kind, id, _ := strings.Cut(added.ID, "/"); kind {
		case "ability":
			mira.Abilities = append(mira.Abilities, id)
		case "spell":
			mira.Spells = append(mira.Spells, id)
		default:
			mira.Items = append(mira.Items, company.PaperItem{Item: id})
		}
	}
	p := empty(t, in)
	p.Do(mira)
	return p
}

func playMission(p party, seed uint32, mission string, finished map[string]bool) {
	b := bot.New(seed, int(seed%2)+1)
	b.Mission = mission
	_, err := b.PlayUntil(p.Campaign, func(move bot.Move) bool {
		for _, report := range move.Step.Reports {
			finished[report.Scenario] = true
		}
		return len(move.Step.Reports) > 0 && move.Next.Runner().Mission == nil
	})
	if err != nil {
		p.t.Fatalf("seed %d, %s: %v", seed, mission, err)
	}
}
