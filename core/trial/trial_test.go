package trial_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"rangerbook/core/pack"
	"rangerbook/core/trial"
	"rangerbook/resources"
)

func ford(more string) pack.Files {
	return pack.Files{
		"pack.toml":    "format = 1\nid = 'river'\ngame = 'rangers'\ntitle = 'The River'",
		"mission.toml": "[mission]\nid = 'river'\ntitle = 'The River'\nscenarios = ['ford']",
		"ford.toml":    "part_of = 'river'\n[scenario]\nid = 'ford'\ntitle = 'The Ford'\n" + more,
	}
}

func tried(t testing.TB, files pack.Files) trial.Report {
	t.Helper()
	content, _ := resources.Content()
	run, err := trial.New(content, files)
	if err != nil {
		t.Fatal(err)
	}
	for !run.Over() {
		run.PlayRound()
	}
	return run.Report()
}

func cards(ids ...string) (toml string) {
	for _, id := range ids {
		toml += "[[card]]\nid = '" + id + "'\ntitle = 'Rain'\n"
	}
	return toml
}

const atSetup = "[[trigger]]\non = 'setup'\n"

func TestEachFlawIsToldInAPlayersWords(t *testing.T) {
	for want, more := range map[string]string{
		"The Ford Its deck is never used":                 "turns = 1\n" + cards("red-2"),
		"it has 1 card for 2 turns, so from turn 2":       "turns = 2\ncard_turns = [1, 2]\n" + cards("red-2"),
		"The Ford Cards never drawn: Red 3 (Rain).":       "turns = 1\ncard_turns = [1]\n" + cards("red-2", "red-3") + "if = { counter = 'turn', at_least = 5 }",
		"Nobody had the chance to try: “Swim”.":           "turns = 1\n[[action]]\nid = 'a'\nlabel = 'Swim'\nif = { counter = 'turn', at_least = 5 }",
		"no turn limit, and nothing ended it in 25 turns": "",
		"keeps coming back to this scenario":              "turns = 1\n" + atSetup + "do = [{ next = ['ford'] }]",
		"play came back to “Again?”": "turns = 1\n" + atSetup + "do = [{ run = 'a' }]\n[[script]]\nid = 'a'\n" +
			"do = [{ ask = 'Again?', options = [{ label = 'Yes', do = [{ run = 'a' }] }, { label = 'No', do = [{ run = 'a' }] }] }]",
		"The turn cannot be ended. ": "turns = 2\n[[trigger]]\non = 'turn-end'\n" +
			"do = [" + strings.Repeat("{ spawn = 'wolf', count = 100 }, ", 4) + "]",
		"Weather This table was never rolled on": "turns = 1\n" + atSetup + "if = { counter = 'turn', at_least = 5 }\ndo = [{ roll = 't' }]\n" +
			"[[table]]\nid = 't'\ntitle = 'Weather'\ndice = 'd6'\nrows = [{ from = 1, to = 6, title = 'Fog' }]",
	} {
		report := tried(t, ford(more))
		if found := append(report.DeadEnds, report.Unreached...); len(found) != 1 || !strings.Contains(fmt.Sprint(found), want) {
			t.Errorf("found %v\nwant %s", found, want)
		}
	}
}

func TestLuckHidesNoCardAndNoRow(t *testing.T) {
	report := tried(t, ford("turns = 1\ncard_turns = [1]\n"+cards("red-2", "red-3", "red-4", "red-5", "red-6", "red-7")+atSetup+"do = [{ roll = 't' }]\n"+
		"[[table]]\nid = 't'\ntitle = 'Weather'\ndice = 'd20'\nrows = [{ from = 1, to = 19, title = 'Fog' }, { from = 20, title = 'Sun' }]"))
	want := trial.Report{Rounds: 6, Scenarios: []trial.Coverage{{Title: "The Ford", Games: 6, Drawn: 6, Cards: 6}}}
	if !reflect.DeepEqual(report, want) {
		t.Errorf("%+v", report)
	}
}

func example(t testing.TB) pack.Files {
	files, err := pack.Read(os.DirFS("../../docs/example-pack"))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheExamplePackPlaysThrough(t *testing.T) {
	report := tried(t, example(t))
	t.Logf("%+v", report)
	for _, s := range report.Scenarios {
		if s.Games == 0 || s.Drawn != s.Cards || len(report.DeadEnds) > 0 {
			t.Errorf("%+v", report)
		}
	}
}

func BenchmarkTrial(b *testing.B) {
	for files := example(b); b.Loop(); {
		tried(b, files)
	}
}
