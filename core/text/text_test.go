package text_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/text"
)

func TestWording(t *testing.T) {
	name := func(typed string) string { return fmt.Sprint(text.Name("a name", typed, 12)) }
	for _, c := range [][2]string{
		{name(" Zoe\u0308\n\x00Ash"), "Zoë Ash<nil>"},
		{name("\u200b \u2060"), "A name is needed."},
		{name(strings.Repeat("é", 13)), "A name can have 12 characters at most, and this has 13."},
		{text.Key(" Die  STRAßE Zoe\u0308"), "die strasse zoë"},
		{text.Slug("Riix’s Band, no. 2"), "riixs-band-no-2"},
		{text.ID("Pick_Lock, +1"), "pick-lock-+1"},
		{text.FreshSlug("!", func(id string) bool { return id != "unnamed-3" }), "unnamed-3"},
		{text.Title("élan-vital"), "Élan Vital"},
		{text.Label("sitting-out"), "Sitting out"},
		{text.Count(0, "slot") + text.CountOf(1, "man", "men"), "0 slots1 man"},
		{text.WithArticle("Ogre") + ", " + text.WithArticle("troll") + ", " + text.WithArticle("other hero"), "an Ogre, a troll, another hero"},
		{text.NameWithin("Old Fenn", 8) + ", " + text.NameWithin("Isolde Thornwood", 14), "Old Fenn, Isolde"},
		{text.NameWithin("Skeletal Knight 12", 14) + ", " + text.NameWithin("Ælfthrythe", 6), "Knight 12, Ælfth…"},
		{text.Stopped("Web") + text.Stopped("Spider!") + text.Stopped("Who?"), "Web.Spider!Who?"},
		{text.Span(7, 7) + " " + text.Span(7, 12), "7 7–12"},
		{fmt.Sprint(text.Within("a cost", 0, 1, 9)), "A cost must be from 1 to 9."},
		{fmt.Sprint(text.Within("Move", math.NaN(), 0, 9)), "Move must be from 0 to 9."},
		{fmt.Sprint(text.Within("Move", 9, 0, 9)), "<nil>"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestANameIsFoundByWhatWasTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		typed := rapid.StringOf(rapid.RuneFrom([]rune("eEßΣς \t\x01\u00a0\u0308\u200b"))).Draw(t, "typed")
		if tidy := text.Tidy(typed); text.Tidy(tidy) != tidy || !text.Alike(tidy, typed) {
			t.Fatalf("%q is tidied to %q", typed, tidy)
		}
	})
}
