package ruleset_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/resources"
)

func packOf(texts ...string) pack.Files {
	files := pack.Files{"pack.toml": "format = 1\nid = \"variant\"\ngame = \"rangers\"\ntitle = \"Variant\""}
	for i, text := range texts {
		files[fmt.Sprintf("%d.toml", i)] = text
	}
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// table is a campaign that plays by some overlays.
type table struct {
	*testing.T
	*campaign.Campaign
	journal string
}

func sit(t *testing.T, overlays ...string) *table {
	content, err := resources.Content()
	must(t, err)
	if len(overlays) > 0 {
		_, err = content.Check(packOf(overlays...))
		must(t, err)
		content, err = content.With(packOf(overlays...))
		must(t, err)
	}
	c, err := campaign.Bind(campaign.New(pack.Rangers, 1), content)
	must(t, err)
	return &table{T: t, Campaign: c}
}

func (t *table) try(line string) error {
	if prompt := t.View().Prompt(); prompt != nil {
		line = strings.Replace(line, `"answer"`, fmt.Sprintf(`"answer","frame":%d`, prompt.Frame), 1)
	}
	command, err := campaign.DecodeCommand([]byte(line))
	if err != nil {
		return err
	}
	next, result, err := t.Apply(command)
	if err == nil {
		t.Campaign, t.journal = next, t.journal+fmt.Sprint(result.Lines)
	}
	return err
}

func (t *table) do(lines ...string) {
	t.Helper()
	for _, line := range lines {
		must(t.T, t.try(line))
	}
}

func (t *table) article(id string) string {
	for _, article := range t.View().Articles() {
		if article.ID == id {
			return fmt.Sprint(article.Text, article.Rows)
		}
	}
	return ""
}

func says(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

func TestReferenceShowsTheBooksTables(t *testing.T) {
	c := sit(t)
	says(t, c.article("rule/creating-a-ranger"), "Move 6, Fight +2, Shoot +1, Armour 10, Will +4, Health 18", "Build points 10", "eight different")
	says(t, c.article("rule/experience-and-levels"), "Levels 1–5 100 XP", "Levels 51–100 1000 XP", "At 2, 6, 10… +1 to a stat",
		"Move 7, Fight +5, Shoot +5, Will +8, Health 22")
	says(t, c.article("rule/recruitment"), "2 rangers Base × 0.5, less 10; up to 3 companions")
	says(t, c.article("rule/companion-progression"), "At 10 points +1 Fight or Shoot", "At 50 points Heroic ability")
	says(t, c.article("table/survival"), "1–2 Dead", "7–8 Close Call", "9+ Full Recovery")
}

func TestReferenceFollowsTheHouseRules(t *testing.T) {
	c := sit(t)
	c.do(`{"do":"house-rules","Slow_Progression":true,"progress_downed":1,"three_ranger_deduction":2,"two_handed_two_slots":true,"first_knife_free":false}`)
	says(t, c.article("rule/companion-progression"), "At 100 points Heroic ability", "standing 1 point", "down 1 point")
	says(t, c.article("rule/recruitment"), "Base × 0.3, less 2")
	says(t, c.article("rule/item-slots"), "Takes 2 slots")
	c.do(`{"do":"house-rules"}`)
	says(t, c.article("rule/companion-progression"), "At 50 points Heroic ability", "down 0 points")
	says(t, fmt.Sprint(c.try(`{"do":"house-rules","slow":true}`)), `no house rule called "slow"`)
	says(t, fmt.Sprint(c.try(`{"do":"house-rules","progress_downed":11}`)), "from 0 to 10")
}

const anotherEdition = `
[ruleset.ranger.stats]
health = 20
[ruleset.build]
points = 1
raises = ["armour"]
[ruleset.levels]
prices = [{ up_to = 2, xp = 40 }]
bonuses = ["recruitment"]
recruitment = 25
[ruleset.recruitment.one]
less = 30
[ruleset.survival]
ranger_bonus = 0
rows = [{ from = 1, result = "unharmed", name = "Bruised" }, { from = 20, result = "death", name = "Gone" }]
`

func TestAnEditionIsWrittenInDataAlone(t *testing.T) {
	c := sit(t, anotherEdition)
	says(t, fmt.Sprint(c.try(`{"do":"create-ranger","name":"Mira","stats":["fight"]}`)), "cannot raise Fight")
	says(t, fmt.Sprint(c.try(`{"do":"create-ranger","name":"Mira","stats":["armour"],"spells":["heal"]}`)), "only 1 build point")
	c.do(`{"do":"create-ranger","name":"Mira","stats":["armour"]}`,
		`{"do":"record","title":"Raid","xp":130,"downed":["Mira"],"ends_mission":true}`,
		`{"do":"answer","dice":[1]}`, `{"do":"answer","choice":"buy"}`, `{"do":"answer","choice":"buy"}`)
	says(t, c.journal, "1: Bruised", "level 2: +25 base recruitment")
	if prompt := c.View().Prompt(); prompt != nil {
		t.Errorf("past the top level it asks %q", prompt.Title)
	}
	// 100 + 2 × 25 - 30 points; 130 - 2 × 40 XP. Whatever the overlay leaves out is the book's.
	says(t, c.View().Bands()[0].Text(), "Recruitment 0 of 120", "Companions 0 of 7", "XP 50", "Move 6", "Armour 11", "Health 20")
}

func TestTheManualsOverlaysWork(t *testing.T) {
	page, err := os.ReadFile("../../../docs/ruleset.md")
	must(t, err)
	var examples []string
	for _, match := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		examples = append(examples, match[1])
	}
	c := sit(t, examples...)
	says(t, c.article("rule/creating-a-ranger"), "Build points 12")
	says(t, c.article("rule/experience-and-levels"), "Shoot +5, Will +10")
	says(t, c.article("rule/item-slots"), "A ranger 6 slots")
	c.do(`{"do":"house-rules","deep_pockets":true,"companion_pockets":3}`)
	says(t, c.article("rule/item-slots"), "A ranger 8 slots", "A companion 3 slots")
}

func TestAnOverlayThatCannotBePlayedIsRefused(t *testing.T) {
	content, err := resources.Content()
	must(t, err)
	const rule = "[house_rule]\nname = \"Mine\"\n"
	for text, want := range map[string]string{
		"[ruleset.levels]\nprices = []":                                      "ruleset.levels.prices",
		"[ruleset.levels]\nbonuses = [\"luck\"]":                             "ruleset.levels.bonuses",
		"[ruleset.levels.caps]\nluck = 3":                                    `no stat "luck"`,
		"[ruleset.build]\nranks_per_point = 0":                               "ranks_per_point",
		"[ruleset.build]\npionts = 9":                                        "no such key",
		"[ruleset.ranger.stats]\nhealth = nan":                               "stats",
		"[ruleset.progression]\nmarks = [1, 2]":                              "2, for 9 rewards",
		"[ruleset.progression]\nmarks = [1]\nrewards = [{ ability = true }]": "Companion rewards run to 100",
		"[ruleset.survival]\nrows = [{ from = 1, name = \"Fine\" }]":         "ruleset.survival.rows",
		"[ruleset.statuses]\npoison = \"venom\"":                             `no status "venom"`,
		"[ruleset.scripts]\nswim = \"paddle\"":                               `no script "paddle"`,
		rule:                                                                 "an id or numbers",
		rule + "id = \"first_knife_free\"":                                   "an id of their own",
		rule + `numbers = [{ id = "n", sets = "slots.mule", most = 3 }]`:     "sets no number",
		rule + `numbers = [{ id = "n", sets = "slots.ranger", most = 99 }]`:  "ruleset.slots",
	} {
		_, err := content.Check(packOf(text))
		says(t, fmt.Sprint(err), "0.toml", want)
	}
}

func TestHouseRulesNeverTouchOneAnotherOrTheBook(t *testing.T) {
	book := sit(t).Game.Rangers.Book
	before, err := json.Marshal(book.Plain())
	must(t, err)
	rapid.Check(t, func(t *rapid.T) {
		want, settings := *book.Plain(), ruleset.Settings{}
		draw := func(id string, most int) int {
			settings[id] = ruleset.Setting(rapid.IntRange(0, most).Draw(t, id))
			return int(settings[id])
		}
		want.Slots.TwoHanded += draw("two_handed_two_slots", 1)
		want.Slots.FreeKnives += draw("first_knife_free", 1)
		want.Recruitment.Three.Less = draw("three_ranger_deduction", 100)
		want.MagicBowsShoot, want.MissionOutlivesRanger = draw("magic_bows_shoot", 1) == 1, draw("mission_survives_death", 1) == 1
		want.Survival.UnharmedHeal = draw("full_recovery_heals", 1) == 1
		if standing, downed := draw("progress_standing", 10), draw("progress_downed", 10); draw("slow_progression", 1) == 1 {
			want.Progression.Standing, want.Progression.Downed = max(standing, 1), downed
			want.Progression.Marks = []int{10, 20, 30, 40, 50, 60, 70, 80, 100}
		}
		if got, err := book.Under(settings); err != nil || !reflect.DeepEqual(*got, want) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
	if after, _ := json.Marshal(book.Plain()); !slices.Equal(before, after) {
		t.Errorf("the book's own rules have become %s", after)
	}
}
