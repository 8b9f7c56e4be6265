package workshop

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/text"
	"rangerbook/core/workshop"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/editor"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
	"rangerbook/ui/workshop/trying"
)

// bench is the open mission: its outline at the left, and one of its pages beside that.
type bench struct {
	*page
	content fyne.CanvasObject
	owner   *editor.Owner
	// shown is the page on show, and of the draft that it is from.
	shown *workshop.Page
	of    *workshop.Draft

	title, unsaved *widgets.Text
	sound          *widgets.Badge
	bar            *trying.Bar
	mend           *widgets.Button
	outline        *widgets.Picker
	entries        []workshop.Entry
	tabs           *widgets.Tabs
	faults         *faults
	bands          *widgets.List[*band]
	scroll         *container.Scroll
	definition     *definition
}

func newBench(p *page) *bench {
	b := &bench{page: p, title: widgets.Title(""), unsaved: widgets.NewText("", theme.Body, theme.Bad), sound: widgets.NewBadge("", theme.Good), faults: newFaults()}
	b.owner = &editor.Owner{
		Change: func(e editor.Edit, change func()) { _ = b.edit(e.Typing, e.Label, change) },
		Invent: func(sought companyview.Sought, name string) (string, error) { return b.draft.Invent(sought, name) },
	}
	b.mend = widgets.NewButton("", b.goToFault).WithIcon(theme.IconWarning).Danger().Small()
	b.outline = widgets.NewPicker(func(i int) { b.turnTo(b.entries[i].Place) })
	b.tabs = widgets.NewTabs(func(i int) { b.goTo(b.shown.Tabs[i].Place) })
	b.bands = widgets.NewList(paint.Spaced(paint.Gap), func() *band { return newBand(b) })
	b.scroll, b.definition = paint.Scroll(b.bands), newDefinition(b)
	b.bar = trying.NewBar(p.host, func() pack.Files { return b.draft.Files() }, func() screen.Route { return screen.ToDraft(b.draft.ID()) })
	back := widgets.IconButton("All missions", theme.IconBack, func() { p.open(nil, nil) })
	head := paint.Row(back, paint.Grow(b.title), b.sound, b.mend, b.bar)
	pages := paint.Column(b.tabs, b.faults, paint.Grow(paint.Inset(0, 0, b.scroll, b.definition.content)))
	b.content = paint.Inset(paint.Padding, paint.Gap, paint.Column(head, b.unsaved, paint.Grow(container.New(outlineLayout{}, b.side(), pages))))
	return b
}

func (b *bench) side() fyne.CanvasObject {
	scenario := widgets.NewButton("Scenario", func() {
		if b.edit("", "Add a scenario", b.draft.AddScenario) == nil {
			b.askTitle()
		}
	})
	other := widgets.NewButton("Creature, item…", nil)
	other.OnTapped = func() {
		var kinds []widgets.Action
		for _, kind := range workshop.Kinds {
			kinds = append(kinds, widgets.Titled("New "+string(kind), func() {
				if b.edit("", "New "+string(kind), func() { b.draft.AddDefinition(kind) }) == nil {
					b.definition.editor.AskName()
				}
			}))
		}
		widgets.Menu(other, kinds...)
	}
	remove := widgets.NewButton("Delete this mission", func() {
		b.open(nil, b.shop.SetDeleted(b.draft.ID(), true))
	}).Quiet().Small()
	return paint.Column(paint.Grow(b.outline), scenario.WithIcon(theme.IconPlus).Small().Leading(), other.WithIcon(theme.IconPlus).Small().Leading(), remove)
}

// askTitle puts the keyboard in a new page's title, ready to be typed over.
func (b *bench) askTitle() {
	if title, ok := widgets.Find[*widgets.Field](b.bands); ok {
		widgets.Focus(title)
		title.SelectSuggestion(title.Text)
	}
}

// edit makes a change to the draft and shows it. Typing names the field, if the change is one key of many.
func (b *bench) edit(typing, label string, change func()) (err error) {
	if typing == "" {
		err = b.draft.Edit(label, change)
	} else {
		err = b.draft.Type(fmt.Sprint(b.draft.Place, typing), label, change)
	}
	if b.host.Refresh(); err != nil {
		b.host.Caution(text.Sentence(err))
	}
	return err
}

