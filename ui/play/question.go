package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// question is the card for one prompt. Each kind of prompt shows some of its parts.
type question struct {
	prompt *sheet.Prompt
	send   func(table.Answer) error
	// changed is called as the answer grows.
	changed func()
	// The answer so far.
	picks, extras []string
	amounts       map[string]int
	draft         *draft.Draft

	card         widgets.ScrollPanel
	title, text  *widgets.Text
	stakes, sum  *widgets.Text
	chips        *widgets.List[*widgets.Chip] // a check's extras and other ways
	tiles        *widgets.List[*widgets.Tile]
	names        *widgets.List[*widgets.Tile] // in place of tiles, for short options
	cards        *widgets.List[*widgets.Chip]
	extraTiles   *widgets.List[*widgets.Tile]
	extrasLabel  *widgets.Section
	shares       *widgets.List[*share]
	wideShares   *widgets.List[*share] // in place of shares, for options with a sentence each
	number       *number
	dice         *Dice
	plus         *widgets.Stepper
	plusRow      fyne.CanvasObject
	rows         *sheetview.Facts
	main, second *widgets.Button
	byHand       *widgets.Button
}

func newQuestion(send func(table.Answer) error, kept *draft.Draft) *question {
	q := &question{
		send:        send,
		draft:       kept,
		title:       widgets.NewText("", theme.Heading, theme.Plain),
		text:        widgets.Body(""),
		stakes:      widgets.Body(""),
		sum:         widgets.Muted(""),
		chips:       widgets.NewChips(),
		tiles:       widgets.NewList(paint.Columns(260), widgets.NewTile),
		names:       widgets.NewList(paint.DenseGrid(140), widgets.NewTile),
		cards:       widgets.NewList(paint.DenseGrid(104), widgets.NewChip),
		extraTiles:  widgets.NewList(paint.Columns(260), widgets.NewTile),
		extrasLabel: widgets.NewSection(sheet.LabelBeforeYouRoll),
		shares:      widgets.NewList(paint.Columns(180), newShare),
		wideShares:  widgets.NewList(paint.Columns(340), newShare),
		rows:        sheetview.NewFacts(),
		main:        widgets.NewButton("", nil).Primary(),
		second:      widgets.NewButton("", nil),
	}
	q.number = newNumber(func(n int) { q.answer(table.Answer{Number: n}) })
	q.dice = NewDice(func(faces []int) { q.answer(table.Answer{Dice: faces}) })
	q.dice.OnChanged = q.showButtons
	q.plus = widgets.NewStepper(func(int) { q.show() })
	q.plus.Name = "Your own bonus"
	q.plusRow = paint.Row(paint.Grow(q.sum), q.plus)
	q.byHand = ByHand(func() { q.answer(table.Answer{ByHand: true}) })
	q.card = widgets.NewScrollPanel(q.title,
		paint.Column(q.text, q.stakes, q.draft, q.chips, q.extrasLabel, q.extraTiles, q.plusRow, q.dice, q.number, q.cards, q.tiles, q.names, q.shares, q.wideShares, q.rows),
		paint.Row(paint.Grow(paint.Flow(q.main, q.second)), q.byHand))
	q.card.SetTone(theme.Accent)
	q.card.Hide()
	return q
}

// ByHand is the button that skips a question, once the player has confirmed it.
func ByHand(skip func()) *widgets.Button {
	button := widgets.NewButton("By hand", nil).Quiet().Small()
	button.OnTapped = func() {
		offer := table.ByHand(0)
		widgets.Menu(button, widgets.Action{Do: skip, Choice: widgets.Choice{Title: offer.Label, Detail: offer.Note}})
	}
	return button
}

