package warband_test

import (
	"strings"
	"testing"

	"rangerbook/core/sheet"
)

func (g game) playbook() *sheet.Playbook {
	g.t.Helper()
	brief, err := g.View().NextBrief()
	book, refusal := g.View().Playbook(brief)
	if err != nil || refusal != nil {
		g.t.Fatal(err, refusal)
	}
	return book
}

func holds[T any](t *testing.T, printed T, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		equal(t, phrase, strings.Contains(jsonOf(t, printed), phrase), true)
	}
}

func TestTheMistsAidHasTracksForOneRollOfTheTableForEachWarband(t *testing.T) {
	book, tracks := withAGroup(t).playbook(), map[string]int{}
	holds(t, book.Tables, "D3+2 zombies", "Whoa!", "Dragged below", "Strength 7", "thrown D3+1", "gromril")
	for _, force := range book.Enemies {
		tracks[force.Name] = force.AtStart
	}
	equal(t, "giants", tracks["Giant"], 3)
	equal(t, "D3+1 skaven", tracks["Skaven"], 3*4)
}

func TestTheFogsAidHasItsTestAndKeepsItsFindsApart(t *testing.T) {
	book := fog(t).playbook()
	holds(t, book.Tables, "Inside a ruin", "An enemy within 6", "Disastrous roll", "Perfect roll")
	equal(t, "a find is in plain sight", strings.Contains(jsonOf(t, book.Tables), "brooch"), false)
	holds(t, book.Spoilers, "By 3", "Apothecary")
}

func TestTheSongsAidHasTheMarkerRulesAndNobodysKey(t *testing.T) {
	book := skulking(t, 500).playbook()
	holds(t, book.Tables, "sense each other within one Long", "may activate that turn", "150%")
	equal(t, "lines in the blank key", book.Markers, 40)
	equal(t, "a model is named", strings.Contains(jsonOf(t, book), "Ogre"), false)
}
