package company

import (
	"fmt"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	rangerscompany "rangerbook/core/rangers/company"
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
	hint       *parts.Hint
	companions *parts.Board
	disband    *widgets.Button
}

func newLegacy(host parts.Host) *legacy {
	l := &legacy{
		host: host, title: widgets.Heading(""), hint: parts.NewHint(), companions: parts.NewBoard(),
		disband: widgets.NewButton("Let them all go", nil).Small(),
	}
	l.companions.Captioned = true
	panel := widgets.NewPanel(paint.Row(paint.Grow(l.title), l.disband), l.hint, l.companions)
	panel.SetTone(theme.Accent)
	l.Init(l, panel)
	return l
}

// set shows who waits. The heir is nil while the campaign has no ranger.
func (l *legacy) set(s *rangers.Rules, waiting rangerscompany.Legacy, heir *rangerscompany.Hero) {
	why := "Build a new ranger first."
	if heir != nil {
		why = widgets.Sentence(s.Camp.Market.CanInherit(heir))
	}
	var choices []catalog.Choice
	for _, h := range waiting.Companions {
		detail := fmt.Sprintf("%s · %d RP · progression %d", s.Roster.Member(h).BaseProfile().Name, s.Roster.Member(h).Cost(), h.Progress)
		choices = append(choices, catalog.Choice{ID: h.ID, Name: h.Name, Detail: detail, Why: why})
	}
	l.companions.Set(parts.OneOf(choices, "", func(id string) { l.host.Sends(camp.Inherit{Ranger: heir.ID, Companion: id})() }))
	l.title.SetText("Those who followed " + waiting.Fallen.Name)
	l.hint.Set("One may follow a new ranger, with all it has earned. The others withdraw.", l.companions.SharedReason())
	l.disband.OnTapped = l.host.Sends(camp.Disband{Ranger: waiting.Fallen.ID})
}
