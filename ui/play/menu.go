package play

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/photos"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// figureMenu is everything that one figure of any game can do or suffer, beside its card.
type figureMenu struct {
	sheet.Menu
	host    screen.Host
	dismiss func()
}

// ShowMenu opens a figure's menu beside a part of a widget. Links are the screen's own ways to other pages.
func ShowMenu(host screen.Host, beside fyne.CanvasObject, part paint.Box, piece *sheet.Piece, detail sheetview.Detail, links ...widgets.Action) {
	m := &figureMenu{Menu: piece.Menu(), host: host}
	card := sheetview.NewFigureCard(detail, host.Lookup)
	card.Bare, card.OnPortrait = true, func(of sheet.Portrait) { m.then(func() { photos.Offer(host)(of) })() }
	card.Set(piece.Card())
	health, _ := healthKeys(m.Wound, m.Heal, func(command sheet.Command) { m.do(command)() })
	paint.SetVisible(health, m.Wound.Most > 0 || m.Heal.Most > 0)
	offers := paint.Column(health, m.buttons(piece.ID, append(m.forms(piece), links...)), m.chips(sheet.LabelInCombat, m.Combats), m.chips("Conditions", m.Conditions))
	m.dismiss = widgets.Popover(beside, part, 740, paint.Sides(offers, card, 0.44, 0))
	widgets.FocusInto(offers)
}

// forms are the ways to make a figure match its miniature.
func (m *figureMenu) forms(piece *sheet.Piece) (forms []widgets.Action) {
	if m.Mark != nil {
		forms = append(forms, widgets.Titled(sheet.LabelMarkFigure, func() { AskMark(m.host, piece) }))
	}
	if m.Adjust != nil {
		forms = append(forms, widgets.Titled(sheet.LabelChangeStats, func() { askAdjustments(m.host, piece, m.Menu) }))
	}
	return forms
}

// healthKeys takes an amount of damage or healing, typed or clicked.
func healthKeys(wound, heal sheet.Amount, send func(sheet.Command)) (all fyne.CanvasObject, typed *widgets.Field) {
	typed = amountField(wound, heal, send)
	keys := widgets.NewControl(func(pen *paint.Pen, box paint.Box) fyne.Size { return paintKeys(pen, box, wound, heal, send) })
	return paint.Column(paint.Row(typed, paint.Grow(widgets.Muted("Type damage, or +2 to heal, or click it"))), keys), typed
}

// amountField takes typed damage, or healing with a plus.
func amountField(wound, heal sheet.Amount, send func(sheet.Command)) *widgets.Field {
	field := widgets.NewField("")
	field.Width = 64
	field.OnSubmitted = func(text string) {
		text = strings.TrimSpace(text)
		switch n, err := strconv.Atoi(text); {
		case err != nil:
			widgets.Explain(field, paint.Box{H: field.Size().Height}, "", "Type the damage as a whole number, with a plus to heal.")
		case text[0] == '+':
			send(heal.Command(n, false))
		default:
			send(wound.Command(max(n, -n), false))
		}
	}
	return field
}

func (m *figureMenu) do(command sheet.Command) func() {
	return m.then(func() { _ = m.host.Do(command) })
}

func (m *figureMenu) then(next func()) func() {
	return func() {
		m.dismiss()
		next()
	}
}

// paintKeys draws a key for every amount of damage that the figure could take, and of healing.
func paintKeys(pen *paint.Pen, box paint.Box, wound, heal sheet.Amount, send func(sheet.Command)) fyne.Size {
	const across, most = 8, 40
	colors := theme.Colors()
	row := func(amount sheet.Amount, keys int, sign string, tone theme.Tone) {
		if amount.Most <= 0 {
			return
		}
		box.Y += pen.Section(box, amount.Label) + paint.Tight
		flow := paint.FlowOfBoxes(box, theme.Scaled(32))
		for n := 1; n <= min(amount.Most, keys); n++ {
			at, text := flow.NextOf(across), sign+strconv.Itoa(n)
			pen.Frame(at, colors.Raised, colors.Edge, paint.Radius)
			pen.Centred(at, text, theme.Strong, tone.Color())
			pen.Spot(text, at, func() { send(amount.Command(n, false)) })
		}
		box.Y += flow.Taken() + paint.Tight
	}
	row(wound, most, "-", theme.Bad)
	row(heal, across, "+", theme.Good)
	return fyne.NewSize(0, box.Y)
}

func (m *figureMenu) buttons(figure string, links []widgets.Action) fyne.CanvasObject {
	buttons := paint.Flow()
	for _, a := range m.Actions {
		button := widgets.NewButton(a.Label, m.do(a.Command)).Small()
		if a.Ask != nil {
			button.OnTapped = m.then(func() { m.ask(*a.Ask, ThisTurn(m.host, figure, a.Label)) })
		}
		button.SetBlocked(text.Sentence(a.Barred))
		buttons.Add(button)
	}
	for _, link := range links {
		buttons.Add(widgets.NewButton(link.Title, m.then(link.Do)).Small())
	}
	return buttons
}

func (m *figureMenu) ask(amount sheet.Amount, subject string) {
	n, also := amount.Usual, false
	stepper := widgets.NewStepper(func(to int) { n = to })
	stepper.Set(n, amount.Least, amount.Most)
	fields, parts := paint.Row(widgets.Body(amount.Label), stepper), draft.Parts{"amount": draft.Number(stepper)}
	if amount.Also != "" {
		chip, part := Toggle(amount.Also, func(on bool) { also = on })
		fields.Add(chip)
		parts["also"] = part
	}
	dialog := widgets.Form(m.host.Window(), amount.Title, "Go on", func() error { return m.host.Do(amount.Command(n, also)) }, fields)
	m.host.Drafts().Keep(dialog, draft.Form{Name: "feat", Of: subject, Parts: parts})
}

func (m *figureMenu) chips(title string, switches []sheet.Action) fyne.CanvasObject {
	chips := paint.Flow()
	for _, a := range switches {
		chip := widgets.NewChip()
		chip.Set(ChoiceOf(a), m.do(a.Command))
		chips.Add(chip)
	}
	section := paint.Column(widgets.NewSection(title), chips)
	paint.SetVisible(section, len(switches) > 0)
	return section
}

// ChoiceOf shows an action on a tile or a chip.
func ChoiceOf(a sheet.Action) widgets.Choice {
	return widgets.Choice{Title: a.Label, Note: a.Note, Selected: a.On, Blocked: text.Sentence(a.Barred)}
}

// ActionsOf makes the lines of a menu, each of which sends its command.
func ActionsOf(host screen.Host, offered []sheet.Action) []widgets.Action {
	return slice.Map(offered, func(a sheet.Action) widgets.Action {
		return widgets.Action{Choice: ChoiceOf(a), Do: screen.Doing(host, a.Command)}
	})
}

// Toggle is a chip that keeps its own state.
func Toggle(label string, changed func(on bool)) (*widgets.Chip, draft.Part) {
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

// ThisGame is the subject of a draft that is of no use once the game is over.
func ThisGame(host screen.Host) string {
	t := host.View().Table()
	return fmt.Sprint(t.Number, "/", t.Title)
}

// ThisTurn is the subject of a draft about where figures stand, which holds for a turn at most.
func ThisTurn(host screen.Host, about ...string) string {
	return fmt.Sprint(ThisGame(host), "/", host.View().Table().Turn, about)
}
