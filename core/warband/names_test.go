package warband_test

import (
	"testing"

	"rangerbook/core/warband"
)

func TestLookAlikeAndInvisibleNamesAreRefused(t *testing.T) {
	g := start(t, "lost-colossus")
	g.Do(warband.FoundBand{Name: "Zoë’s Own"}, warband.FoundBand{Name: "Gulls"})
	for _, name := range []string{"Zoe\u0308’s Own", " ZOË’S\x00own"} {
		g.Refused(warband.FoundBand{Name: name}, "already")
		g.Refused(warband.EditBand{Band: "gulls", Name: name}, "already")
	}
	for _, name := range []string{"\u200b", "\u2060 \ufeff", "\x01"} {
		g.Refused(warband.FoundBand{Name: name}, "name is needed")
		g.Refused(warband.EnterModel{Band: "gulls", Name: name, Role: "crewman"}, "name is needed")
	}
}

func TestNamesThatAreStoredStillWork(t *testing.T) {
	g := start(t, "lost-colossus")
	g.Warband().State.Bands = []warband.Band{{ID: "a", Name: "Zoë"}, {ID: "b", Name: "Zoe\u0308"}, {ID: "c", Name: "\u200b"}}
	for id, name := range map[string]string{"a": "Zoë", "b": "Zoe\u0308", "c": "\u200b"} {
		g.Do(warband.EditBand{Band: name, Name: name, Notes: &id})
		equal(t, "notes", g.band(id).Notes, id)
	}
}
