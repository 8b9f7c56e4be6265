package parts

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/editor"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Finder narrows a list as the player types, and offers to add a name that the list lacks.
type Finder struct {
	// Field goes above the list, and Offers under it.
	Field  *widgets.Field
	Offers fyne.CanvasObject

	host    Host
	changed func()
	take    func(id string) error
	sought  companyview.Sought
	board   *Board
	problem *widgets.Text
	// matches are those of the list that Enter chooses among, before any of the offers.
	matches []Option
}

// NewFinder makes a finder. Changed should set the list again, through Options.
// Take is given the id of what the player chose from beyond the list.
func (h Host) NewFinder(changed func(), take func(id string) error) *Finder {
	// No draft: what is typed is only a search.
	f := &Finder{Field: widgets.NewField(""), host: h, changed: changed, take: take, board: NewBoard(), problem: widgets.NewText("", theme.Small, theme.Bad)}
	f.Offers = paint.Column(f.problem, f.board)
	f.Field.OnChanged = func(string) {
		f.problem.SetText("")
		f.show()
	}
	f.Field.OnKey = f.onKey
	f.Seek(companyview.Sought{})
	return f
}

// Seek says what the list holds. With no kind, nothing can be added to it.
func (f *Finder) Seek(sought companyview.Sought) {
	hint := "Type to find"
	if f.sought = sought; sought.Kind != "" {
		hint = "Type to find, or to add one that is not here"
	}
	if f.Field.PlaceHolder != hint {
		f.Field.SetPlaceHolder(hint)
	}
}

// Clear forgets what has been typed.
func (f *Finder) Clear() {
	f.Field.Set("")
	f.problem.SetText("")
}

// Typed is the name being looked for.
func (f *Finder) Typed() string { return strings.Join(strings.Fields(f.Field.Text), " ") }

// Options keeps those that match, and brings the offers up to date.
func (f *Finder) Options(all []Option) []Option {
	f.matches = slice.Filter(all, func(o Option) bool { return companyview.Matches(o.Title, f.Typed()) })
	f.board.Set(f.offers(slice.Map(f.matches, func(o Option) string { return o.Title })))
	paint.SetVisible(f.Offers, len(f.board.options) > 0 || f.problem.Text() != "")
	return f.matches
}

func (f *Finder) offers(listed []string) (offers []Option) {
	typed, kind := f.Typed(), f.sought.Kind
	if typed == "" || kind == "" || slices.ContainsFunc(listed, func(name string) bool { return companyview.SameName(name, typed) }) {
		return nil
	}
	content := f.host.Company().Content
	if known, found := content.Named(kind, typed); found {
		return OneOf([]catalog.Choice{known}, "", f.accept)
	}
	others := slices.DeleteFunc(content.Elsewhere(kind, typed), func(c catalog.Choice) bool { return slices.Contains(listed, c.Name) })
	name := text.UpperFirst(typed)
	return append(OneOf(others, "", f.accept), Option{
		Title: fmt.Sprintf("Add “%s”", name), Detail: fmt.Sprintf("A new %s. Fill in its rules later, under Beyond the book.", kind),
		Add: func() {
			if id, err := editor.Keep(f.host, f.sought.Blank(name)); err == nil {
				f.accept(id)
			}
		},
	}, Option{
		Title: "Add it with its rules", Detail: fmt.Sprintf("Write what the %s does, then take it.", kind),
		Add: func() { editor.Open(f.host, f.sought.Blank(name), f.accept) },
	})
}

func (f *Finder) accept(id string) {
	f.Clear()
	f.problem.SetText(text.Sentence(f.take(id)))
	f.show()
}

func (f *Finder) show() {
	f.changed()
	widgets.RelayoutAround(f.Field)
}

// onKey has Enter take the name that was typed, or the only one left. It makes something new only if nothing matches.
func (f *Finder) onKey(e *fyne.KeyEvent) bool {
	if !widgets.IsEnter(e) || f.Typed() == "" {
		return false
	}
	at := slices.IndexFunc(f.matches, func(o Option) bool { return companyview.SameName(o.Title, f.Typed()) })
	switch {
	case at >= 0 || len(f.matches) == 1:
		f.press(f.matches[max(at, 0)])
	case len(f.matches) == 0 && len(f.board.options) > 0:
		f.board.options[0].Add()
	}
	return true
}

func (f *Finder) press(o Option) {
	switch {
	case o.Why != "":
		f.problem.SetText(o.Why)
	case o.Add == nil:
		return
	case o.Count > 0 && !o.Many && o.Remove != nil: // it is taken already
		f.Clear()
	default:
		f.Clear()
		o.Add()
	}
	f.show()
}
