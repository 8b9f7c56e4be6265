package parts

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// offer is a dialog of options under tabs. What is typed is looked for under them all.
type offer[T any] struct {
	groups func() []companyview.Group[T]
	take   func(T)

	dialog *widgets.Dialog
	tabs   *widgets.Tabs
	finder *Finder
	board  *Board
}

// Offer opens a dialog of options, and asks for them again after each click.
func Offer[T any](host Host, title string, groups func() []companyview.Group[T], take func(T)) *widgets.Dialog {
	o := &offer[T]{groups: groups, take: take, tabs: widgets.NewTabs(nil), board: NewCaptionedBoard()}
	o.finder = host.NewFinder(o.show, func(id string) error {
		take(groups()[o.tabs.Selected()].Beyond(id))
		return nil
	})
	var names []string
	searched := false
	for _, group := range groups() {
		names, searched = append(names, group.Name), searched || group.Sought.Kind != "" || len(group.Options) > shortList
	}
	o.tabs.SetNames(names...)
	content, scroll := paint.Column(o.board.Caption, o.board), paint.Scroll(o.board, o.finder.Offers)
	if searched || len(names) > 1 {
		// A fixed height keeps the tabs and the field still.
		scroll.SetMinSize(fyne.NewSize(0, 340))
		content = paint.Column(o.tabs, o.finder.Field, o.board.Caption, scroll)
		paint.SetVisible(o.tabs, len(names) > 1)
	}
	o.dialog = widgets.NewDialog(host.Window(), title, 860, content)
	o.board.OnChanged = o.show
	o.tabs.OnChanged = func(int) {
		scroll.ScrollToTop()
		o.show()
	}
	o.show()
	o.dialog.Open()
	return o.dialog
}

// shortList is the most options that need no field to find one.
const shortList = 18

func (o *offer[T]) show() {
	groups := o.groups()
	if len(groups) == 0 {
		o.dialog.Close()
		return
	}
	var options []Option
	for i, group := range groups {
		if i == o.tabs.Selected() || o.finder.Typed() != "" {
			options = append(options, Options(group.Options, o.take)...)
		}
	}
	o.finder.Seek(groups[o.tabs.Selected()].Sought)
	o.board.Advice = groups[o.tabs.Selected()].Hint
	o.board.Set(o.finder.Options(options))
	paint.Relayout(o.dialog)
}

// Pick asks for one option, and closes once it is accepted.
func Pick[T any](host Host, title string, pick func(T) error, groups ...companyview.Group[T]) (dialog *widgets.Dialog) {
	dialog = Offer(host, title, func() []companyview.Group[T] { return groups }, func(picked T) { CloseUnless(dialog, pick(picked)) })
	return dialog
}

// CloseUnless closes a dialog whose work is done, or shows why it is not.
func CloseUnless(dialog *widgets.Dialog, err error) {
	if err != nil {
		dialog.Refuse(err)
		return
	}
	dialog.Close()
	widgets.IgnoreDoubleClick()
}
