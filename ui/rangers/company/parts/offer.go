package parts

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// Offer opens a dialog of options, and asks for them again after each click.
func Offer[T any](host Host, title string, groups func() []companyview.Group[T], take func(T)) *widgets.Dialog {
	board, tabs := NewCaptionedBoard(), widgets.NewTabs(nil)
	var names []string
	for _, group := range groups() {
		names = append(names, group.Name)
	}
	tabs.SetNames(names...)
	content := paint.Column(board.Caption, board)
	scroll := paint.Scroll(board)
	if len(names) > 1 {
		// A fixed height keeps the tabs still under the pointer.
		scroll.SetMinSize(fyne.NewSize(0, 380))
		content = paint.Column(tabs, board.Caption, scroll)
	}
	dialog := widgets.NewDialog(host.Window(), title, 860, content)
	board.OnChanged = func() {
		now := groups()
		if len(now) == 0 {
			dialog.Close()
			return
		}
		board.Advice = now[tabs.Selected()].Hint
		board.Set(Options(now[tabs.Selected()].Options, take))
		paint.Relayout(dialog)
	}
	tabs.OnChanged = func(int) {
		scroll.ScrollToTop()
		board.OnChanged()
	}
	board.OnChanged()
	dialog.Open()
	return dialog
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
