package builder

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

// The least widths of cells that have little to say.
var cellWidths = map[companyview.BuildSection]float32{companyview.BuildStats: 200, companyview.BuildSkills: 178}

// choices shows any one tab of options.
type choices struct {
	content    fyne.CanvasObject
	scroll     *container.Scroll
	pinned     *heading // a lone section's, which stays in view as it scrolls
	archetypes starts
	kinds      fyne.CanvasObject // the archetypes under their heading
	sections   *widgets.List[*section]
}

func newChoices(b *Builder) *choices {
	c := &choices{
		pinned: newHeading(b), archetypes: newStarts(b.change),
		sections: widgets.NewList(paint.Column(), func() *section { return newSection(b) }),
	}
	advice := widgets.Muted("Take one, or none for an ordinary ranger. A second click gives it up.")
	c.kinds = paint.Spaced(paint.Tight, paint.Row(widgets.Heading("Archetypes"), paint.Grow(advice)), c.archetypes.List)
	c.scroll = paint.Scroll(c.kinds, c.sections, c.pinned.finder.Offers)
	c.content = paint.Spaced(paint.Tight, c.pinned.content, paint.Grow(c.scroll))
	return c
}

// reset forgets any search, for another tab.
func (c *choices) reset() {
	c.scroll.ScrollToTop()
	c.pinned.finder.Clear()
	for _, s := range c.sections.Rows() {
		s.heading.finder.Clear()
	}
}

func (c *choices) set(page companyview.BuildPage) {
	lone := len(page.Boards) == 1 && len(page.Archetypes) == 0
	c.archetypes.set(page.Archetypes)
	paint.SetVisible(c.kinds, len(page.Archetypes) > 0)
	widgets.Fill(c.sections, page.Boards, func(s *section, board companyview.BuildBoard) {
		shown, hidden := s.heading, c.pinned
		if lone {
			shown, hidden = hidden, shown
		}
		hidden.hide()
		shown.set(board, s.board)
	})
}

// heading names a section and searches it. It has the advice, or the reason that most of the section is barred.
type heading struct {
	builder *Builder
	section companyview.BuildSection

	content       fyne.CanvasObject
	name, caption *widgets.Text
	finder        *parts.Finder
	clear         *widgets.Button
}

func newHeading(b *Builder) *heading {
	h := &heading{builder: b, name: widgets.Heading(""), caption: widgets.Muted(""), clear: widgets.NewButton("", nil).Quiet().Small()}
	h.finder = b.host.NewFinder(b.Refresh, func(id string) (err error) {
		b.build, err = b.host.Company().Builder.Take(b.build, h.section, id)
		return err
	})
	h.finder.Field.Width = 305
	h.content = paint.Row(h.name, paint.Grow(h.caption), h.finder.Field, h.clear)
	return h
}

func (h *heading) hide() {
	paint.SetVisible(h.content, false)
	paint.SetVisible(h.finder.Offers, false)
}

func (h *heading) set(view companyview.BuildBoard, board *parts.Board) {
	h.section = view.Section
	h.name.SetText(view.Name)
	h.clear.Set("Clear "+strings.ToLower(view.Name), view.WhyKept, func() { h.builder.change(view.Cleared) })
	h.finder.Seek(view.Sought)
	paint.SetVisible(h.content, true)
	paint.SetVisible(h.finder.Field, view.Sought.Kind != "")

	board.Caption, board.Advice = h.caption, view.Hint
	board.Piles, board.Narrow = view.Section == companyview.BuildRecruitment, cellWidths[view.Section]
	options := parts.Options(view.Options, h.builder.change)
	if view.Section == companyview.BuildSkills && h.builder.room == snug {
		options = parts.TitlesOnly(options)
	}
	board.Set(h.finder.Options(options))
}

type section struct {
	paint.Composite
	heading *heading
	board   *parts.Board
}

func newSection(b *Builder) *section {
	s := &section{heading: newHeading(b), board: parts.NewBoard()}
	s.Init(s, paint.Spaced(paint.Tight, s.heading.content, s.board, s.heading.finder.Offers))
	return s
}
