package warband_test

import (
	"testing"

	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

func TestLookAlikeAndInvisibleNamesAreRefused(t *testing.T) {
	g := start(t, "lost-colossus")
	g.Do(command.FoundBand{Name: "Zoë’s Own"}, command.FoundBand{Name: "Gulls"})
	for _, name := range []string{"Zoe\u0308’s Own", " ZOË’S\x00own"} {
		g.Refused(command.FoundBand{Name: name}, "already")
		g.Refused(command.EditBand{Band: "gulls", Name: name}, "already")
	}
	for _, name := range []string{"\u200b", "\u2060 \ufeff", "\x01"} {
		g.Refused(command.FoundBand{Name: name}, "name is needed")
		g.Refused(command.EnterModel{Band: "gulls", Name: name, Role: "crewman"}, "name is needed")
	}
}

func TestNamesThatAreStoredStillWork(t *testing.T) {
	g := start(t, "lost-colossus")
	g.State.Warband.Bands = []roster.BandState{{ID: "a", Name: "Zoë"}, {ID: "b", Name: "Zoe\u0308"}, {ID: "c", Name: "\u200b"}}
	for id, name := range map[string]string{"a": "Zoë", "b": "Zoe\u0308", "c": "\u200b"} {
		g.Do(command.EditBand{Band: name, Name: name, Notes: &id})
		equal(t, "notes", g.band(id).Notes, id)
	}
}

func TestAProfileCannotLookLikeAStoredOne(t *testing.T) {
	g := splintered(t, "open-war")
	g.State.Warband.Profiles = []catalog.Profile{{ID: "zoe", Name: "Zoe\u0308", Cost: 10, Stats: []int{3, 3}}}
	g.Refused(command.AddProfile{Name: "Zoë", Cost: 10, Stats: map[string]int{"quality": 3, "combat": 3}}, "already")
	g.Do(command.FoundBand{Name: "Ours", Side: "west"}, command.Enlist{Band: "ours", Profile: "Zoe\u0308"})
}
