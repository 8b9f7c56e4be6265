package resources_test

import (
	"regexp"
	"slices"
	"testing"

	"rangerbook/core/rangers/play"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

func isNote(e script.Effect) bool {
	_, note := e.(*script.ReadNote)
	return note
}

func isMoreThanWords(e script.Effect) bool {
	_, words := e.(*script.Say)
	return !words && !isNote(e)
}

func TestEveryRollSaysWhatIsAtStakeAndGivesNoNoteAway(t *testing.T) {
	library, rolls := muster(t).Runner().Library, 0
	noteNumber := regexp.MustCompile(`\d{3}`)
	for _, def := range library.Scenarios {
		library.Tour(library.Mission(def.Mission), func(e script.Effect) {
			test, ok := e.(*script.Test)
			if !ok {
				return
			}
			rolls++
			switch name := def.Title + ", " + test.Name(); {
			case test.Risk == "" && slices.ContainsFunc(test.Fail, isMoreThanWords):
				t.Errorf("%s: the risk is not told", name)
			case test.Gain+test.Risk == "" && len(test.Bands) == 0 && !slices.ContainsFunc(test.Pass, isNote):
				t.Errorf("%s: nothing is said to be at stake", name)
			case noteNumber.MatchString(test.Gain + test.Risk):
				t.Errorf("%s names a note", name)
			}
		}).Hooks(library.HooksFor(def))
	}
	if len(library.Scenarios) != 17 || rolls < 100 {
		t.Errorf("%d scenarios with %d rolls were looked at", len(library.Scenarios), rolls)
	}
}

func TestARollSaysWhetherItIsOneTryOrMany(t *testing.T) {
	c := muster(t)
	c.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-gatehouse"}})
	c.Settle()
	for id, want := range map[string]string{
		"first-guard": "Pass: A note to read.\nTries: One, for the whole party.",
		"side-door":   "Pass: A note to read.\nTries: You may try again after a miss.",
	} {
		things := c.Runner().Actions().Things()
		if got := things[slices.IndexFunc(things, func(thing sheet.Thing) bool { return thing.ID == id })].Stakes; got != want {
			t.Errorf("%s says %q, want %q", id, got, want)
		}
		c.Try(id, "Mira")
		if rows := c.Runner().Prompt().Stakes; sheet.InLines(rows) != want {
			t.Errorf("the roll of %s shows %v", id, rows)
		}
		c.Answer("1")
		c.Settle()
	}
}
