// Package veteran is the form that takes a ranger from a paper sheet.
package veteran

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type page struct {
	host parts.Host
	done func(ranger string)

	forms []*form // the ranger's, then each companion's

	content       fyne.CanvasObject
	draft         *draft.Draft
	tabs          *widgets.Tabs
	stage         *fyne.Container
	scroll        *container.Scroll
	preview       *parts.Preview
	problem       *widgets.Text
	enter, remove *widgets.Button
}

// New builds the page. Done is given the new ranger's id, or none if the player gave up.
func New(host parts.Host, done func(ranger string)) screen.Screen {
	p := &page{host: host, done: done, stage: paint.Column(), preview: parts.NewPreview(host), problem: widgets.NewText("", theme.Small, theme.Bad)}
	p.tabs, p.draft = widgets.NewTabs(p.turnTo), host.Drafts().New()
	p.scroll = paint.Scroll(p.stage)
	p.enter = widgets.NewButton("Enter the ranger", p.onEnter).Primary().WithIcon(theme.IconStar)
	p.remove = widgets.NewButton("Leave out", p.onRemove).WithIcon(theme.IconClose).Quiet().Small()
	add := widgets.NewButton("Add a companion", p.onAdd).WithIcon(theme.IconPlus).Small()

	left := paint.Column(paint.Row(paint.Grow(widgets.Title("A ranger from paper")), add), p.draft,
		paint.Row(paint.Grow(p.tabs), p.remove), paint.Grow(p.scroll))
	right := paint.Column(paint.Grow(p.preview), p.problem, paint.Row(widgets.NewButton("Cancel", func() { done("") }), paint.Grow(p.enter)))
	p.content = paint.Inset(paint.Margin, paint.Wide, paint.Sides(left, right, 0.365, 350))
	p.forms = []*form{newForm(host, host.Company().Content.Ranger(""), p.changed)}
	p.draft.Open(draft.Form{Name: "veteran", Show: p.Refresh, Parts: p.forms[0].parts().And(draft.Parts{"companions": draft.Via(p.companions, p.setCompanions)})})
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

// drafted is a companion's form, as it is kept.
type drafted struct {
	Type   string       `json:"type"`
	Values draft.Values `json:"values"`
}

func (p *page) companions() (kept []drafted) {
	for _, f := range p.forms[1:] {
		kept = append(kept, drafted{f.profile.ID, f.parts().Read()})
	}
	return kept
}

// setCompanions keeps even one whose type has gone, so that its entries can still be read.
func (p *page) setCompanions(kept []drafted) {
	p.forms = p.forms[:1]
	for _, companion := range kept {
		f := newForm(p.host, p.host.Company().Content.Profile(companion.Type), p.changed)
		f.parts().Write(companion.Values)
		p.forms = append(p.forms, f)
	}
}

func (p *page) changed() {
	p.Refresh()
	paint.Relayout(p.content)
}

func (p *page) turnTo(tab int) {
	p.tabs.Select(tab)
	p.scroll.ScrollToTop()
	p.changed()
}

func (p *page) Refresh() {
	p.tabs.SetNames(slice.Map(p.forms, (*form).title)...)
	tab := p.tabs.Selected()
	p.stage.Objects = []fyne.CanvasObject{p.forms[tab].content}
	p.forms[tab].refresh()
	paint.SetVisible(p.remove, tab > 0)

	err := p.showPreview(tab)
	p.problem.SetText(text.Sentence(err))
	p.enter.SetBlocked(text.Sentence(cmp.Or(err, p.host.Company().Builder.CheckName(p.forms[0].name.Text))))
}

// showPreview leaves the last good card on show while the form cannot be read.
func (p *page) showPreview(tab int) error {
	veteran, err := p.read()
	if err != nil {
		return err
	}
	cards, remarks, err := p.host.Company().Builder.Veteran(veteran)
	if err != nil {
		return err
	}
	if len(remarks) > 0 {
		remarks = slices.Insert(remarks, 0, "The rules would not give all this, but it is accepted as written:")
	}
	if cards[0].Standing != "" {
		remarks = slices.Insert(remarks, 0, "A mission is under way, so this band sits out until you choose Join the party.")
	}
	p.preview.Set(cards[tab], remarks)
	return nil
}

func (p *page) read() (transfer.EnterVeteran, error) {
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
	content := p.host.Company().Content
	types := companyview.Group[*catalog.Profile]{
		Hint: "Its type fills in the numbers. Change those that have grown.", Options: companyview.Leading(content.Companions(), content.Profile),
		Sought: companyview.Sought{Kind: companyview.KindCompanion}, Beyond: func(id string) *catalog.Profile { return p.host.Company().Content.Profile(id) },
	}
	before := len(p.forms)
	parts.Pick(p.host, "Add a companion", func(profile *catalog.Profile) error {
		p.forms = append(p.forms, newForm(p.host, profile, p.changed))
		p.Refresh()
		p.turnTo(len(p.forms) - 1)
		return nil
	}, types).OnClosed(func() {
		if len(p.forms) > before {
			widgets.Focus(p.forms[before].name)
		}
	})
}

func (p *page) onRemove() {
	tab := p.tabs.Selected()
	p.forms = slices.Delete(p.forms, tab, tab+1)
	p.turnTo(tab - 1)
}

func (p *page) onEnter() {
	veteran, err := p.read()
	if err != nil || p.draft.Submit(func() error { return p.host.Do(veteran) }) != nil {
		return
	}
	p.done(p.host.Company().Bands.Newest())
}
