package examplepack_test

import (
	"fmt"
	"testing"

	. "rangerbook/persistence/shelftest"
	"rangerbook/resources"
)

func TestTheCheckNamesTheCauseOfNonsense(t *testing.T) {
	const (
		archetype = "[[archetype]]\nid = 'a'\nname = 'A'\n"
		trait     = "[[trait]]\nid = 't'\nname = 'T'\n"
		item      = "[[item]]\nid = 'i'\nname = 'I'\nkind = 'magic'\n"
		inMission = "part_of = 'the-millers-bell'\n"
		table     = "[[table]]\nid = 't'\ntitle = 'T'\ndice = 'd6'\nrows = [{ from = 1, to = 6, title = 'R' }]\n"
	)
	content := Must(resources.Content())
	Must(content.Check(example()))
	for text, cause := range map[string]string{
		archetype + "ruleset.build.pints = 3":                                                       `more.toml: line 1: archetype "a", ruleset.build.pints: there is no such key`,
		archetype + "ruleset.build.points = 'ten'":                                                  "ruleset.build.points: it does not take that kind of value",
		archetype + "ruleset.build.points = -1":                                                     "ruleset.build: its numbers run from 0 to 100",
		archetype + "ruleset.ranger.stats.luck = 1":                                                 `there is no stat "luck"`,
		archetype + "ruleset.ranger.stats.health = 0":                                               "it needs a health of 1 or more",
		archetype + "ruleset.survival.ranger_bonus = 3":                                             "here it can change only ranger, build",
		archetype + "skills = { swimming = 1 }":                                                     `there is no skill "swimming"`,
		archetype + "traits = ['brave']":                                                            `there is no trait "brave"`,
		archetype + "limits.items = { plate = 0 }":                                                  `limits: there is no item "plate"`,
		archetype + "limits.abilities = { dash = -1 }":                                              "a limit runs from 0 to 100",
		archetype + "innate = ['rope']":                                                             `there is no spell or ability "rope"`,
		"[[archetype]]\nid = 'undead'\nname = 'A'":                                                  "a trait has it too",
		trait + "cost = 0.3":                                                                        "cost: it goes in halves",
		trait + "tags = ['immune-to-poison']":                                                       `there is no status or kind of harm "poison"`,
		trait + "modifiers = [{ to = 'slot', by = 1 }]":                                             `"slot"`,
		trait + "modifiers = [{ to = 'most-damage', by = -1 }]":                                     "cannot be below 0",
		item + "unlock = { test = { luck = 10 } }":                                                  `unlock: there is no stat or skill "luck"`,
		item + "unlock = { lasts = true }":                                                          "its test names no stat or skill",
		item + "modifiers = [{ to = 'healing', by = 1, when = 'casting-mend' }]":                    `there is no spell "mend"`,
		inMission + "ruleset.build.points = 3":                                                      `mission "the-millers-bell", ruleset.build.points: here it can change only recruitment.percent`,
		inMission + "ruleset.recruitment.percent = -5":                                              "recruitment.percent: its numbers run from 0",
		table + "replaces = 'treasure'":                                                             "its file needs part_of",
		inMission + table + "replaces = 'loot'":                                                     `there is no table "loot"`,
		inMission + table + "replaces = 'treasure'":                                                 "replaces that table too",
		inMission + "[[card]]\nid = 'red-2'\ntitle = 'C'\nif = { counter = 'level' }":               `nothing sets the counter "level"`,
		inMission + "[[trigger]]\non = 'setup'\ndo = [{ teach = 'rope' }]":                          `there is no spell, ability or trait "rope"`,
		"[[build]]\nid = 'b'\nname = 'B'\nranger = { archetype = 'fen-warden', spells = ['heal'] }": "Fen Warden rules out Heal.",
	} {
		_, err := content.Check(exampleWith(text))
		if err == nil {
			t.Errorf("this passed:\n%s", text)
			continue
		}
		says(t, err.Error(), cause)
	}
}

func TestAnOverlayMergesInlineTablesAndReplacesLists(t *testing.T) {
	const keys = "ruleset.ranger.stats = { move = 7 }\nruleset.build.most = { stats = 1 }\nruleset.levels.prices = [{ up_to = 9, xp = 50 }]\n"
	for text, archetype := range map[string]string{keys: "", "[[archetype]]\nid = 'a'\nname = 'A'\n" + keys: "a"} {
		rules := startWith(t, text).Rangers().Catalog.As(archetype).Rules
		Same(t, "the rules", fmt.Sprint(rules.Ranger.Stats["move"], rules.Ranger.Stats["health"], rules.Build.Most.Stats, rules.Build.Most.Powers, rules.Levels.Prices), "7 18 1 5 [{9 50}]")
	}
}
