package campaigns

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/persistence"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// arrival is the dialog that shows what a ranger's file would change, and asks about any clash.
type arrival struct {
	*Manager
	export persistence.Export
	into   *ledger.Ledger
	// answers has an empty side for each clash that is still open.
	answers   []transfer.Side
	hostRules bool

	dialog  *widgets.Dialog
	submit  *widgets.Button
	changes *fyne.Container
	changed fyne.CanvasObject
	// choices each show the player's present answer on a pair of tiles.
	choices []func()
}

// offerRanger says what a ranger's arrival would change before it changes anything.
func (m *Manager) offerRanger(export persistence.Export, l *ledger.Ledger) error {
	news, err := export.Preview(l, transfer.Arrive{})
	if err != nil {
		return err
	}
	a := &arrival{
		Manager: m, export: export, into: l, answers: make([]transfer.Side, len(news.Clashes)),
		changes: paint.Grid(300),
	}
	a.changed = paint.Column(widgets.NewSection("What changes"), a.changes)
	content := slices.Concat([]fyne.CanvasObject{widgets.Body(news.Summary)},
		a.clashes(news.Clashes), games(news.Games), []fyne.CanvasObject{a.changed}, a.rules(news))
	for _, line := range news.Packs {
		content = append(content, widgets.Muted(line))
	}
	a.dialog = widgets.NewDialog(m.host.Window(), "Import a ranger", 760, content...)
	a.addButtons(news.Kind)
	a.show(news)
	a.dialog.Open()
	return nil
}

// addButtons keeps no draft: the answers belong to one file, and nothing is typed.
func (a *arrival) addButtons(kind sheet.ArrivalKind) {
	switch kind {
	case sheet.Newcomer:
		a.dialog.Submit("Join this campaign", func() error { return a.welcome(transfer.Arrive{}) })
	case sheet.Returning:
		a.submit = a.dialog.Submit("Welcome back", func() error { return a.welcome(transfer.Arrive{Keep: a.answers}) })
	case sheet.Namesake:
		a.dialog.Submit("Replace", func() error { return a.welcome(transfer.Arrive{Replace: true}) }).Danger()
	case sheet.NothingNew:
	}
	if kind != sheet.Newcomer {
		a.dialog.AddAtLeft(widgets.NewButton("Add a copy", func() { a.report(a.welcome(transfer.Arrive{Copy: true})) }))
	}
	a.dialog.AddAtLeft(widgets.NewButton("New campaign", func() { a.report(a.importAlone(a.export)) }))
}

func (a *arrival) welcome(how transfer.Arrive) error {
	how.HostRules = a.hostRules
	_, err := a.export.Welcome(a.into, how)
	if a.host.Refresh(); err == nil {
		a.dialog.Close()
		a.host.Tell("Done: " + a.into.UndoLabel())
	}
	return err
}

func (a *arrival) show(news sheet.Arrival) {
	for _, show := range a.choices {
		show()
	}
	a.changes.RemoveAll()
	for _, change := range news.Changes {
		a.changes.Add(changeCard(change))
	}
	paint.SetVisible(a.changed, len(news.Changes) > 0)
	if a.submit != nil && slices.Contains(a.answers, "") {
		a.submit.SetBlocked("First choose which side to keep, wherever both have changed.")
	} else if a.submit != nil {
		a.submit.SetBlocked("")
	}
}

// choose works out the changes again after an answer.
func (a *arrival) choose(answer func()) func() {
	return func() {
		answer()
		how := transfer.Arrive{HostRules: a.hostRules}
		for _, side := range a.answers {
			how.Keep = append(how.Keep, cmp.Or(side, transfer.Here))
		}
		news, err := a.export.Preview(a.into, how)
		a.report(err)
		a.show(news)
		paint.Relayout(a.dialog)
	}
}

func (a *arrival) clashes(clashes []sheet.Clash) (content []fyne.CanvasObject) {
	if len(clashes) > 0 {
		content = append(content, widgets.NewSection("Changed in both: choose which to keep"))
	}
	for i, clash := range clashes {
		side := func(side transfer.Side, title, detail string) fyne.CanvasObject {
			return a.option(title, detail, func() bool { return a.answers[i] == side }, func() { a.answers[i] = side })
		}
		content = append(content, widgets.Strong(clash.About),
			paint.Grid(300, side(transfer.Here, "As it is here", clash.Here), side(transfer.File, "As in the file", clash.File)))
	}
	return content
}

func (a *arrival) option(title, detail string, chosen func() bool, pick func()) fyne.CanvasObject {
	tile := widgets.NewTile()
	a.choices = append(a.choices, func() {
		tile.Set(widgets.Choice{Title: title, Detail: detail, Selected: chosen()}, a.choose(pick))
	})
	return tile
}

func (a *arrival) rules(news sheet.Arrival) []fyne.CanvasObject {
	if len(news.Rules) == 0 {
		return nil
	}
	var his, hosts []string
	for _, rule := range news.Rules {
		his, hosts = append(his, rule.About+": "+rule.File+"."), append(hosts, rule.About+": "+rule.Here+".")
	}
	return []fyne.CanvasObject{
		widgets.NewSection("The rules differ"),
		paint.Grid(300,
			a.option("Keep the ranger's own", strings.Join(his, "\n"), func() bool { return !a.hostRules }, func() { a.hostRules = false }),
			a.option("Play by this campaign's", strings.Join(hosts, "\n"), func() bool { return a.hostRules }, func() { a.hostRules = true })),
		widgets.Muted("This decides the band's slots, levels and progression. Recruitment, survival and the mission follow this campaign."),
	}
}

func games(reports []sheet.Report) []fyne.CanvasObject {
	if len(reports) == 0 {
		return nil
	}
	content := []fyne.CanvasObject{widgets.NewSection(text.Count(len(reports), "game") + " for the journal")}
	for _, report := range reports {
		row := paint.Row(paint.Grow(widgets.Strong(report.Title).OneLine()))
		if len(report.Fallen) > 0 {
			row.Add(widgets.NewBadge(fmt.Sprintf("%d fallen", len(report.Fallen)), theme.Bad))
		}
		row.Add(widgets.NewBadge(fmt.Sprintf("%d XP", report.Total()), theme.Good))
		content = append(content, row)
	}
	return content
}

// changeCard shows what becomes of one hero, or of the store.
func changeCard(change sheet.Fact) fyne.CanvasObject {
	lines := slice.Map(strings.Split(change.Value, "; "), text.UpperFirst)
	return widgets.NewPanel(widgets.Strong(change.Label).OneLine(), widgets.Body(strings.Join(lines, "\n")))
}
