// Package editor is the form in which an ability, spell, item, companion, creature,
// trait or archetype is written, as sentences with blanks beside the card that they make.
package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/form"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Invent adds content that has only a name, so that a blank can name it, and gives its id.
type Invent func(sought companyview.Sought, name string) (id string, err error)

// Editor shows a form and changes it. Its owner decides where the definition is kept.
type Editor struct {
	paint.Composite
	form   *form.Form
	invent Invent

	name, rule *widgets.Field
	sections   *widgets.List[*sentences]
	scroll     *container.Scroll
	card       *card
	problem    *widgets.Text
}

// New makes an editor, which takes whatever height it is given.
func New(f *form.Form, invent Invent) *Editor {
	e := &Editor{
		form: f, invent: invent, name: widgets.NewField(""), rule: widgets.NewField("As it should read on the sheet"),
		card: newCard(), problem: widgets.NewText("", theme.Body, theme.Bad),
	}
	e.name.OnChanged = func(name string) { e.then(func() { f.About().Name = strings.TrimSpace(name) })() }
	e.rule.OnChanged = func(rule string) { e.then(func() { f.About().Summary = strings.TrimSpace(rule) })() }
	e.sections = widgets.NewList(paint.Spaced(paint.Padding), func() *sentences { return newSentences(e) })
	e.scroll = paint.Scroll(e.sections)
	head := paint.Sides(widgets.Labelled("Name", e.name), widgets.Labelled("Its rule, in your own words", e.rule), 0.62, 0)
	e.Init(e, paint.Sides(paint.Column(head, paint.Grow(e.scroll)), paint.Column(paint.Grow(paint.Scroll(e.card)), e.problem), 0.34, 300))
	e.Reload()
	return e
}

// Parts is what a draft must keep. Have it call Reload to show them.
func (e *Editor) Parts() draft.Parts {
	return draft.Parts{"definition": draft.Via(e.form.Definition, func(def camp.Define) { e.form.Restore(def) })}
}

// Reload shows the form as it stands, after a change that the editor did not make.
func (e *Editor) Reload() {
	e.name.Set(e.form.About().Name)
	e.rule.Set(e.form.About().Summary)
	e.show()
}

func (e *Editor) show() {
	widgets.Fill(e.sections, e.form.Sections(), (*sentences).set)
	card, err := e.form.Card()
	if e.problem.SetText(widgets.Sentence(err)); card != nil {
		e.card.set(card)
	}
}

// then is a change to the form, followed by showing it.
func (e *Editor) then(change func()) func() {
	return func() {
		change()
		e.show()
		widgets.RelayoutAround(e.name)
	}
}

// card is the definition as the sheet or the reference will have it.
type card struct {
	paint.Composite
	figure            *sheetview.FigureCard
	article           fyne.CanvasObject
	kind, title, text *widgets.Text
	stats             *sheetview.StatBlock
	rows              *sheetview.Facts
}

func newCard() *card {
	c := &card{
		figure: sheetview.NewFigureCard(sheetview.Full, nil), kind: widgets.NewText("", theme.Caption, theme.Accent), title: widgets.Heading(""),
		text: widgets.Body(""), stats: sheetview.NewStatBlock(), rows: sheetview.NewFacts(),
	}
	panel := widgets.NewPanel(paint.Spaced(0, c.kind, c.title), c.stats, c.text, c.rows)
	panel.SetTone(theme.Accent)
	c.article = panel
	c.Init(c, paint.Column(c.figure, c.article))
	return c
}

func (c *card) set(shown *form.Card) {
	paint.SetVisible(c.figure, shown.Figure != nil)
	paint.SetVisible(c.article, shown.Figure == nil)
	if shown.Figure != nil {
		shown.Figure.MaxHealth = 0 // nobody is wounded yet, so the bar would say nothing
		c.figure.Set(*shown.Figure)
		return
	}
	c.kind.SetText(strings.ToUpper(shown.Article.Kind))
	c.title.SetText(shown.Article.Title)
	c.text.SetText(shown.Article.Text)
	c.stats.Set(shown.Article.Stats)
	c.rows.Set(shown.Article.Rows)
}
