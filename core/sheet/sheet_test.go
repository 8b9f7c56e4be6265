package sheet_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

func chapter(title string) sheet.Line { return sheet.Line{Kind: sheet.LineChapter, Text: title} }
func note(text string) sheet.Line     { return sheet.Line{Kind: sheet.LineNote, Text: text} }

func outline(c sheet.Chronicle) string {
	var chapters []string
	for _, ch := range c.Chapters {
		chapters = append(chapters, fmt.Sprintf("%d %s lines=%d finished=%t", ch.Number, ch.Title, len(ch.Lines), ch.Report != nil))
	}
	return strings.Join(chapters, "; ")
}

func TestReportsCloseChaptersInOrder(t *testing.T) {
	ford, mill := sheet.Report{Number: 1, Title: "Ford"}, sheet.Report{Number: 2, Title: "Mill"}
	for name, c := range map[string]struct {
		lines   []sheet.Line
		reports []sheet.Report
		want    string
	}{
		"a game in progress": {
			[]sheet.Line{note("before"), chapter("Game 1: Ford"), note("a"), note("b"), chapter("Ford")},
			[]sheet.Report{ford},
			"1 Ford lines=2 finished=true; 2 Ford lines=0 finished=false",
		},
		"a game given up": {
			[]sheet.Line{chapter("Ford"), chapter("Cave"), note("a"), chapter("Mill")},
			[]sheet.Report{ford, mill},
			"1 Ford lines=0 finished=true; 2 Cave lines=1 finished=false; 2 Mill lines=0 finished=true",
		},
		"a report with no chapter": {nil, []sheet.Report{ford}, "1 Ford lines=0 finished=true"},
	} {
		if got := outline(sheet.NewChronicle(c.lines, c.reports)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestLinesBeforeTheFirstGameAreThePrologue(t *testing.T) {
	c := sheet.NewChronicle([]sheet.Line{note("before"), chapter("Ford"), note("after")}, nil)
	if !reflect.DeepEqual(c.Prologue, []sheet.Line{note("before")}) {
		t.Errorf("got %v", c.Prologue)
	}
}

func TestACareerFollowsARangerThroughARenaming(t *testing.T) {
	c := sheet.NewChronicle(nil, []sheet.Report{
		{Number: 1, Growth: []sheet.Growth{{ID: "a", Name: "Mira", XP: 60}, {ID: "b", Name: "Corin", Level: 3, XP: 400}}},
		{Number: 2, Title: "Mill", Growth: []sheet.Growth{{ID: "a", Name: "Mira the Grey", Level: 1, XP: 130}}, Fallen: []sheet.Fallen{{Name: "Corin"}}},
	})
	want := sheet.Career{ID: "a", Name: "Mira the Grey", Milestones: []sheet.Milestone{{Game: 1, XP: 60}, {Game: 2, Level: 1, XP: 130}}}
	if len(c.Careers) != 2 || !reflect.DeepEqual(c.Careers[0], want) {
		t.Errorf("careers: %v", c.Careers)
	}
	if games, xp := c.Extent(); games != 2 || xp != 400 {
		t.Errorf("extent: %d games, %d XP", games, xp)
	}
	if !reflect.DeepEqual(c.Fallen, []sheet.Loss{{Fallen: sheet.Fallen{Name: "Corin"}, Game: 2, Title: "Mill"}}) {
		t.Errorf("fallen: %v", c.Fallen)
	}
}

func TestAPlanLoadsFromTOML(t *testing.T) {
	var plan sheet.Plan
	err := toml.Unmarshal([]byte(`
[[levels]]
features = [
  { role = "wall", points = [[0, 0], [4, 0], [4, 3]], stroke = 0.5 },
  { role = "stairs", rect = [0, 0, 2, 6], steps = 3 },
  { role = "water", at = [5, 5], radius = 2 },
]
rooms = [{ id = "hall", letter = "A", label = [1, 2] }]
`), &plan)
	if err != nil {
		t.Fatal(err)
	}
	level := plan.Levels[0]
	if points, closed := level.Features[0].Path(); len(points) != 3 || closed {
		t.Errorf("a stroked wall: %v, closed %t", points, closed)
	}
	if got := fmt.Sprint(level.Features[1].Treads()); got != "[[[2 2] [0 2]] [[2 4] [0 4]]]" {
		t.Errorf("treads: %s", got)
	}
	if points, closed := level.Features[2].Path(); points[0] != (geom.Point{7, 5}) || !closed {
		t.Errorf("a pool starts at %v, closed %t", points[0], closed)
	}
	if room, found := level.Room("hall"); !found || room.Label != (geom.Point{1, 2}) {
		t.Errorf("room: %v", room)
	}
}

func TestABandReadsAsPlainText(t *testing.T) {
	fight := stat.Value{Name: "Fight", Signed: true, Parts: []stat.Part{{By: 4, Innate: true}, {By: -1}}}
	band := sheet.Band{
		Title: "Border Watch",
		Leader: &sheet.Figure{
			Name: "Mira *%d*", Kind: "Ranger", Facts: []sheet.Fact{{Label: "Level", Value: "2"}},
			Stats: []stat.Value{fight}, Health: 9, MaxHealth: 18, Notes: "One\nTwo",
			Skills: []stat.Value{{Name: "Swim"}, {Name: "Track", Signed: true, Parts: []stat.Part{{By: 2, Innate: true}}}},
			Spells: []sheet.Entry{{Name: "Heal", Uses: 2, Spent: 1}, {Name: "Smoke", Uses: 1}},
		},
		Reserves: []sheet.Figure{{Name: "Hound", Kind: "Hound", Track: &sheet.Track{Points: 3, Max: 25}}},
	}
	want := `Border Watch

Mira *%d* (Ranger)
  Level 2
  Fight +4/+3
  Health now: 9 of 18
  Skills: Track +2
  Spells: Heal (1 of 2 left), Smoke
  Notes: One
    Two

In reserve: Hound
  Progression: 3 of 25
`
	if got := band.Text(); got != want {
		t.Errorf("got:\n%s", got)
	}
}
