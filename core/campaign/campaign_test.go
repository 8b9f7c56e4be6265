package campaign_test

import (
	"reflect"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/scenario"
	"rangerbook/core/table"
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

func TestEveryCommandSurvivesEncoding(t *testing.T) {
	for _, verb := range campaign.Verbs() {
		command, err := campaign.DecodeCommand([]byte(`{"do":"` + verb + `"}`))
		if err != nil {
			t.Fatal(err)
		}
		data, err := campaign.EncodeCommand(command)
		if err != nil {
			t.Fatal(err)
		}
		again, err := campaign.DecodeCommand(data)
		if err != nil || !reflect.DeepEqual(again, command) {
			t.Errorf("%s came back as %+v, %v", data, again, err)
		}
	}
}

func TestAnEmptyCommandIsRefusedOrHarmless(t *testing.T) {
	c := empty(t)
	for _, verb := range campaign.Verbs() {
		command, _ := campaign.DecodeCommand([]byte(`{"do":"` + verb + `"}`))
		if _, step, err := c.Apply(command); err == nil && step.Label == "" {
			t.Errorf("%s was accepted without a name for its step", verb)
		}
	}
}

func TestStepsThatHaveLostTheirGameAreResolvedByHand(t *testing.T) {
	for _, kind := range []string{"next-turn", "card", "say", "aftermath", "survival", "close", "no-such-step"} {
		c := empty(t)
		c.State.Play.Pending = []scenario.Frame{{ID: 1, Kind: kind}}
		next, _, err := c.Apply(table.Answer{Frame: 1})
		if err != nil || next.Runner().Prompt() != nil {
			t.Errorf("%s: %v", kind, err)
		}
	}
}

func TestAFaultyCommandIsExplainedInItsOwnTerms(t *testing.T) {
	for line, want := range map[string]string{
		`{"do":"create-ranger","points":{"skills":1.5}}`:   `"points.skills" must be a whole number, and cannot be a JSON number 1.5`,
		`{"do":"create-ranger","stats":"fight"}`:           `"stats" must be a list`,
		`{"do":"enter-veteran","companions":[{"name":5}]}`: `"companions.name" must be text`,
		`5`:             "it must be an object",
		`{“do”:“note”}`: "curly quotation mark",
		`{"do":"note","` + strings.Repeat("x", 5000) + `":1}`: "unknown field",
	} {
		_, err := campaign.DecodeCommand([]byte(line))
		if err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 200 {
			t.Errorf("%.60s: got %.300v, want %s", line, err, want)
		}
	}
}
