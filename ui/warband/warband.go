// Package warband holds the screens of a campaign of another game: its
// standing, its rosters and its table.
package warband

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/text"
	rules "rangerbook/core/warband"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// New builds the screen for screen.Camp, screen.Company or screen.Table.
func New(page screen.Page, host screen.Host) screen.Screen {
	switch page {
	case screen.Company:
		return newRosters(desk{host})
	case screen.Table:
		return newTable(desk{host})
	default:
		return newOverview(desk{host})
	}
}

// RostersName is the game's word for the page of rosters: "Warbands", "Crews".
func RostersName(s *rules.Session) string { return text.Title(s.Catalog.Band) + "s" }

// desk is the host, with what every one of these screens asks of it.
type desk struct{ screen.Host }

func (d desk) session() *rules.Session { return d.Campaign().Warband() }

func (d desk) toCampaign() { d.Go(screen.Route{Page: screen.Camp}) }

// doing is a callback for a command. The host shows any refusal.
func (d desk) doing(command campaign.Command) func() {
	return func() { _ = d.Do(command) }
}

func (d desk) action(title string, blocked error, do func()) widgets.Action {
	return widgets.Action{Choice: widgets.Choice{Title: title, Blocked: widgets.Sentence(blocked)}, Do: do}
}

func namesOf[T any](values []T, name func(T) string) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = name(value)
	}
	return names
}

// relayout fits the window to a change that was no command.
func relayout(o fyne.CanvasObject) {
	if on := fyne.CurrentApp().Driver().CanvasForObject(o); on != nil {
		screen.Settle(on)
	}
}

func (d desk) showBrief(id string) {
	s := d.session()
	brief, briefing := s.Brief(id), play.NewBriefing()
	briefing.Set(brief)
	dialog := widgets.NewDialog(d.Window(), brief.Title, 900, briefing)
	if next, err := s.NextBrief(); err == nil && next.ID == id {
		dialog.Aside(widgets.NewButton("Print", func() { d.Print("scenario") }).WithIcon(theme.IconPrint))
	}
	dialog.Open()
}
