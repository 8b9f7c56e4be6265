package warband_test

import (
	"testing"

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
