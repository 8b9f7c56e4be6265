package custom

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/stat"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

// editor is the dialog that every kind shares: a name, a line of rules, and
// the kind's own fields under them.
type editor struct {
	host        parts.Host
	kind        kind
	about       catalog.About
	name, rules *widgets.Field
	dialog      *widgets.Dialog
	// parts and shows gather what the draft keeps, and what displays it.
	parts draft.Parts
	shows []func()
}

func newEditor(host parts.Host, k kind, about catalog.About) *editor {
	e := &editor{host: host, kind: k, about: about, name: widgets.NewField(""), rules: widgets.NewField("As it should read on the sheet")}
	e.name.Set(about.Name)
	e.rules.Set(about.Summary)
	e.parts = draft.Parts{"name": draft.Text(e.name), "rules": draft.Text(e.rules)}
	return e
}

// open shows the dialog. Define reads the kind's own fields into a command.
func (e *editor) open(define func(catalog.About) (camp.Define, error), fields ...fyne.CanvasObject) {
	title := e.kind.newLabel()
	if e.about.ID != "" {
		title = e.about.Name
	}
	head := paint.Sides(widgets.Labelled("Name", e.name), widgets.Labelled("Its rule, in a line", e.rules), 0.68, 0)
	e.dialog = widgets.NewDialog(e.host.Window(), title, 860, head, paint.Column(fields...))
	e.dialog.Submit("Keep", func() error {
		e.about.Name, e.about.Summary = e.name.Text, strings.TrimSpace(e.rules.Text)
		command, err := define(e.about)
		if err != nil {
			return err
		}
		return e.host.Do(command)
	})
	if e.about.ID != "" {
		command := camp.Undefine{Kind: e.kind.id, ID: e.about.ID}
		remove := widgets.NewButton("Delete", func() { e.dialog.Accept(func() error { return e.host.Do(command) }) }).Danger()
		remove.SetBlocked(widgets.Sentence(e.host.Company().Content.CanDelete(command)))
		e.dialog.AddAtLeft(remove)
	}
	e.host.Drafts().Keep(e.dialog, draft.Form{Name: "custom", Of: e.subject(), Parts: e.parts, Show: e.show})
	e.dialog.Open()
}

func (e *editor) subject() string { return e.kind.id + "/" + e.about.ID }

func (e *editor) show() {
	for _, show := range e.shows {
		show()
	}
}

// board is a labelled board, which asks for its options again after each click.
func (e *editor) board(label string, options func() []parts.Option) fyne.CanvasObject {
	board := parts.NewBoard()
	board.OnChanged = func() { board.Set(parts.Bare(options())) }
	board.OnChanged()
	e.shows = append(e.shows, board.OnChanged)
	return widgets.Labelled(label, board)
}

// modifiers edits a list of modifiers, without touching the slice that it starts as.
func (e *editor) modifiers(list *[]stat.Modifier) fyne.CanvasObject {
	var tags *parts.Tags
	var change func([]stat.Modifier)
	change = func(modifiers []stat.Modifier) {
		*list = modifiers
		var names []string
		for _, m := range modifiers {
			names = append(names, e.host.Company().Content.ModifierText(m))
		}
		tags.Set(names, func(i int) { change(slices.Concat(modifiers[:i], modifiers[i+1:])) })
		if e.dialog != nil {
			paint.Relayout(e.dialog)
		}
	}
	tags = parts.NewTags("Add a modifier", func() {
		e.host.AskModifier("Add a modifier", "Add", paint.Column(), draft.Form{Name: "modifier", Of: e.subject()}, func(m stat.Modifier) error {
			change(append(slices.Clip(*list), m))
			return nil
		})
	})
	change(*list)
	e.parts["modifiers"] = draft.Via(func() []stat.Modifier { return *list }, change)
	return widgets.Labelled("What it does to stats and skills, at all times", tags)
}
