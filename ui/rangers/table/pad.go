package table

import (
	"fmt"
	"strconv"
	"strings"

	"rangerbook/core/rangers/play"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// pad is everything that can be done to one figure, a click away from its Health.
type pad struct {
	table   *tabletop
	figure  *scenario.Figure
	dismiss func()
}

func (t *tabletop) showPad(beside fyne.CanvasObject, part paint.Box, id string) {
	s := t.session()
	p := &pad{table: t, figure: s.Run.Game.FigureByID(id)}
	card := sheetview.NewFigureCard(sheetview.Summary, t.host.Lookup)
	if !p.figure.Hero {
		card.SetDetail(sheetview.Full)
	}
	card.Bare = true
	card.Set(s.Sheets.Figure(p.figure))
	keys := widgets.NewControl(p.paintKeys)
	amount := p.amountField()
	head := paint.Row(amount, paint.Grow(widgets.Muted("Type damage, or +2 to heal, or click it")))
	p.dismiss = widgets.Popover(beside, part, 740, paint.Sides(paint.Column(head, keys, p.moves(), p.conditions()), card, 0.44, 0))
	widgets.Focus(amount)
}

// amountField takes typed damage, or healing with a plus.
func (p *pad) amountField() *widgets.Field {
	field := widgets.NewField("")
	field.Width = 64
	field.OnSubmitted = func(text string) {
		text = strings.TrimSpace(text)
		by, err := strconv.Atoi(text)
		if err != nil {
			widgets.Explain(field, paint.Box{H: field.Size().Height}, "", "Type the damage as a whole number, with a plus to heal.")
			return
		}
		if by > 0 && text[0] != '+' {
			by = -by
		}
		p.do(table.ChangeHealth{Figure: p.figure.ID, By: by})()
	}
	return field
}

func (p *pad) do(command campaign.Command) func() {
	return func() {
		p.dismiss()
		_ = p.table.host.Do(command)
	}
}

// paintKeys draws a key for every amount of damage that the figure could take, and of healing.
func (p *pad) paintKeys(pen *paint.Pen, box paint.Box) fyne.Size {
	const across, most = 8, 40
	f, colors := p.figure, theme.Colors()
	row := func(label string, count, sign int, tone theme.Tone) {
		if count <= 0 {
			return
		}
		box.Y += pen.Section(box, label) + paint.Tight
		flow := paint.FlowOfBoxes(box, theme.Scaled(32))
		for n := 1; n <= min(count, most); n++ {
			at, text := flow.Next((box.W+paint.Tight)/across-paint.Tight-0.1), fmt.Sprintf("%+d", sign*n)
			pen.Frame(at, colors.Raised, colors.Edge, paint.Radius)
			pen.Centred(at, text, theme.Strong, tone.Color())
			pen.Spot(text, at, p.do(table.ChangeHealth{Figure: f.ID, By: sign * n}))
		}
		box.Y += flow.Taken() + paint.Tight
	}
	row("Damage", f.Health+f.Extra, -1, theme.Bad)
	row("Heal", min(f.Max-f.Health, across), 1, theme.Good)
	return fyne.NewSize(0, box.Y)
}

func (p *pad) moves() fyne.CanvasObject {
	f, buttons := p.figure, paint.Flow()
	add := func(label string, do func()) { buttons.Add(widgets.NewButton(label, do).Small()) }
	move := func(label string, to sheet.Place) { add(label, p.do(table.MoveFigure{Figure: f.ID, To: to})) }
	switch {
	case f.Place != sheet.OnTable:
		move("Put on the table", sheet.OnTable)
		return buttons
	case !f.Hero:
		move(fmt.Sprintf("Killed: +%d XP", f.XP), sheet.Down)
		move("Remove, no XP", sheet.Gone)
		add("Comes into combat", p.do(table.Contact{Figure: f.ID}))
		return buttons
	case f.Token:
		add("Drop treasure", p.do(play.CarryToken{Figure: f.ID, Drop: true}))
	case !f.Handless:
		add("Pick up treasure", p.do(play.CarryToken{Figure: f.ID}))
	}
	move("Exit the table", sheet.Exited)
	move("Downed", sheet.Down)
	add("Hand over an item", func() {
		p.dismiss()
		p.table.host.Go(screen.Route{Page: screen.Company, Item: f.ID})
	})
	add("Swim", p.do(play.Feat{Figure: f.ID, Kind: play.FeatSwim}))
	add("Jump", func() { p.measure(play.FeatJump, "jumps") })
	add("Fall", func() { p.measure(play.FeatFall, "falls") })
	for _, horror := range p.table.session().Table.Horrors() {
		add("Face "+horror.Name, p.do(play.Feat{Figure: f.ID, Kind: play.FeatNerve, Enemy: horror.ID}))
	}
	return buttons
}

// measure asks how far a jump or a fall is.
func (p *pad) measure(kind play.FeatKind, verb string) {
	p.dismiss()
	feat := play.Feat{Figure: p.figure.ID, Kind: kind, Inches: 4}
	inches := widgets.NewStepper(func(n int) { feat.Inches = n })
	inches.Set(feat.Inches, 0, 36)
	fields := paint.Row(widgets.Body("Whole inches"), inches)
	parts := draft.Parts{"inches": draft.Number(inches)}
	if kind == play.FeatJump {
		rough, part := toggle("Rough ground at either end", func(on bool) { feat.Rough = on })
		fields.Add(rough)
		parts["rough"] = part
	}
	host := p.table.host
	dialog := widgets.Form(host.Window(), p.figure.Name+" "+verb, "Go on", func() error { return host.Do(feat) }, fields)
	host.Drafts().Keep(dialog, draft.Form{Name: "feat", Of: thisTurn(host, p.figure.ID, verb), Parts: parts})
}

// toggle is a chip that keeps its own state.
func toggle(label string, changed func(on bool)) (*widgets.Chip, draft.Part) {
	chip := widgets.NewChip()
	var turn func(on bool)
	show := func(on bool) { chip.Set(widgets.Choice{Title: label, Selected: on}, func() { turn(!on) }) }
	turn = func(on bool) {
		show(on)
		changed(on)
	}
	show(false)
	return chip, draft.Via(func() bool { return chip.Choice().Selected }, turn)
}

func (p *pad) conditions() fyne.CanvasObject {
	f, run, chips := p.figure, p.table.session().Run, paint.Flow()
	offered := run.Statuses().Describe(f.Statuses)
	for _, common := range run.Library.CommonStatuses() {
		if !f.Has(common.ID) {
			offered = append(offered, common)
		}
	}
	for _, e := range offered {
		chip := widgets.NewChip()
		chip.Set(widgets.Choice{Title: e.Name, Selected: f.Has(e.ID)}, p.do(table.SetStatus{Figure: f.ID, Status: e.ID, Off: f.Has(e.ID)}))
		chips.Add(chip)
	}
	return paint.Column(widgets.NewSection("Conditions"), chips)
}
