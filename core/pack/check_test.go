package pack_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/pack"
	"rangerbook/resources"
)

const (
	manifest = "format = 1\nid = 'river'\ngame = 'rangers'\ntitle = 'The River'\n"
	mission  = "[mission]\nid = 'river'\ntitle = 'The River'\nscenarios = ['ford']\n"
	ford     = "part_of = 'river'\n[scenario]\nid = 'ford'\ntitle = 'The Ford'\nturns = 3\n"
)

// small is a sound pack, with more added to its one scenario's file.
func small(more string) pack.Files {
	return pack.Files{"pack.toml": manifest, "mission.toml": mission, "ford.toml": ford + more}
}

func atSetup(effects string) string { return "[[trigger]]\non = 'setup'\ndo = [" + effects + "]\n" }

func rolled(rows string) string {
	return atSetup("{roll = 't'}") + "[[table]]\nid = 't'\ntitle = 'T'\ndice = 'd6'\nrows = [" + rows + "]\n"
}

func builtIn(t testing.TB) *pack.Content {
	t.Helper()
	content, err := resources.Content()
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func wantFault(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v\nwant %s", err, want)
	}
}

func TestASoundPackListsOnlyItsOwnScenarios(t *testing.T) {
	listings, err := builtIn(t).Check(small(""))
	if err != nil || len(listings) != 1 || listings[0].Title != "The River" || !slices.Equal(listings[0].Scenarios, []string{"The Ford"}) {
		t.Errorf("listed %v, %v", listings, err)
	}
}

func TestAPackLiesOverTheContentWithoutChangingIt(t *testing.T) {
	layered, err := builtIn(t).With(small(""))
	if err != nil {
		t.Fatal(err)
	}
	with, _ := layered.Game(pack.Rangers)
	without, _ := builtIn(t).Game(pack.Rangers)
	missions := with.Library.Missions
	if missions[0].ID != "the-missing" || missions[len(missions)-1].ID != "river" || without.Library.Mission("river") != nil {
		t.Error("the pack's mission should come last, and only in the layered content")
	}
}

func TestAPackThatOnlyFailsTheCheckStillLoads(t *testing.T) {
	if _, err := builtIn(t).With(small("[[script]]\nid = 'idle'")); err != nil {
		t.Error(err)
	}
}

