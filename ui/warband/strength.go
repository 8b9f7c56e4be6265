package warband

import (
	"slices"
	"strconv"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// newDie takes a player's own roll, or leaves it to the app.
func newDie() *widgets.Segments {
	return widgets.NewSegments(0, func(int) {}, "The app's", "1", "2", "3", "4", "5", "6")
}

func (h host) askStrength(party view.Party, secrets view.Secrets) {
	roll := command.SizeUp{Side: party.Side, Band: secrets.Fullest}
	bands := widgets.NewList(paint.Grid(220), widgets.NewTile)
	var fill func()
	fill = func() {
		widgets.Fill(bands, secrets.Bands, func(tile *widgets.Tile, b view.Candidate) {
			choice := widgets.Choice{Title: b.Name, Detail: b.Points.String() + " points", Blocked: text.Sentence(b.Barred)}
			choice.Selected = b.ID == roll.Band
			tile.Set(choice, func() { roll.Band = b.ID; fill() })
		})
	}
	fill()
	faces := []*widgets.Segments{newDie(), newDie()}
	rule, second := widgets.Muted(""), widgets.Labelled("Second die", faces[1])
	dice := paint.Columns(320, widgets.Labelled("First die", faces[0]), second)
	var table view.Sizing
	rollOn := func(i int) {
		table = secrets.Sizings[i]
		rule.SetText(table.Text)
		paint.SetVisible(second, table.Dice > 1)
		widgets.RelayoutAround(rule)
	}
	rollOn(0)
	tables := widgets.NewSegments(0, rollOn, slice.Map(secrets.Sizings, func(t view.Sizing) string { return t.Name })...)
	paint.SetVisible(tables, len(secrets.Sizings) > 1)
	dialog := widgets.NewDialog(h.Window(), party.Name+": who fights, and how many?", 720,
		bands, widgets.NewSection("Strength"), tables, rule, dice)
	dialog.Submit(sheet.LabelRollStrength, func() error {
		roll.Table, roll.Dice = table.ID, nil
		for _, die := range faces[:table.Dice] {
			if face, err := strconv.Atoi(die.Selected()); err == nil {
				roll.Dice = append(roll.Dice, face)
			}
		}
		return h.Do(roll)
	})
	dialog.OnClosed(func() {
		if h.pages().Battle.Secrets(party.Side).Strength != "" {
			h.showSecrets(party)
		}
	})
	parts := draft.Parts{
		"table": draft.Segment(tables), "first": draft.Segment(faces[0]), "second": draft.Segment(faces[1]),
		"band": draft.OneOf(&roll.Band, func(id string) bool {
			return slices.ContainsFunc(secrets.Bands, func(b view.Candidate) bool { return b.ID == id })
		}),
	}
	h.Drafts().Keep(dialog, draft.Form{Name: "strength", Of: h.thisBattle(party), Show: fill, Parts: parts})
	dialog.Open()
}
