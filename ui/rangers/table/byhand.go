package table

import (
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/printout"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

func (t *tabletop) showMore(under fyne.CanvasObject) {
	item := func(title string, icon theme.Icon, do func()) widgets.Action {
		return widgets.Action{Choice: widgets.Choice{Title: title, Icon: icon}, Do: do}
	}
	game := t.game()
	draw := game.Draw()
	drawing := item(draw.Label, theme.IconCard, screen.Doing(t.host, draw.Command))
	drawing.Blocked = text.Sentence(draw.Barred)
	widgets.Menu(under,
		item("Briefing and set-up", theme.IconMissions, t.showBriefing),
		item("Print the scenario aid", theme.IconPrint, func() { t.host.Print(string(printout.Scenario)) }),
		drawing,
		item("End the game now", theme.IconAfter, screen.Doing(t.host, game.EndGame.Command)),
		item("How creatures act", theme.IconBook, func() { t.host.Lookup("rule/creature-actions") }))
}

func (t *tabletop) showBriefing() {
	briefing := play.NewBriefing()
	briefing.Set(t.brief())
	widgets.NewDialog(t.host.Window(), t.game().Title, 900, briefing).Open()
}

func (t *tabletop) addEnemies() {
	counts := play.NewCounts(200)
	counts.Set(play.Creatures(t.game().Bestiary()))
	dialog := widgets.NewDialog(t.host.Window(), sheet.LabelAddEnemies, 720, counts)
	dialog.Submit("Put them on the table", func() error {
		wanted := counts.Counts()
		for _, id := range slices.Sorted(maps.Keys(wanted)) {
			if err := t.host.Do(table.AddEnemies{Profile: id, Count: wanted[id]}); err != nil {
				return err
			}
		}
		return nil
	})
	t.host.Drafts().Keep(dialog, draft.Form{Name: "enemies", Of: play.ThisGame(t.host), Parts: draft.Parts{"counts": counts.Part()}})
	dialog.Open()
}

func (t *tabletop) showMenu(beside fyne.CanvasObject, part paint.Box, id string) {
	f, detail := t.game().Piece(id), sheetview.Full
	var links []widgets.Action
	if f.Hero {
		detail = sheetview.Summary
	}
	if f.Hero && f.Place == sheet.OnTable {
		links = append(links, widgets.Titled(sheet.LabelHandOver, func() { t.host.Go(screen.Route{Page: screen.Company, Item: id}) }))
	}
	play.ShowMenu(t.host, beside, part, f, detail, links...)
}

func (t *tabletop) showFallen() {
	var actions []widgets.Action
	for _, f := range t.game().Removed {
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: "Put back " + f.Name, Note: f.Place.InWords()},
			Do:     screen.Doing(t.host, table.MoveFigure{Figure: f.ID, To: sheet.OnTable}),
		})
	}
	widgets.Menu(t.fallen, actions...)
}

func (t *tabletop) correctXP() {
	amount, reason := widgets.NewField("5, or -5"), widgets.NewField("What it is for")
	dialog := widgets.Form(t.host.Window(), "Correct the XP", "Correct", func() error {
		by, err := text.WholeNumber("XP", amount.Text)
		if err != nil {
			return err
		}
		return t.host.Do(table.CorrectXP{By: by, Reason: reason.Text})
	}, widgets.Labelled("XP to add or take away", amount), widgets.Labelled("Reason", reason))
	t.host.Drafts().Keep(dialog, draft.Form{Name: "xp", Of: play.ThisGame(t.host), Parts: draft.Parts{"amount": draft.Text(amount), "reason": draft.Text(reason)}})
}

func (t *tabletop) claim() {
	open := t.game().Objectives
	tiles := paint.Spaced(paint.Tight, widgets.Muted(fmt.Sprintf("The app books what it sees happen. %d can be claimed by hand.", len(open))))
	dialog := widgets.NewDialog(t.host.Window(), sheet.LabelClaimObjective, 480, tiles)
	for _, award := range open {
		tiles.Add(widgets.TileFor(play.ChoiceOf(award), func() {
			if t.host.Do(award.Command) == nil {
				dialog.Close()
			}
		}))
	}
	dialog.Open()
}