var faulty = []struct{ more, want string }{
	{"colour = 1", "line 6, scenario.colour: there is no such key"},
	{"page = 'ten'", "line 6, scenario.page: this key does not take a TOML string"},
	{"page = ", "line 6"},
	{"briefing = “Wet.”", "a curly quotation mark"},
	{atSetup("{spawn = 'Wolf'}"), `there is no creature "Wolf"; write it in lower case`},
	{"briefing = '\xff'", "UTF-8"},
	{atSetup("{dice = 'lots', text = 'x'}"), "not dice notation"},
	{atSetup("{}"), "line 8, trigger.do: this effect has no verb"},
	{atSetup("{say = 'x', draw = 1}"), "line 8, trigger.do: an effect takes one verb, and this has draw and say"},
	{atSetup("{say = 'x', count = 2}"), "line 8, trigger.do.count: say has no such option"},
	{atSetup("{ask = 'x'}"), "ask needs options"},
	{atSetup("{with = 'all', do = [{run = 'x'}]}"), `trigger/setup-1/1/do/1/run: there is no script "x"`},
	{atSetup("{roll = 'x'}"), `there is no table "x"`},
	{atSetup("{note = 9998}"), "there is no note 9998"},
	{atSetup("{status = 'x'}"), `there is no status "x"`},
	{atSetup("{item = 'x'}"), `there is no item "x"`},
	{atSetup("{spawn = 'x'}"), `there is no creature "x"`},
	{atSetup("{join = 'x'}"), `there is no companion "x"`},
	{atSetup("{test = {cookery = 5}}"), `there is no stat or skill "cookery"`},
	{atSetup("{award = 'x'}"), `there is no award "x"`},
	{atSetup("{award = 'poems'}"), `scenario: it can reach the award "poems", which belongs to another scenario`},
	{atSetup("{next = ['x']}"), `there is no scenario "x"`},
	{atSetup("{if = {not = {counter = 'x'}}}"), `nothing sets the counter "x"`},
	{atSetup("{if = {}}"), "this condition asks nothing"},
	{atSetup("{set = 'turn'}"), `the counter "turn" is built in`},
	{atSetup("{with = 'any', do = [{say = 'x'}]}"), `with: "any" is not one of`},
	{atSetup("{with = 'all', among = {tags = ['gnol']}, do = [{say = 'x'}]}"), `there is no profile or tag "gnol"`},
	{atSetup("{spawn = 'wolf', count = 101}"), "count: 101 is not from 1 to 100"},
	{atSetup("{test = {will = 1}, bands = [{from = 9}, {from = 5}]}"), "list them from the lowest up"},
	{atSetup(strings.Repeat("{with = 'all', do = [", 21) + strings.Repeat("]}", 21)), "effects can nest 20 deep at most"},
	{rolled("{from = 1, to = 2, title = 'a'}, {from = 5, to = 6, title = 'b'}"), "table/t/rows/2: no row covers 3–4"},
	{rolled("{from = 1, to = 4, title = 'a'}, {from = 4, to = 6, title = 'b'}"), "table/t/rows/2: it overlaps the row before at 4"},
	{rolled("{from = 1, to = 5, title = 'a'}"), "table/t/rows: no row covers 6"},
	{rolled("{from = 1, to = 7, title = 'a'}"), "d6 rolls only 1–6"},
	{"[[script]]\nid = 'idle'", "script/idle: nothing runs this script"},
	{"[[table]]\nid = 't'", "table/t: nothing rolls on this table"},
	{"[[note]]\nnumber = 4\ntext = 'x'", "note/4: nothing leads to this note"},
	{atSetup("{run = 'a'}") + "[[script]]\nid = 'a'\ndo = [{with = 'all', do = [{run = 'a'}]}]", "script/a: its effects run in a circle"},
	{atSetup("{run = 'a', count = 99}") + "[[script]]\nid = 'a'\ndo = [{run = 'b', count = 99}]\n[[script]]\nid = 'b'\ndo = [{say = 'x'}]", "more than 5000 steps"},
	{"card_turns = [4]", "scenario/card_turns: 4 is not from 1 to 3"},
	{"diagram = {width = 24, height = 24, shapes = [{kind = 'tree', x = 23, y = 5, w = 3, h = 3}]}", "diagram/shapes/1: it reaches off the 24 by 24 table"},
	{"[[trigger]]\non = 'dusk'", `"dusk" is not one of`},
	{"[[award]]\nid = 'a'\nlabel = 'A'\n[[award]]\nid = 'a'\nlabel = 'B'", `award "a" is defined twice`},
	{"[[script]]\nid = 'sink-hole'", `script "sink-hole" is defined twice`},
	{"[[creature]]\nid = 'wolf'\nname = 'Wolf'", `creature "wolf" is defined twice`},
	{"[[creature]]\nid = 'eel'\nname = 'Eel'\ngear = ['x']", `profile "eel", gear: there is no item "x"`},
	{"[[power]]\nof = ['x']", `power/1/of: there is no ability, spell or item "x"`},
	{"[[status]]\nid = 'wet'\nname = 'Wet'\nmodifiers = [{to = 'mood', by = -1}]", `status/wet/modifiers: there is no stat or skill "mood"`},
}

func TestEachFaultIsReportedWithItsFileKeyAndCause(t *testing.T) {
	for _, c := range faulty {
		_, err := builtIn(t).Check(small(c.more))
		wantFault(t, err, c.want)
		faults, _ := errors.AsType[pack.Faults](err)
		if len(faults) == 0 || slices.ContainsFunc(faults, func(f pack.Fault) bool { return f.File != "ford.toml" }) {
			t.Errorf("%s: only ford.toml is to blame, but got\n%v", c.want, err)
		}
	}
}

func TestAScenarioThatItsMissionForgetsIsAFault(t *testing.T) {
	files := small("")
	files["weir.toml"] = strings.ReplaceAll(ford, "'ford'", "'weir'")
	_, err := builtIn(t).Check(files)
	wantFault(t, err, "weir.toml: line 2, scenario: its mission does not list it")
}

func TestAScriptMayRepeatBehindAQuestion(t *testing.T) {
	again := atSetup("{run = 'a'}") + "[[script]]\nid = 'a'\ndo = [{test = {will = 9}, fail = [{run = 'a'}]}]"
	if _, err := builtIn(t).Check(small(again)); err != nil {
		t.Error(err)
	}
}

func FuzzCheck(f *testing.F) {
	for _, c := range faulty {
		f.Add(c.more)
	}
	f.Add(rolled("{from = 1, to = 6, title = 'a', do = [{spawn = 'wolf', count = 2}]}"))
	f.Fuzz(func(t *testing.T, more string) {
		listings, err := builtIn(t).Check(small(more))
		if (err == nil) != (len(listings) == 1) {
			t.Errorf("listed %v, with the error %v", listings, err)
		}
	})
}
