package company

import (
	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// legacy offers a fallen ranger's companions to his heir.
type legacy struct {
	paint.Composite
	host       parts.Host
	title      *widgets.Text
	companions *parts.Board
	disband    *widgets.Button
}

func newLegacy(host parts.Host) *legacy {
	l := &legacy{
		host: host, title: widgets.Heading(""), companions: parts.NewCaptionedBoard(),
		disband: widgets.NewButton("Let them all go", nil).Small(),
	}
	l.companions.Advice = "One may follow a new ranger, with all it has earned. The others withdraw."
	panel := widgets.NewPanel(paint.Row(paint.Grow(l.title), l.disband), l.companions.Caption, l.companions)
	panel.SetTone(theme.Accent)
	l.Init(l, panel)
	return l
}

// set shows who waits.
func (l *legacy) set(waiting companyview.Legacy) {
	l.companions.Set(parts.Options(waiting.Companions, l.host.Send))
	l.title.SetText("Those who followed " + waiting.Fallen)
	l.disband.OnTapped = func() { l.host.Send(waiting.Disband) }
}
