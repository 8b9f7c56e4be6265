// Package examplepack_test plays the manual's example pack, which has one of each of the supplements' kinds of rule.
package examplepack_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	. "rangerbook/persistence/shelftest"
)

const mill = "the-millers-bell"

type (
	ids    = []string
	counts = map[string]int
)

func example() pack.Files { return Must(pack.Read(os.DirFS("../../docs/example-pack"))) }

// exampleWith has one more file.
func exampleWith(text string) pack.Files {
	files := example()
	files["more.toml"] = text
	return files
}

type party struct {
	*campaigntest.Player
	t *testing.T
}

func start(t *testing.T, builds ...catalog.Build) party {
	t.Helper()
	return startWith(t, "", builds...)
}

func startWith(t *testing.T, more string, builds ...catalog.Build) party {
	t.Helper()
	p := party{campaigntest.Start(t, pack.Rangers, 7, exampleWith(more)), t}
	for _, build := range builds {
		p.Do(camp.CreateRanger{Build: build})
	}
	return p
}

// mira is an ordinary ranger: Fight +2, Armour 10, Will +4, Health 18.
func mira(traits ...string) catalog.Build {
	return catalog.Build{Name: "Mira", Traits: traits, Items: ids{"hand-weapon"}}
}

func warden() catalog.Build { return catalog.Build{Name: "Sedge", Archetype: "fen-warden"} }

func keeper(spells ...string) catalog.Build {
	return catalog.Build{Name: "Tenor", Archetype: "bell-keeper", Spells: spells}
}

func command(line string) campaign.Command { return Must(campaign.DecodeCommand([]byte(line))) }

func give(to, item string) camp.AddItem {
	return camp.AddItem{To: to, PaperItem: company.PaperItem{Item: item}}
}

func onPaper(xp int) play.Record {
	return play.Record{GameChoice: play.GameChoice{Title: "On paper"}, XP: xp, EndsMission: true}
}

func scenario(id string) play.GameChoice { return play.GameChoice{Scenario: id, Anyway: true} }

func (p party) hero(name string) company.Member {
	return p.Rangers().Roster.Member(Must(p.Rangers().Company.Find(name)))
}

func (p party) card(name string) sheet.Figure { return p.Rangers().Sheets.Hero(p.hero(name).Hero) }

func (p party) budget(name string) company.Budget {
	return p.Rangers().Roster.Band(p.hero(name).Hero).Budget()
}

func (p party) shows(name, id string, want float64) {
	p.t.Helper()
	Same(p.t, name+"'s "+id, p.hero(name).Value(id).Effective(), want)
}

func (p party) face(creatures ...string) {
	p.t.Helper()
	enemies := counts{}
	for _, id := range creatures {
		enemies[id]++
	}
	p.Do(play.Begin{GameChoice: play.GameChoice{Title: "Skirmish"}, Enemies: enemies})
	p.Settle()
}

// deals is the damage that a fight with these dice does to its target.
func (p party) deals(attacker, target string, dice ...int) int {
	p.t.Helper()
	before := p.Figure(target).Health
	p.Do(play.Attack{Attacker: attacker, Target: target, Dice: dice})
	p.Settle()
	return before - p.Figure(target).Health
}

func (p party) option(id string) sheet.Option {
	options := p.Runner().Prompt().Options
	if i := slices.IndexFunc(options, func(o sheet.Option) bool { return o.ID == id }); i >= 0 {
		return options[i]
	}
	return sheet.Option{Blocked: "not listed"}
}

func says(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

func rules(entries []sheet.Entry) (text string) {
	for _, e := range entries {
		text += e.Name + ": " + e.Text + "\n"
	}
	return text
}
