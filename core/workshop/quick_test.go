package workshop_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/play"
	"rangerbook/core/script"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/resources"
)

func campaignWith(folder *persistence.Folder, name string, lines ...string) *ledger.Ledger {
	l := shelftest.Must(folder.Shelf.Create(name, "rangers"))
	for _, line := range lines {
		shelftest.Must(l.Do(shelftest.Must(campaign.DecodeCommand([]byte(line)))))
	}
	return l
}

func contentOf(l *ledger.Ledger) companyview.Content { return l.View().Company().Content }

var lurker = []string{
	`{"do":"define","item":{"name":"Fen Spear","kind":"basic"}}`,
	`{"do":"define","creature":{"name":"Bog Lurker","xp":7,"stats":{"health":9},"gear":["custom-fen-spear"]}}`,
}

func TestAQuickScenarioIsASoundPackAndComesBackAsItWas(t *testing.T) {
	folder := shelftest.Folder(t)
	content := contentOf(campaignWith(folder, "Fen", lurker...))
	objective := rapid.Custom(func(t *rapid.T) play.Objective {
		return play.Objective{Label: rapid.SampledFrom([]string{`Within 6" of the door`, "Ægir"}).Draw(t, "label"), XP: rapid.IntRange(0, 9).Draw(t, "xp"), Max: rapid.IntRange(1, 3).Draw(t, "max")}
	})
	rapid.Check(t, func(t *rapid.T) {
		begin := play.Begin{
			Turns: rapid.IntRange(0, 12).Draw(t, "turns"), Objectives: rapid.SliceOfN(objective, 0, 3).Draw(t, "objectives"),
			Enemies: rapid.MapOf(rapid.SampledFrom([]string{"zombie", "wolf", "custom-bog-lurker"}), rapid.IntRange(1, 3)).Draw(t, "enemies"),
		}
		begin.Title = "The Old Mill"
		begin.LimitHealing(rapid.SampledFrom([]*script.Recovery{nil, {}, {Gain: 3, OrHalf: true, FirstAid: true}}).Draw(t, "healing"))
		shelftest.Must(folder.Workshop.KeepQuick(begin, content))
		listed := folder.Workshop.Quick(content)
		if got, want := shelftest.Must(json.Marshal(listed[0].Quick)), shelftest.Must(json.Marshal(begin)); len(listed) != 1 || string(got) != string(want) {
			t.Fatalf("%d saved: %s\nwant %s\n%v", len(listed), got, want, listed[0].Files())
		}
		if _, err := shelftest.Must(resources.Content()).Check(listed[0].Files()); err != nil {
			t.Fatal(err)
		}
	})
}

func TestTheQuickFormNeverOverwritesWhatItCannotSay(t *testing.T) {
	folder := shelftest.Folder(t)
	content := contentOf(campaignWith(folder, "Fen"))
	begin := play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}, Turns: 6}
	id := shelftest.Must(folder.Workshop.KeepQuick(begin, content))
	d := shelftest.Must(folder.Workshop.Open(id))
	begin.Turns = 7
	shelftest.Same(t, "the draft", shelftest.Must(folder.Workshop.KeepQuick(begin, content)), id)
	shelftest.Must(d.Undo())
	shelftest.Same(t, "the turns after an undo", folder.Workshop.Quick(content)[0].Quick.Turns, 6)

	files := d.Files()
	files["scenario-1.toml"] += "\n[[card]]\nid = 'red-2'\ntext = 'Rain.'\n"
	grown := shelftest.Must(folder.Workshop.Copy(files))
	begin.Title = grown.Title()
	if kept := shelftest.Must(folder.Workshop.KeepQuick(begin, content)); kept == grown.ID() || len(folder.Workshop.Quick(content)) != 3 {
		t.Error("a mission with a deck was taken for a quick one")
	}
}

func TestWhatIsMadeInAMissionIsThereInEveryCampaignAndMission(t *testing.T) {
	folder := shelftest.Folder(t)
	l := campaignWith(folder, "Fen", `{"do":"create-ranger","name":"Ada"}`)
	offered := func(content companyview.Content) int { return len(content.Own(companyview.KindCreature)) }
	shelftest.Same(t, "at first", offered(contentOf(l)), 0)
	d := shelftest.Must(folder.Workshop.New("The Mire"))
	shelftest.OK(t, d.Edit("Invent", func() { shelftest.Must(d.Invent(companyview.Sought{Kind: companyview.KindCreature}, "Mire Hag")) }))
	d.LookForSpares()
	shelftest.Same(t, "in its own mission", offered(d.Content()), 1)
	shelftest.Same(t, "in another", offered(shelftest.Must(folder.Workshop.New("The Moor")).Content()), 1)

	shelftest.Must(l.Do(play.Begin{GameChoice: play.GameChoice{Title: "Fen"}, Enemies: map[string]int{"Mire Hag": 1}}))
	shelftest.OK(t, folder.Workshop.SetDeleted(d.ID(), true))
	shelftest.Same(t, "once used", offered(contentOf(l)), 1)
	shelftest.Must(l.Undo())
	shelftest.Same(t, "once unused and deleted", offered(contentOf(l)), 0)
}
