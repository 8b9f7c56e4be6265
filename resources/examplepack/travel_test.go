package examplepack_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/ledger"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func installed(t *testing.T, builds ...catalog.Build) *ledger.Ledger {
	l := Rangers(t)
	Must(l.Install(example()))
	for _, build := range builds {
		Do(t, l, camp.CreateRanger{Build: build})
	}
	return l
}

func plays(t *testing.T, l *ledger.Ledger, lines ...string) {
	t.Helper()
	for _, line := range lines {
		Do(t, l, command(line))
	}
}

// send exports a ranger into another campaign, or with nil into a new one.
func send(t *testing.T, from *ledger.Ledger, ranger string, into *ledger.Ledger) *ledger.Ledger {
	path := filepath.Join(t.TempDir(), "ranger.rangerbook")
	OK(t, persistence.ExportRanger(path, from, ranger))
	return Must(Folder(t).Import(Must(persistence.ReadExport(path)), into))
}

// sheetOf is a band's cards in words, without what depends on the campaign's other rangers.
func sheetOf(l *ledger.Ledger, ranger string) (text string) {
	for _, band := range l.View().Bands() {
		if band.Title != ranger {
			continue
		}
		for _, f := range append(band.Followers, *band.Leader) {
			text += fmt.Sprintln(f.Name, f.Kind, f.Stats, f.Skills, f.Slots, rules(f.Traits), rules(f.Abilities), rules(f.Spells), rules(f.Items))
		}
	}
	return text
}

func withSexton(t *testing.T) *ledger.Ledger {
	l := installed(t)
	ready, _ := l.Campaign().Game.Rangers.Builds.Get("sexton")
	Do(t, l, camp.CreateRanger{Build: ready.Build}, camp.Recruit{Type: "guard-goose"}, camp.Recruit{Type: "pack-goat", Name: "Nan"},
		give("Old Tenor", "tuning-fork"), give("Nan", "tongueless-bell"))
	return l
}

func TestAnArchetypeTravelsWithItsPackAndLeavesTheHostAlone(t *testing.T) {
	home, away := withSexton(t), Rangers(t, camp.CreateRanger{Build: mira()})
	host := sheetOf(away, "Mira")
	send(t, home, "Old Tenor", away)
	says(t, sheetOf(away, "Old Tenor"), "Bell Keeper [6 +1 +1 10/11 +7 16/14]")
	Same(t, "the visitor", sheetOf(away, "Old Tenor"), sheetOf(home, "Old Tenor"))
	Same(t, "the host", sheetOf(away, "Mira"), host)
	Do(t, away, camp.Amend{Hero: "Old Tenor", Trait: "leech-proof"})
	Do(t, home, camp.Amend{Hero: "Old Tenor", Trait: "poachers-coat"})
	says(t, sheetOf(send(t, away, "Old Tenor", home), "Old Tenor"), "Leech-Proof", "Poacher's Coat", "Marsh Cough")
}

func TestAnUpdateThatDropsThemAllKeepsWhatHeroesUse(t *testing.T) {
	l, bare := withSexton(t), example()
	before := sheetOf(l, "Old Tenor")
	Do(t, l, camp.RecruitFor{Mission: mill})
	for name := range bare {
		if name != "pack.toml" {
			delete(bare, name)
		}
	}
	says(t, Must(l.Install(bare)).Notice, "Bell Keeper", "Marsh Cough", "Guard Goose")
	Same(t, "the sheets", sheetOf(l, "Old Tenor"), before)
	Same(t, "the unused archetype", l.Campaign().Game.Rangers.Archetypes.Has("fen-warden"), false)
	Same(t, "the sheets elsewhere", sheetOf(send(t, l, "Old Tenor", nil), "Old Tenor"), before)
}

func TestAnUpdateToAnArchetypeReachesItsRangers(t *testing.T) {
	l, revised := installed(t, warden()), example()
	revised["rangers.toml"] = strings.Replace(revised["rangers.toml"], "will = 3, health = 16", "will = 3, health = 17", 1)
	Must(l.Install(revised))
	Same(t, "Health", l.View().Bands()[0].Leader.MaxHealth, 17)
}

