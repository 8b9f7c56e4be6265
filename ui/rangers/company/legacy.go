package company

import (
	"cmp"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/items"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// legacy offers a fallen ranger's companions to his heir.
type legacy struct {
	paint.Composite
	host       parts.Host
	title      *widgets.Text
	companions *parts.Board
	build      *widgets.Button
	disband    *widgets.Button
}

func newLegacy(host parts.Host) *legacy {
	l := &legacy{
		host: host, title: widgets.Heading(""), companions: parts.NewCaptionedBoard(),
		disband: widgets.NewButton("Let them all go", nil).Small(),
	}
	l.build = widgets.NewButton("Build an heir", func() { host.Go(screen.Route{Page: screen.Company, Item: screen.ItemBuilder}) }).Small().WithIcon(theme.IconStar)
	panel := widgets.NewPanel(paint.Row(paint.Grow(l.title), l.build, l.disband), l.companions.Caption, l.companions)
	panel.SetTone(theme.Accent)
	l.Init(l, panel)
	return l
}

// set shows who waits.
func (l *legacy) set(waiting companyview.Legacy) {
	l.companions.Advice = "One may follow " + cmp.Or(waiting.Heir, "a new ranger") + ", with all it has earned. The others withdraw."
	paint.SetVisible(l.build, waiting.Heir == "")
	l.companions.Set(parts.Options(waiting.Companions, l.settle))
	l.title.SetText(waiting.Disband.Title)
	l.disband.OnTapped = func() { l.settle(waiting.Disband) }
}

// settle lets companions withdraw at once, unless they would take finds with them.
func (l *legacy) settle(farewell companyview.Farewell) {
	if len(l.host.Company().Items.AtStake(farewell).Options) > 0 {
		items.ConfirmFarewell(l.host, farewell)
		return
	}
	l.host.Send(farewell.Command)
}