func (b *bench) act(action workshop.Action, subject string) {
	blocks := len(b.shown.Blocks)
	if b.edit("", text.Headed(action.Label, subject), action.Do) == nil && len(b.shown.Blocks) > blocks {
		b.askForFirstRow()
	}
}

// askForFirstRow puts the caret under a new table, which is faulty until it has a row.
func (b *bench) askForFirstRow() {
	for _, band := range b.bands.Rows() {
		for _, block := range band.Rows() {
			if shown := block.shown; shown.Add != nil && shown.Rows == nil && shown.Faults != nil {
				block.grid.askForRow()
			}
		}
	}
}

func (b *bench) goTo(place workshop.Place) {
	b.draft.Place = place
	b.host.Refresh()
}

// turnTo keeps to the same tab from one scenario to the next.
func (b *bench) turnTo(place workshop.Place) {
	if place.Tab == workshop.Story && b.shown.Tabs != nil && b.shown.Tabs[0].Place.Tab == workshop.Story {
		place.Tab = b.draft.Place.Tab
	}
	b.goTo(place)
}

func (b *bench) goToFault() {
	_, first := b.draft.Faults()
	b.goTo(first)
	if at := firstFaulty(b.bands); at != nil {
		widgets.Reveal(at)
	}
}

func (b *bench) refresh() {
	page := b.draft.Page()
	moved := b.of != b.draft || b.shown.Place != page.Place
	b.shown, b.of = page, b.draft
	b.refreshHead()
	b.refreshOutline()
	b.faults.set(page.Faults)
	b.definition.set(page.Definition)
	paint.SetVisible(b.scroll, page.Definition == nil)
	widgets.Fill(b.bands, paired(page.Blocks), func(row *band, blocks []*workshop.Block) { widgets.Fill(row, blocks, (*block).set) })
	if moved {
		b.scroll.ScrollToTop()
	}
}

func (b *bench) refreshHead() {
	count, _ := b.draft.Faults()
	b.title.SetText(b.draft.Title())
	ready, blocked := "Ready to play", ""
	if count > 0 {
		ready, blocked = "", "Mend its faults first. The button that counts them leads to the first."
	}
	b.sound.Set(ready, theme.Good)
	b.mend.SetText(fmt.Sprintf("%d to mend", count))
	paint.SetVisible(b.mend, count > 0)
	b.bar.SetBlocked(blocked)
	if b.unsaved.SetText(""); b.draft.Unsaved() != nil {
		b.unsaved.SetText("Your latest edits are not saved yet. " + text.Sentence(b.draft.Unsaved()))
	}
}

func (b *bench) refreshOutline() {
	here := func(e workshop.Entry) bool { return e.Place.Holds(b.shown.Place) }
	entries := b.draft.Outline()
	b.entries = entries
	b.outline.Set(len(entries), slices.IndexFunc(entries, here), func(i int) widgets.PickerRow {
		e := entries[i]
		row := widgets.PickerRow{Lead: e.Lead, Title: e.Name, Icon: editor.Icons[companyview.Kind(e.Place.Kind)], Tone: theme.Muted}
		if e.Place.Tab == workshop.Mission {
			row.Icon, row.Tone = theme.IconMissions, theme.Accent
		}
		if e.Faults > 0 {
			row.Icon, row.Tone = theme.IconWarning, theme.Bad
		}
		return row
	})
	var names []string
	for _, tab := range b.shown.Tabs {
		if tab.Faults > 0 {
			tab.Name += " (!)"
		}
		names = append(names, tab.Name)
	}
	b.tabs.SetNames(names...)
	b.tabs.Select(slices.IndexFunc(b.shown.Tabs, func(e workshop.Entry) bool { return e.Place == b.shown.Place }))
	paint.SetVisible(b.tabs, names != nil)
}

// outlineLayout gives the outline a narrow column at the left.
type outlineLayout struct{}

func (outlineLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (outlineLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(max(size.Width*0.17, theme.Scaled(180)), size.Width/3)
	paint.Box{W: width, H: size.Height}.Place(objects[0])
	paint.Box{X: width + paint.Padding, W: size.Width - width - paint.Padding, H: size.Height}.Place(objects[1])
}
