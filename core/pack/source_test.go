package pack_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/dice"
	"rangerbook/core/pack"
	"rangerbook/core/script"
)

func sourceOf(t interface{ Fatal(...any) }, files pack.Files) *pack.Source {
	source, err := files.Source()
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestAPackIsWrittenBackWithNothingLost(t *testing.T) {
	for _, dir := range []string{"../../resources/packs/rangers", "../../docs/example-pack"} {
		files, err := pack.Read(os.DirFS(dir))
		if err != nil {
			t.Fatal(err)
		}
		read := sourceOf(t, files)
		again := sourceOf(t, read.Files())
		if len(again.Parts) != len(files)-1 || again.Manifest != read.Manifest {
			t.Fatalf("%s: %d files became %d parts under %+v", dir, len(files), len(again.Parts), again.Manifest)
		}
		for i, part := range read.Parts {
			if !reflect.DeepEqual(part, again.Parts[i]) {
				t.Errorf("%s reads differently once written:\n%s", part.Name, read.Files()[part.Name])
			}
		}
	}
}

func rangersSource(play pack.Play) *pack.Source {
	return &pack.Source{Manifest: pack.Manifest{Game: pack.Rangers}, Parts: []*pack.Part{{Name: "a.toml", Play: play}}}
}

func TestAFileIsLaidOutAsByHand(t *testing.T) {
	long := strings.Repeat("Mind the gap. ", 6)
	got := rangersSource(pack.Play{
		PartOf: "ford", Scenario: &script.Def{ID: "bank", Briefing: "Rain.\nMore rain.", Setup: []string{`3" apart`}},
		Hooks: script.Hooks{Cards: []script.Card{{ID: "red-2", Do: []script.Effect{
			&script.Say{Text: long}, &script.Attack{Bonus: new(0)}, &script.Dice{Spec: dice.D20},
		}}}},
	}).Files()["a.toml"]
	want := `part_of = "ford"

[scenario]
id = "bank"
briefing = """
Rain.
More rain."""
setup = ['3" apart']

[[card]]
id = "red-2"
do = [
  { say = "` + long + `" },
  { attack = 0 },
  { dice = "d20" },
]
`
	if got != want {
		t.Errorf("it is written as\n%s", got)
	}
}

func TestAnyTextIsWrittenAsItWasTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		typed := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.SampledFrom([]rune("\"'\\\n\r\t #a\x7f\u2028")))).Draw(t, "text")
		source := rangersSource(pack.Play{Notes: []script.Note{{Text: typed, Do: []script.Effect{
			&script.Say{Text: typed}, &script.Test{Targets: map[string]int{typed: 1}},
		}}}})
		if again := sourceOf(t, source.Files()); !reflect.DeepEqual(again, source) {
			t.Fatalf("it reads back otherwise from\n%s", source.Files()["a.toml"])
		}
	})
}
