package campaign_test

import (
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/resources"
)

func empty(t *testing.T) *campaign.Campaign {
	t.Helper()
	content, err := resources.Content()
	if err != nil {
		t.Fatal(err)
	}
	c, err := campaign.Bind(campaign.New(pack.Rangers, 1), content)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestANoteGoesToTheJournalAsTyped(t *testing.T) {
	const text = "<secret door> 2*3*4 %d {figure}"
	_, step, err := empty(t).Apply(campaign.Note{Text: text})
	if err != nil || len(step.Lines) != 1 || step.Lines[0].Text != text {
		t.Fatalf("got %v, %v", step.Lines, err)
	}
}
