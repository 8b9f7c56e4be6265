package warband

import (
	"fmt"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// askList takes a band's whole list, and shows what it makes of each line as it is typed.
func (h host) askList(b view.Roster) {
	game := h.pages().Game()
	list, verdict := widgets.NewTextArea(exampleList(game), 7), widgets.NewText("", theme.Small, theme.Bad)
	lines := widgets.NewList(paint.Spaced(2), newLine)
	paste := func() command.PasteModels { return command.PasteModels{Band: b.ID, Text: list.Text} }
	show := func() {
		models, err := h.pages().Rosters.Pasted(paste())
		verdict.SetText("It reads as:")
		if verdict.SetTone(theme.Good); err != nil {
			verdict.SetText(text.Sentence(err))
			verdict.SetTone(theme.Bad)
		}
		paint.SetVisible(verdict, !text.Blank(list.Text))
		widgets.Fill(lines, models, func(l *line, f sheet.Figure) {
			e := rosterEntry(f)
			e.icon, e.note, e.remark = "", f.Caption(), strings.Trim(strings.TrimPrefix(e.remark, f.Kind)+" · "+text.Tidy(f.Notes), " ·")
			l.set(e, nil)
		})
		widgets.RelayoutAround(list)
	}
	list.OnChanged = func(string) { show() }
	stats := strings.Join(slice.Map(game.Stats, func(s view.Stat) string { return s.Name }), " ")
	dialog := widgets.NewDialog(h.Window(), "Paste a list for "+b.Name, 760,
		widgets.Muted("A model to a line: its name, its role, then "+stats+", then any notes. Rows from a spreadsheet work too, under their heading."),
		list, verdict, lines)
	dialog.Submit("Add them all", func() error { return h.Do(paste()) })
	show()
	h.Drafts().Keep(dialog, draft.Form{Name: "list", Of: b.ID, About: b.Name, Show: show, Parts: draft.Parts{"list": draft.Text(list)}})
	dialog.Open()
}

// exampleList has a line for each of the game's roles.
func exampleList(game view.Game) string {
	var lines []string
	var stats string
	for _, stat := range game.Stats {
		if stat.Die {
			stats += " d6"
		} else {
			stats += " 4"
		}
	}
	for i, role := range game.Roles {
		name := "Name"
		if role.Group || i == len(game.Roles)-1 {
			name = "3 x Name"
		}
		lines = append(lines, fmt.Sprintf("%s, %s,%s", name, role.Name, stats))
	}
	return strings.Join(lines, "\n")
}
