// Package warband holds the screens of a campaign of another game: its
// standing, its rosters and its table.
package warband

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/printout"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// New builds the screen for screen.Camp, screen.Company or screen.Table.
func New(page screen.Page, h screen.Host) screen.Screen {
	switch page {
	case screen.Company:
		return newRosters(host{h})
	case screen.Table:
		return newTable(host{h})
	default:
		return newOverview(host{h})
	}
}

// host is the window, with what every one of these screens asks of it.
type host struct{ screen.Host }

func (h host) pages() *view.View { return h.View().Warband() }

func (h host) toCampaign() { h.Go(screen.Route{Page: screen.Camp}) }

// offer puts an action on a button, and hides the button of one that has no command.
func (h host) offer(button *widgets.Button, a sheet.Action) {
	paint.SetVisible(button, a.Command != nil)
	button.Set(a.Label, text.Sentence(a.Barred), screen.Doing(h.Host, a.Command))
}

// menu offers a view's actions. Fill opens the form for a command that needs one.
func (h host) menu(under fyne.CanvasObject, offered []sheet.Action, fill func(sheet.Command)) {
	var actions []widgets.Action
	for _, a := range offered {
		actions = append(actions, widgets.Action{Choice: play.ChoiceOf(a), Do: func() {
			switch {
			case a.Form:
				fill(a.Command)
			case a.Article != "":
				h.Lookup(a.Article)
			default:
				_ = h.Do(a.Command)
			}
		}})
	}
	widgets.Menu(under, actions...)
}

func (h host) showBrief(id string) {
	brief, briefing := h.pages().Brief(id), play.NewBriefing()
	briefing.Set(brief)
	dialog := widgets.NewDialog(h.Window(), brief.Title, 900, briefing)
	dialog.AddAtLeft(widgets.NewButton("Print", func() { h.Print(string(printout.AidFor(id))) }).WithIcon(theme.IconPrint))
	dialog.Open()
}
