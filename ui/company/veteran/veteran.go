// Package veteran is the form that takes a ranger from a paper sheet.
package veteran

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/rangers"
	"rangerbook/core/sheet"
	"rangerbook/ui/company/custom"
	"rangerbook/ui/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type page struct {
	desk parts.Desk
	done func(ranger string)

	forms []*form // the ranger's, then each companion's

	content       fyne.CanvasObject
	tabs          *widgets.Tabs
	stage         *fyne.Container
	scroll        *container.Scroll
	preview       *parts.Preview
	problem       *widgets.Text
	enter, remove *widgets.Button
}

// New builds the page. Done is given the new ranger's id, or none if the player gave up.
func New(desk parts.Desk, done func(ranger string)) screen.Screen {
	p := &page{desk: desk, done: done, stage: widgets.Column(), preview: parts.NewPreview(desk), problem: widgets.NewText("", theme.Small, theme.Bad)}
	p.tabs = widgets.NewTabs(p.turnTo)
	p.scroll = widgets.Scroll(p.stage)
	p.enter = widgets.NewButton("Enter the ranger", p.onEnter).Primary().WithIcon(theme.IconStar)
	p.remove = widgets.NewButton("Leave out", p.onRemove).WithIcon(theme.IconClose).Quiet().Small()
	add := widgets.NewButton("Add a companion", p.onAdd).WithIcon(theme.IconPlus).Small()

	own := widgets.NewButton("Not in the book?", nil).WithIcon(theme.IconDown).Quiet().Small()
	own.OnTapped = func() { widgets.Menu(own, custom.Actions(desk)...) }

	left := widgets.Column(widgets.Row(widgets.Grow(widgets.Title("A ranger from paper")), own, add),
		widgets.Row(widgets.Grow(p.tabs), p.remove), widgets.Grow(p.scroll))
	right := widgets.Column(widgets.Grow(p.preview), p.problem, widgets.Row(widgets.NewButton("Cancel", func() { done("") }), widgets.Grow(p.enter)))
	p.content = widgets.Inset(widgets.Margin, widgets.Wide, widgets.Sides(left, right, 0.365, 350))
	p.reset()
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) reset() {
	p.forms = []*form{newForm(p.desk, rangers.RangerProfile(), p.changed)}
	p.tabs.Select(0)
}

func (p *page) changed() {
	p.Refresh()
	widgets.Relayout(p.content)
}

func (p *page) turnTo(tab int) {
	p.tabs.Select(tab)
	p.scroll.ScrollToTop()
	p.changed()
}

func (p *page) Refresh() {
	names := make([]string, len(p.forms))
	for i, f := range p.forms {
		names[i] = f.title()
	}
	p.tabs.SetNames(names...)
	tab := p.tabs.Selected()
	p.stage.Objects = []fyne.CanvasObject{p.forms[tab].content}
	p.forms[tab].refresh()
	widgets.SetVisible(p.remove, tab > 0)

	err := p.showPreview(tab)
	p.problem.SetText(widgets.Sentence(err))
	p.enter.SetBlocked(widgets.Sentence(cmp.Or(err, p.desk.Session().CheckName(p.forms[0].name.Text, nil))))
}

// showPreview leaves the last good card on show while the form cannot be read.
func (p *page) showPreview(tab int) error {
	veteran, err := p.read()
	if err != nil {
		return err
	}
	band, remarks, err := p.desk.Session().PreviewVeteran(veteran)
	if err != nil {
		return err
	}
	if len(remarks) > 0 {
		remarks = slices.Insert(remarks, 0, "The rules would not give all this, but it is accepted as written:")
	}
	p.preview.Set(figureAt(band, veteran, tab), remarks)
	return nil
}

// figureAt finds a tab's card in the band, which keeps its reserves apart.
func figureAt(band sheet.Band, veteran rangers.EnterVeteran, tab int) sheet.Figure {
	figure, lists := *band.Leader, map[bool][]sheet.Figure{false: band.Followers, true: band.Reserves}
	for _, companion := range veteran.Companions[:tab] {
		list := lists[companion.Reserve]
		figure, lists[companion.Reserve] = list[0], list[1:]
	}
	return figure
}

func (p *page) read() (rangers.EnterVeteran, error) {
	veteran, err := p.forms[0].ranger()
	if err != nil {
		return veteran, err
	}
	for _, f := range p.forms[1:] {
		companion, err := f.companion()
		if err != nil {
			return veteran, fmt.Errorf("%s: %w", f.title(), err)
		}
		veteran.Companions = append(veteran.Companions, companion)
	}
	return veteran, nil
}

func (p *page) onAdd() {
	catalog := p.desk.Session().Catalog
	types := parts.Choices(catalog.Recruitable(), func(def *rangers.Profile) rangers.About { return def.About })
	p.desk.Pick("Add a companion", "Its type fills in the numbers. Change those that have grown.", types, func(id string) error {
		p.forms = append(p.forms, newForm(p.desk, catalog.Profile(id), p.changed))
		p.Refresh()
		p.turnTo(len(p.forms) - 1)
		return nil
	}).OnClosed(func() { widgets.Focus(p.forms[p.tabs.Selected()].name) })
}

func (p *page) onRemove() {
	tab := p.tabs.Selected()
	p.forms = slices.Delete(p.forms, tab, tab+1)
	p.turnTo(tab - 1)
}

func (p *page) onEnter() {
	veteran, err := p.read()
	if err != nil || p.desk.Do(veteran) != nil {
		return
	}
	all := p.desk.Session().Company.Rangers()
	p.reset()
	p.done(all[len(all)-1].ID)
}
