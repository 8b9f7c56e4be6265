package scenario_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/table"
)

const pause = "{ say = 'Wait.', pause = true }"

func setup(effects ...string) string {
	return "[[trigger]]\non = 'setup'\ndo = [" + strings.Join(effects, ", ") + "]\n"
}

// playOn acknowledges every prompt, and counts those that were left to the player.
func (g game) playOn() (byHand int) {
	for g.Prompt() != nil {
		if strings.Contains(g.Prompt().Title, "by hand") {
			byHand++
		}
		g.do(g.reply(table.Answer{}))
	}
	return byHand
}

func TestAWaitingStepRunsItsOwnEffectOrNoneWhateverIsEdited(t *testing.T) {
	names := []string{"a", "b", "c", "d", "e", "f"}
	layouts := map[string]func(effects []string) string{
		"effects": func(effects []string) string { return setup(append([]string{pause}, effects...)...) },
		"triggers": func(effects []string) string {
			content := setup(pause)
			for _, effect := range effects {
				content += setup(effect)
			}
			return content
		},
	}
	for name, layout := range layouts {
		content := func(counters []string) string {
			var effects []string
			for _, counter := range counters {
				effects = append(effects, fmt.Sprintf("{ set = '%s', add = 1 }", counter))
			}
			return layout(effects)
		}
		t.Run(name, rapid.MakeCheck(func(r *rapid.T) {
			some := rapid.SliceOfNDistinct(rapid.SampledFrom(names), 0, 4, rapid.ID)
			before, after := some.Draw(r, "before"), some.Draw(r, "after")
			g := begin(r, content(before))
			g.Library = load(r, content(after))
			byHand := g.playOn()
			for _, counter := range names {
				runs := 0
				if slices.Contains(before, counter) && slices.Contains(after, counter) {
					runs = 1
				}
				g.want(g.Counters[counter].Value == runs, fmt.Sprint(counter, " runs ", runs, " times"))
			}
			g.want(byHand == len(before)-len(g.Counters), "each step that has gone is left to the player")
		}))
	}
}

func TestStepsSavedWithoutFingerprintsPlayOnAndGainThem(t *testing.T) {
	g := begin(t, setup(pause, pause, "{ spawn = 'rat' }")+setup("{ set = 'later' }"))
	saved, err := json.Marshal(g.State)
	g.must(err)
	*g.State = scenario.State{}
	g.must(json.Unmarshal(regexp.MustCompile(`,"fingerprint":"\w+"`).ReplaceAll(saved, nil), g.State))
	g.want(g.Pending[len(g.Pending)-1].Fingerprint == "", "saved as by 1.0.0")

	g.do(g.reply(table.Answer{}))
	g.Library = load(t, setup("{ set = 'later' }")+setup("{ spawn = 'rat', count = 5 }", pause, "{ spawn = 'rat' }"))
	g.want(g.playOn() == 0 && len(g.enemies()) == 1 && g.Counters["later"].Value == 1, "one rat, and the later trigger")
}

// Saved campaigns hold fingerprints, so the way of making them is part of the format.
func TestAFingerprintIsTheHashOfTheKeysThatAreSet(t *testing.T) {
	// The first six bytes of the SHA-256 of { count = 2, spawn = "rat" }.
	if got := script.Fingerprint(&script.Spawn{Creature: "rat", Count: 2}); got != "eb94d84d89ed" {
		t.Errorf("got %s", got)
	}
}
