// Package reference is one search box over the rules.
package reference

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/search"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type reference struct {
	host    screen.Host
	leave   func()
	content fyne.CanvasObject

	revision int64
	articles []sheet.Article
	index    *search.Index
	kind     string // "" is all
	found    []sheet.Article
	selected int

	query   *widgets.Field
	kinds   *widgets.List[*widgets.Chip]
	results *widgets.Picker
	reader  *container.Scroll
	title   *widgets.Text
	article *article
	nothing fyne.CanvasObject

	clear, widen *widgets.Button
}

// New builds the screen. Escape calls leave.
func New(host screen.Host, leave func()) screen.Screen {
	// No draft: a search is no form.
	r := &reference{
		host: host, leave: leave, query: widgets.NewField("Search the rules: a spell, a creature, an item, falling…"),
		kinds: widgets.NewChips(), title: widgets.NewText("", theme.Title, theme.Plain), article: newArticle(),
	}
	r.clear = widgets.NewButton("Clear", r.startAgain).WithIcon(theme.IconClose).Quiet()
	r.widen = widgets.NewButton("Look in all kinds", func() { r.narrowTo("") })
	r.nothing = widgets.Empty(theme.IconSearch, "Nothing matches", "Try fewer words, or another kind of entry.", r.widen)
	r.results = widgets.NewPicker(r.choose)
	r.query.OnChanged = func(string) { r.search() }
	r.query.OnKey = r.step
	r.reader = paint.Scroll(paint.Narrow(820, widgets.NewPanel(paint.Inset(paint.Gap, paint.Tight, paint.Spaced(0, r.title, r.article)))))
	r.content = paint.Inset(paint.Margin, paint.Margin, paint.Spaced(10, paint.Row(paint.Grow(r.query), r.clear), r.kinds,
		paint.Grow(paint.Sides(r.results, paint.Inset(0, 0, r.reader, r.nothing), 0.64, 360))))
	return r
}

func (r *reference) Content() fyne.CanvasObject { return r.content }

// Refresh indexes again after any step, which may have added custom content.
func (r *reference) Refresh() {
	if revision := r.host.Record().Revision(); r.index == nil || revision != r.revision {
		r.revision, r.articles = revision, r.host.View().Articles()
		r.index = search.New(r.articles)
		r.search()
	}
}

func (r *reference) Visit(string) {
	widgets.Focus(r.query)
	r.query.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (r *reference) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyEscape {
		r.leave()
	}
}

// TypedRune sends typing to the box, wherever the keyboard is.
func (r *reference) TypedRune(letter rune) {
	r.Visit("")
	r.query.TypedRune(letter)
}

// step lets the arrow keys walk the results without leaving the box.
func (r *reference) step(e *fyne.KeyEvent) bool {
	by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[e.Name]
	if by != 0 {
		r.choose(max(0, min(r.selected+by, len(r.found)-1)))
	}
	return by != 0
}

func (r *reference) startAgain() {
	r.query.Set("")
	r.narrowTo("")
	widgets.Focus(r.query)
}

func (r *reference) narrowTo(kind string) {
	r.kind = kind
	r.search()
}

func (r *reference) search() {
	paint.SetVisible(r.widen, r.kind != "")
	r.found = slices.DeleteFunc(r.index.Search(r.query.Text), func(a sheet.Article) bool { return r.kind != "" && a.Kind != r.kind })
	kinds := slice.AppendNew([]string{""}, slice.Map(r.articles, func(a sheet.Article) string { return a.Kind })...)
	widgets.Fill(r.kinds, kinds, func(chip *widgets.Chip, kind string) {
		chip.Set(widgets.Choice{Title: cmp.Or(text.Title(kind), "All"), Selected: kind == r.kind}, func() { r.narrowTo(kind) })
	})
	r.choose(0)
}

func (r *reference) choose(index int) {
	r.selected = index
	found := r.found
	r.results.Set(len(found), index, func(i int) widgets.PickerRow {
		return widgets.PickerRow{Title: found[i].Title, Note: text.Title(found[i].Kind)}
	})
	paint.SetVisible(r.reader, len(found) > 0)
	paint.SetVisible(r.nothing, len(found) == 0)
	if len(found) > 0 {
		r.title.SetText(found[index].Title)
		r.article.set(found[index])
	}
	paint.Relayout(r.content)
	r.reader.ScrollToTop()
}
