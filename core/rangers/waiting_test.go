package rangers_test

import (
	"os"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/resources"
)

// Each file is a state that 1.0.0 saved while a question was waiting.
func TestAQuestionLeftWaitingBy100PlaysOn(t *testing.T) {
	content, err := resources.Content()
	if err != nil {
		t.Fatal(err)
	}
	for file, c := range map[string]struct {
		answers []string
		told    string
	}{
		"fight":         {[]string{"Mira fights=12 2"}, "Flesh Golem 1 takes 4 damage"},
		"reaction":      {[]string{"Hand Weapon, Elemental"}, "Troll 1 takes 8 damage"}, // 10 + 2 + Frenzied Attack - 14, and 5
		"reroll":        {[]string{"Roll again=13"}, "Gnoll Fighter 1 takes 4 damage"},
		"woken":         {[]string{"15 1"}, "Shadow Knight 1 takes 3 damage"}, // the plain two-hander: 17 + 2 - 12, halved
		"spell":         {[]string{"18 2"}, "Shadow Knight 1 takes 11 damage"},
		"fairy-dust":    {[]string{"A weapon", "Bow"}, "Mira: Fairy dust"},
		"burning-mark":  {[]string{"zombie-1", "10 2"}, "Zombie 1 takes 3 damage"},
		"second-chance": {[]string{"inner-strength"}, "14+7 = 21 for Will 20+ and passes"},
	} {
		t.Run(file, func(t *testing.T) {
			data, err := os.ReadFile("testdata/1.0.0/" + file + ".json")
			if err != nil {
				t.Fatal(err)
			}
			n := newParty(t)
			state, err := campaign.Decode(data)
			if err == nil {
				n.Campaign, err = campaign.Bind(state, content)
			}
			if err != nil {
				t.Fatal(err)
			}
			n.Answer(c.answers...)
			n.wantIdle()
			is(t, c.told, n.Told(c.told), true)
		})
	}
}
