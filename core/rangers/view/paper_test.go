package view_test

import (
	"fmt"
	"testing"

	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/view"
)

func TestAPaperFormAsksForHealthOnlyWhereHealingIsLimited(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	own := c.PaperForm("")
	rangerstest.Same(t, "for nothing, all and 3", [3]bool{own.AsksHealth(" "), own.AsksHealth("All"), own.AsksHealth("3")}, [3]bool{false, false, true})
}

func TestADownedHeroBringsNeitherTreasureNorHealthFromPaper(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	form := c.PaperForm("")
	for ending, want := range map[view.Ending]string{
		{Treasure: true, Health: 4}:               "0 1 4 <nil>",
		{Treasure: true, Health: 4, Downed: true}: "1 0 0 <nil>",
	} {
		record, err := form.Record(view.PaperEntry{Heal: "3", Endings: map[string]view.Ending{mira.ID: ending}})
		rangerstest.Same(t, "downed, tokens and Health", fmt.Sprint(len(record.Downed), record.Tokens[mira.ID], record.Health[mira.ID], err), want)
	}
}
