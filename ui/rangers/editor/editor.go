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
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Icons has the sign of each kind of definition.
var Icons = map[companyview.Kind]theme.Icon{
	companyview.KindItem: theme.IconAfter, companyview.KindAbility: theme.IconSwords, companyview.KindSpell: theme.IconStar,
	companyview.KindCompanion: theme.IconCompany, companyview.KindCreature: theme.IconGrave, companyview.KindArchetype: theme.IconBook,
	companyview.KindTrait: theme.IconCard,
}

// Editor shows a form and changes it. Its owner decides where the definition is kept.
type Editor struct {
	paint.Composite
	// OnChange, if it is set, follows each change. Its owner then looks for faults himself.
	OnChange func(Edit)
	form     *form.Form

	name, rule *widgets.Field
	sections   *widgets.List[*Sentences]
	scroll     *container.Scroll
	card       *card
	problem    *widgets.Text
}

// New makes an editor, which takes whatever height it is given.
func New(f *form.Form, invent Invent) *Editor {
	e := &Editor{
		form: f, name: widgets.NewField(""), rule: widgets.NewField("As it should read on the sheet"),
		card: newCard(), problem: widgets.NewText("", theme.Body, theme.Bad),
	}
	e.name.OnChanged = func(name string) { e.change(Typed("Name"), func() { e.form.About().Name = strings.TrimSpace(name) }) }
	e.rule.OnChanged = func(rule string) {
		e.change(Typed("Its rule"), func() { e.form.About().Summary = strings.TrimSpace(rule) })
	}
	owner := &Owner{e.change, invent}
	e.sections = widgets.NewList(paint.Spaced(paint.Padding), func() *Sentences { return NewSentences(owner) })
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

// SetForm turns to another form.
func (e *Editor) SetForm(f *form.Form) {
	e.form = f
	e.Reload()
}

// AskName puts the keyboard in the name, ready to be typed over.
func (e *Editor) AskName() {
	widgets.Focus(e.name)
	e.name.SelectSuggestion(e.name.Text)
}

// Reload shows the form as it stands, after a change that the editor did not make.
func (e *Editor) Reload() {
	e.name.Follow(e.form.About().Name)
	e.rule.Follow(e.form.About().Summary)
	e.show()
}

func (e *Editor) show() {
	widgets.Fill(e.sections, e.form.Sections(), (*Sentences).Set)
	card, err := e.form.Card()
	if card != nil && e.OnChange != nil {
		err = nil
	}
	if e.problem.SetText(text.Sentence(err)); card != nil {
		e.card.set(card)
	}
}

func (e *Editor) change(edit Edit, change func()) {
	change()
	if e.show(); e.OnChange != nil {
		e.OnChange(edit)
	}
	widgets.RelayoutAround(e.name)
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
