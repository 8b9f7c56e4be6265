package recruiting

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/company"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// roll lists companions, each with the button that moves it to the other list.
type roll struct {
	widgets.Control
	host         parts.Host
	title, empty string
	members      []member
}

type member struct {
	name, detail string
	move         widgets.Action
}

// newRoll makes an empty roll. With nothing to say when empty, it takes no room.
func newRoll(host parts.Host, title, empty string) *roll {
	r := &roll{host: host, title: title, empty: empty}
	r.Init(r, r.paint)
	return r
}

func (r *roll) set(s *rangers.Rules, heroes []*company.Hero) {
	r.members = nil
	for _, h := range heroes {
		r.members = append(r.members, member{h.Name, describe(s, h), Move(r.host, h)})
	}
	r.Refresh()
}

// Move is what takes a companion into reserve or out of it.
func Move(host parts.Host, h *company.Hero) widgets.Action {
	s := host.Session()
	if h.Standing == company.Reserve {
		return widgets.Action{Choice: widgets.Choice{Title: "Recall", Blocked: widgets.Sentence(s.Camp.Market.CanRecall(h))}, Do: host.Sends(camp.Recall{Hero: h.ID})}
	}
	return widgets.Action{Choice: widgets.Choice{Title: "Reserve", Blocked: widgets.Sentence(s.Camp.Market.CanReserve(h))}, Do: host.Sends(camp.SendToReserve{Hero: h.ID})}
}

func describe(s *rangers.Rules, h *company.Hero) string {
	words := []string{fmt.Sprintf("%d RP", s.Roster.Member(h).Cost())}
	if h.Guest != "" {
		words = []string{"Guest"}
	}
	if kind := s.Roster.Member(h).BaseProfile().Name; kind != h.Name {
		words = append(words, kind)
	}
	if h.Progress > 0 {
		words = append(words, fmt.Sprintf("progression %d", h.Progress))
	}
	return strings.Join(words, " · ")
}

func (r *roll) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if len(r.members) == 0 && r.empty == "" {
		return fyne.Size{}
	}
	box.Y = p.Section(box, r.title) + paint.Tight
	if len(r.members) == 0 {
		box.Y += p.Paragraph(box, r.empty, theme.Small, theme.Colors().Muted)
	}
	box.H = theme.Strong.LineHeight() + theme.Small.LineHeight()
	for _, m := range r.members {
		r.paintMember(p, box, m)
		box.Y += box.H + paint.Tight
	}
	return fyne.NewSize(theme.Scaled(260), box.Y)
}

func (r *roll) paintMember(p *paint.Pen, row paint.Box, m member) {
	c, width := theme.Colors(), theme.Scaled(72)
	key := paint.Box{X: row.X + row.W - width, Y: row.Y, W: width, H: row.H}.Inset(0, 6)
	p.Centred(key, m.move.Title, theme.Small, parts.Face(p, key, false, m.move.Blocked != ""))
	p.Spot(m.move.Title+" "+m.name, key, widgets.UnlessBlocked(r, key, m.move.Blocked, func() {
		m.move.Do()
		widgets.IgnoreDoubleClick()
	}))
	row.W, row.H = row.W-width-paint.Gap, theme.Strong.LineHeight()
	p.Text(row, m.name, theme.Strong, c.Text)
	row.Y, row.H = row.Y+row.H, theme.Small.LineHeight()
	p.Text(row, m.detail, theme.Small, c.Muted)
}
