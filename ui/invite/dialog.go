package invite

import (
	"cmp"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/phone"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// patience is how long the dialog waits for a first phone before it offers help.
const patience = 25 * time.Second

// dialog is the code, beside either who is in or why nobody is.
type dialog struct {
	*widgets.Dialog
	phones *Phones
	opened time.Time
	helped bool

	code           *code
	link           *widgets.Text
	copyLink       *widgets.Button
	tabs           *widgets.Tabs
	table, trouble fyne.CanvasObject
	nobody         fyne.CanvasObject
	guests         *widgets.List[*guestRow]
	addresses      *widgets.List[*widgets.Chip]
	others         *widgets.Text
	known          int // phones at the last look
}

const (
	tableTab = iota
	troubleTab
)

const copyLabel = "Copy the link"

func newDialog(p *Phones) *dialog {
	d := &dialog{
		phones: p, opened: p.options.Now(), code: newCode(), link: widgets.Muted("").Centred(), others: widgets.Muted(""),
		guests: widgets.NewList(paint.Column(), newGuestRow), addresses: widgets.NewChips(),
	}
	d.tabs = widgets.NewTabs(d.turnTo, "At the table", "No phone arrives?")
	d.nobody = widgets.NewPanel(widgets.Strong("Nobody is in yet"), widgets.Body("1. Put the phone on the same Wi-Fi as this computer."),
		widgets.Body("2. Point its camera at the code, and open the link."), widgets.Body("3. Pick whom you play."))
	d.table = paint.Column(d.nobody, d.guests,
		widgets.Muted("Whoever has this code can play in this campaign. Nothing is encrypted, so keep to a network that you trust."))
	d.trouble = paint.Column(causes(), widgets.NewSection("This computer’s addresses"), d.addresses, d.others)
	d.copyLink = widgets.NewButton(copyLabel, func() {
		fyne.CurrentApp().Clipboard().SetContent(p.host.Link())
		d.copyLink.SetText("Copied")
	}).Small()
	left := paint.Column(d.code, d.link, paint.Row(paint.Grow(), d.copyLink, paint.Grow()))
	right := paint.Inset(paint.Gap, 0, paint.Column(d.tabs, d.table, d.trouble))
	d.Dialog = widgets.NewDialog(p.window.Window(), "Invite phones", 860, paint.Sides(left, right, 0.63, 320))
	d.AddAtLeft(widgets.NewButton("End the invitation", p.end).Danger())
	d.turnTo(tableTab)
	d.update()
	return d
}

func causes() fyne.CanvasObject {
	column := paint.Spaced(paint.Tight)
	for _, cause := range [][2]string{
		{"Another network", "The phone must be on this computer’s Wi-Fi. Turn off its mobile data, and any VPN on either."},
		{"A firewall", "Let Rangerbook take incoming connections. On Windows, also mark the network as private."},
		{"Guest Wi-Fi", "Guest, club and café networks keep devices apart. Put everything on one phone’s hotspot, and pick the new address below."},
		{"The browser", "If it warns that the site is not secure, go on. On an iPhone, let it use the local network."},
	} {
		column.Add(paint.Spaced(0, widgets.Strong(cause[0]), widgets.Muted(cause[1])))
	}
	return column
}

func (d *dialog) turnTo(tab int) {
	d.tabs.Select(tab)
	paint.SetVisible(d.table, tab == tableTab)
	if paint.SetVisible(d.trouble, tab == troubleTab); tab == troubleTab {
		d.helped = true
		d.showAddresses()
	}
	paint.Relayout(d.Dialog)
}

// offerHelp turns to the usual causes once, and keeps their addresses fresh.
func (d *dialog) offerHelp() {
	if d.trouble.Visible() || !d.helped && d.known == 0 && d.phones.options.Now().Sub(d.opened) >= patience {
		d.turnTo(troubleTab)
	}
}

func (d *dialog) update() {
	host := d.phones.host
	if host.Link() != d.code.link {
		d.copyLink.SetText(copyLabel)
	}
	d.link.SetText(strings.Replace(host.Link(), "/join/", "/join/\n", 1))
	if err := d.code.set(host.Link()); err != nil {
		d.Refuse(err)
	}
	guests := host.Guests()
	paint.SetVisible(d.nobody, len(guests) == 0)
	widgets.Fill(d.guests, guests, func(row *guestRow, g phone.Guest) {
		row.set(g, func() { d.showOutcome(host.Remove(g.Number)) }, func(agreed bool) { d.showOutcome(host.Decide(g.Number, agreed)) })
	})
	if len(guests) > d.known {
		d.helped = true
		d.turnTo(tableTab)
	}
	d.known = len(guests)
}

func (d *dialog) showAddresses() {
	host, all := d.phones.host, d.phones.network.addresses()
	widgets.Fill(d.addresses, all, func(chip *widgets.Chip, a phone.Address) {
		chip.Set(widgets.Choice{Title: a.Host, Note: a.Network, Selected: host.LeadsTo(a)}, func() {
			d.showOutcome(host.Listen(a.Host))
			d.turnTo(troubleTab)
		})
	})
	switch {
	case d.phones.network.Listen != "":
		d.others.SetText("Rangerbook was started with this address, and uses no other.")
	case len(all) == 0:
		d.others.SetText("It is on no home network now.")
	case len(all) == 1 && host.LeadsTo(all[0]):
		d.others.SetText("It has no other on a home network.")
	default:
		d.others.SetText("Pick another, and scan the new code.")
	}
}

func (d *dialog) showOutcome(err error) {
	d.Refuse(err)
	d.phones.show()
	widgets.IgnoreDoubleClick() // the next phone's row may have moved under the pointer
}

// guestRow is one phone, with what the host can do about it.
type guestRow struct {
	paint.Composite
	icon                  theme.Icon
	tone                  theme.Tone
	mark                  *paint.Drawing
	name, detail          *widgets.Text
	remove, agree, refuse *widgets.Button
	request               fyne.CanvasObject
}

func newGuestRow() *guestRow {
	r := &guestRow{
		name: widgets.Strong("").OneLine(), detail: widgets.Muted("").OneLine(), remove: widgets.NewButton("Remove", nil).Small(),
		agree: widgets.NewButton("Hand it over", nil).Small().Primary(), refuse: widgets.NewButton("Refuse", nil).Small(),
	}
	r.mark = paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		side := theme.Scaled(22)
		p.Icon(box.Square(side), r.icon, r.tone.Color())
		return fyne.NewSquareSize(side)
	})
	r.request = paint.Row(paint.Grow(widgets.Muted("It would see that side’s secret plans.")), r.refuse, r.agree)
	r.Init(r, widgets.NewTightPanel(paint.Row(r.mark, paint.Grow(paint.Spaced(0, r.name, r.detail)), r.remove), r.request))
	return r
}

func (r *guestRow) set(g phone.Guest, remove func(), decide func(agreed bool)) {
	icon, tone, words := standing(g)
	paint.Update(r.mark, &r.icon, icon)
	paint.Update(r.mark, &r.tone, tone)
	r.name.SetText(cmp.Or(g.Plays, "No seat yet"))
	r.detail.SetText(g.Device + " · " + text.UpperFirst(words))
	paint.SetVisible(r.request, g.Asks != "")
	r.remove.OnTapped, r.agree.OnTapped, r.refuse.OnTapped = remove, func() { decide(true) }, func() { decide(false) }
}