func (q *question) set(prompt *sheet.Prompt) {
	q.draft.Close()
	q.prompt, q.picks, q.extras, q.amounts = prompt, nil, nil, map[string]int{}
	if prompt == nil {
		return
	}
	q.title.SetText(prompt.Title)
	q.text.SetText(prompt.Text)
	q.stakes.SetText(sheet.InLines(prompt.Stakes))
	q.number.set(prompt)
	q.dice.Set(prompt.Dice)
	q.dice.Clear()
	q.plus.Set(0, -sheet.MaxPlus, sheet.MaxPlus)
	paint.SetVisible(q.plusRow, prompt.Plus)
	paint.SetVisible(q.byHand, !prompt.Optional) // playing on skips it just as well
	q.show()
	q.draft.Open(draft.Form{Name: "answer", Of: fmt.Sprint(prompt.Frame, "/", prompt.Title), Parts: q.parts(), Show: q.show})
	q.card.Body.ScrollToTop()
}

// isCheck reports whether the prompt is one die against a number. All that bears on it is kept above its pad.
func (q *question) isCheck() bool { return q.prompt != nil && q.prompt.IsCheck() }

func (q *question) showRows() {
	rows, sum := q.prompt.Rows, ""
	if q.isCheck() {
		rows, sum = nil, q.prompt.RowsInWords(q.extras, q.plus.Value())
	}
	q.rows.Set(rows)
	q.sum.SetText(strings.TrimSpace(sum + "\nYour own plus or minus:"))
}

// parts leave out dice, which are still on the table to be read again.
func (q *question) parts() draft.Parts {
	parts := draft.Parts{
		"picks": draft.AnyOf(&q.picks, sheet.OpenAmong(q.prompt.Options)), "extras": draft.AnyOf(&q.extras, sheet.OpenAmong(q.prompt.Extras)),
		"amounts": draft.Via(func() map[string]int { return q.amounts }, func(amounts map[string]int) {
			q.amounts = map[string]int{}
			for _, o := range q.prompt.Open() {
				if amount := min(amounts[o.ID], o.Limit); amount > 0 {
					q.amounts[o.ID] = amount
				}
			}
		}),
	}
	if q.prompt.Plus {
		parts["plus"] = draft.Number(q.plus)
	}
	if q.prompt.Kind == sheet.Number {
		parts["number"] = draft.Text(q.number.field)
	}
	return parts
}

// show brings the card up to date with the answer so far.
func (q *question) show() {
	q.showRows()
	q.showOptions()
	q.showButtons()
	if q.changed != nil {
		q.changed()
	}
}

func (q *question) answer(a table.Answer) {
	if q.prompt == nil {
		return
	}
	a = q.reply().Complete(a)
	if q.draft.Submit(func() error { return q.send(a) }) != nil {
		q.number.retry()
	}
}

// action is a button under the question. One with no label is not shown.
type action struct {
	label  string
	do     func()
	barred error
}

func (q *question) showButtons() {
	main, second := q.actions()
	for button, a := range map[*widgets.Button]action{q.main: main, q.second: second} {
		button.Set(a.label, text.Sentence(a.barred), a.do)
		paint.SetVisible(button, a.label != "")
	}
	paint.Relayout(q.card.Panel)
}

// actions are the main button, which Enter presses, and one beside it.
func (q *question) actions() (main, second action) {
	var all []action
	for _, a := range q.reply().Buttons() {
		all = append(all, action{label: a.Label, do: func() { q.answer(a.Command.(table.Answer)) }})
	}
	switch {
	case q.dice.Started():
		all = slices.Insert(all, 0, action{sheet.LabelUseMyRoll, q.dice.Submit, q.dice.Lacking()})
	case q.prompt.Kind == sheet.Number:
		all = append(all, action{label: "Confirm", do: q.number.submit})
	case q.reply().CanPickAll():
		all = append(all, action{label: "All", do: q.pickAll})
	}
	all = append(all, action{}, action{})
	return all[0], all[1]
}

func (q *question) reply() table.Reply {
	return table.Reply{Prompt: q.prompt, Picks: q.picks, Extras: q.extras, Amounts: q.amounts, Plus: q.plus.Value()}
}