func TestCustomKindsTravelTogetherPastNamesakes(t *testing.T) {
	home, away := Rangers(t), Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Oren"}})
	plays(t, home, `{"do":"define","spell":{"name":"Spark","exclusive":true}}`, `{"do":"define","ability":{"name":"Bellow"}}`,
		`{"do":"define","item":{"name":"Flint","modifiers":[{"to":"attacks","by":1,"when":"casting-custom-spark"}]}}`,
		`{"do":"define","trait":{"name":"Sooty","cost":-0.5,"modifiers":[{"to":"slots","by":-1}],"innate":["custom-spark"],"tags":["immune-to-poisoned"]}}`,
		`{"do":"define","archetype":{"name":"Stoker","traits":["custom-sooty"],"skills":{"swim":-2},"limits":{"spells":{"any":0,"custom-spark":2}},
		  "ruleset":{"build":{"points":3},"ranger":{"stats":{"move":5.5}}}}}`,
		`{"do":"define","companion":{"name":"Ass","cost":5,"stats":{"health":9},"abilities":["custom-bellow"],"tags":["animal"],"modifiers":[{"to":"slots","by":2},{"to":"most-damage","by":2}]}}`,
		`{"do":"create-ranger","name":"Ash","archetype":"Stoker","spells":["Spark","Spark"]}`, `{"do":"recruit","type":"Ass"}`, `{"do":"add-item","to":"Ash","item":"Flint"}`)
	_, err := home.Do(command(`{"do":"create-ranger","name":"Ben","archetype":"Stoker","points":{"skills":4}}`))
	Refused(t, err, "only 3 build points")
	_, err = home.Do(camp.Undefine{Kind: "trait", ID: "custom-sooty"})
	Refused(t, err, "still names it")
	plays(t, away, `{"do":"define","spell":{"name":"Spark","summary":"Another."}}`, `{"do":"define","trait":{"name":"Sooty","cost":1}}`,
		`{"do":"define","archetype":{"name":"Stoker"}}`)

	send(t, home, "Ash", away)
	says(t, sheetOf(away, "Ash"), "Stoker [5.5 +2 +1 10 +4 18]", "Bellow", "May take Spark twice.", "-1 item slot", "trade any unspent spell for Spark")
	rules := away.Campaign().Rangers()
	ash := rules.Roster.Member(Must(rules.Company.Find("Ash")))
	Same(t, "his breaches", len(ash.Limits().Breaches()), 0)
	Same(t, "what his flint improves", ash.Kit().Carried()[0].Modifiers[0].When, "casting-"+ash.Spells[0])
	before, size := sheetOf(home, "Ash"), home.Campaign().Rangers().Company.Custom.Size()
	send(t, away, "Ash", home)
	Same(t, "at home again", sheetOf(home, "Ash"), before)
	Same(t, "custom entries at home", home.Campaign().Rangers().Company.Custom.Size(), size)
}

func TestALentCompanionTravelsWithHisOwnRanger(t *testing.T) {
	home := installed(t, mira(), warden())
	Do(t, home, camp.Recruit{Ranger: "Mira", Type: "archer", Name: "Tam"}, camp.Lend{Hero: "Tam", To: "Sedge"})
	borrower := send(t, home, "Sedge", nil).View().Bands()[0]
	Same(t, "the borrower's companions", len(borrower.Followers)+len(borrower.Reserves), 0)
	away := send(t, home, "Mira", nil)
	Do(t, away, camp.SetCounts{Hero: "Tam", Progress: new(3)})
	bands := send(t, away, "Mira", home).View().Bands()
	Same(t, "the lender's companions", len(bands[0].Followers)+len(bands[0].Reserves), 0)
	Same(t, "his progression, still on loan", bands[1].Followers[0].Track.Points, 3)
}
