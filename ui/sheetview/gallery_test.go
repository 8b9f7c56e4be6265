package sheetview_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

func value(name string, signed bool, base float64, parts ...stat.Part) stat.Value {
	return stat.Value{Name: name, Signed: signed, Parts: append([]stat.Part{{Source: "base", By: base, Innate: true}}, parts...)}
}

func ranger(name string) sheet.Figure {
	return sheet.Figure{
		Name: name, Kind: "Ranger", Standing: "Reserve", Health: 7, MaxHealth: 18, Slots: 6, SlotsUsed: 2,
		Facts: []sheet.Fact{{Label: "Level", Value: "4"}, {Label: "XP", Value: "62"}},
		Stats: []stat.Value{
			value("Move", false, 6), value("Fight", true, 4, stat.Part{Source: "Crushed Arm", By: -1}), value("Shoot", true, 1),
			value("Armour", false, 10, stat.Part{Source: "Shield", By: 1}), value("Will", true, 4), value("Health", false, 18),
		},
		Skills:    []stat.Value{value("Track", true, 2), value("Swim", true, 0), value(name, true, 1)},
		Abilities: []sheet.Entry{{Name: "Dash", Ref: "ability/dash", Text: "A burst of speed when it is needed most, for one activation only.", Uses: 1}},
		Items:     []sheet.Entry{{Name: name, Text: name, Uses: 3, Spent: 1}, {Name: "Rope"}},
		Injuries:  []sheet.Entry{{Name: "Crushed Arm"}},
		Track:     &sheet.Track{Points: 14, Max: 100, Marks: []sheet.Mark{{At: 10, Label: "+1 Health"}, {At: 20, Label: "+1 Fight"}}},
	}
}

func card(detail sheetview.Detail, figure sheet.Figure) *sheetview.FigureCard {
	c := sheetview.NewFigureCard(detail, nil)
	c.Set(figure)
	return c
}

// gallery shows every part, with the same words wherever a player's could go.
func gallery(words string) fyne.CanvasObject {
	nothing := func() {}
	blocked := widgets.NewButton(words, nothing)
	blocked.SetBlocked("Not now.")
	chips := widgets.NewList(paint.Flow(), widgets.NewChip)
	choices := []widgets.Choice{{Title: words, Detail: words, Note: "55%"}, {Title: "Parry", Selected: true}, {Title: "Heal", Blocked: "No points are left."}}
	widgets.Fill(chips, choices, func(c *widgets.Chip, choice widgets.Choice) { c.Set(choice, nothing) })
	tiles := widgets.NewList(paint.Column(), widgets.NewTile)
	widgets.Fill(tiles, choices, func(t *widgets.Tile, choice widgets.Choice) { t.Set(choice, nothing) })
	stepper, meter, trail, facts := widgets.NewStepper(nil), widgets.NewMeter(), widgets.NewTrail(), sheetview.NewFacts()
	stepper.Set(3, 0, 3)
	meter.Set(words, "70 / 130", 70, 130)
	trail.Set([]string{"Survival", words, "Treasure"}, 1)
	facts.Set([]sheet.Fact{{Label: words, Value: "+12", Detail: "4 at 3 each"}, {Label: "Clues", Value: "+5"}})
	lines, field, diagram := sheetview.NewLines(), widgets.NewField("Name"), sheetview.NewDiagram()
	lines.Set([]sheet.Line{{Kind: sheet.LineHeading, Text: "Red 4"}, {Kind: sheet.LineStory, Text: words}, {Kind: sheet.LineRoll, Text: "Rolled 14."}, {Kind: sheet.LineReward, Text: "+5 XP"}})
	field.Set(words)
	diagram.Set(&geom.Diagram{Width: 36, Height: 24, Shapes: []geom.Shape{
		{Kind: geom.ShapeWater, X: 18, Y: 12, W: 5, H: 24, Label: "River"},
		{Kind: geom.ShapeTree, X: 6, Y: 6, W: 4, H: 4, Round: true, Label: words},
		{Kind: geom.ShapeDeploy, X: 33, Y: 12, W: 6, H: 24, Label: "Heroes"},
		{Kind: geom.ShapeEnemy, X: 10, Y: 14, Mark: "G", Label: "Gnoll"},
		{Kind: geom.ShapeMarker, X: 3, Y: 20, Mark: "A", Label: "Clue"},
	}})
	return paint.Page(
		paint.Row(paint.Grow(widgets.Title(words)), widgets.NewBadge(words, theme.Good), blocked,
			widgets.NewButton("Print", nothing).WithIcon(theme.IconPrint), widgets.NewButton("Begin", nothing).Primary().Big()),
		widgets.NewTabs(func(int) {}, "Story", words),
		paint.Grid(300, card(sheetview.Full, ranger(words)), card(sheetview.Summary, ranger(words)),
			widgets.NewPanel(widgets.NewSection(words), chips, tiles, paint.Row(paint.Grow(field), stepper)),
			widgets.NewPanel(trail, meter, facts), widgets.NewPanel(lines), widgets.NewPanel(diagram)))
}

func TestEveryPartShowsItsValues(t *testing.T) {
	screentest.NewApp(t)
	player := screentest.Open(t, gallery("Mira Ashdown"))
	player.Window().Resize(fyne.NewSize(1004, 900))
	player.Sees("+4/+3", "7 / 18", "Track +2", "at 20: +1 Fight", "No points are left.", "70 / 130", "Gnoll", `36" by 24"`)
	player.SeesNo("Swim")
	player.Shot("gallery")
}

func TestNoTextWidensTheWindow(t *testing.T) {
	screentest.NewApp(t)
	player := screentest.Open(t, gallery(strings.Repeat("W", 200)+" Ζωή 🐺"))
	player.Fits(screentest.ScreenSize)
	player.Shot("gallery-long")
}
