package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/workshop"
	"rangerbook/ui/draft"
	"rangerbook/ui/freerolls"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/printing"
	"rangerbook/ui/reference"
	"rangerbook/ui/screen"
	"rangerbook/ui/settings"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// View implements screen.Host.
func (w *window) View() campaign.View { return w.ledger.View() }

// Window implements screen.Host.
func (w *window) Window() fyne.Window { return w.window }

// Record implements screen.Host.
func (w *window) Record() screen.Record { return w.ledger }

// Workshop implements screen.Host.
func (w *window) Workshop() *workshop.Workshop { return w.folder.Workshop }

// Drafts implements screen.Host.
func (w *window) Drafts() *draft.Keeper { return w.drafts }

// Do implements screen.Host.
func (w *window) Do(command campaign.Command) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = w.reportFault(fault)
		}
	}()
	w.toast.clear()
	asked := w.View().Prompt()
	var done campaign.Result
	err = w.phones.Guard(command, func() (err error) {
		done, err = w.ledger.Do(command)
		return err
	})
	w.Refresh() // even after a refusal: the ledger may have caught up with another window
	if err != nil {
		w.Refuse(err)
		return err
	}
	w.tellRest(done.Lines, asked)
	return nil
}

// tellRest shows any story that a step told and then cleared away, as a game's last step does.
func (w *window) tellRest(told []sheet.Line, answered *sheet.Prompt) {
	if rest := w.View().Unseen(told, answered); len(rest) > 0 {
		story := sheetview.NewLines()
		story.Set(rest)
		widgets.NewDialog(w.window, "The story goes on", 620, story).Open()
	}
}

// Refuse shows a problem in the open dialog, or else beside what the player just used.
func (w *window) Refuse(err error) {
	if dialog := widgets.TopDialog(w.window); dialog != nil {
		dialog.Refuse(err)
		return
	}
	w.toast.show(text.Sentence(err), theme.Bad, w.attention())
}

// attention is where the player is looking, in the toast's coordinates, if that can be told.
func (w *window) attention() *fyne.Position {
	driver := fyne.CurrentApp().Driver()
	at, clicked := widgets.JustClicked()
	if !clicked {
		target := w.keyboardTarget()
		if target == nil {
			return nil
		}
		at = driver.AbsolutePositionForObject(target).AddXY(target.Size().Width/2, paint.Padding)
	}
	at = at.Subtract(driver.AbsolutePositionForObject(w.toast))
	return &at
}

func (w *window) keyboardTarget() fyne.CanvasObject {
	if focused, ok := w.window.Canvas().Focused().(fyne.CanvasObject); ok {
		return focused
	}
	if panel, ok := widgets.Find[*play.Prompt](w.body); ok && panel.Question().Visible() {
		return panel.Question()
	}
	return nil
}

// Tell implements screen.Host.
func (w *window) Tell(message string) { w.toast.show(message, theme.Good, nil) }

// Caution implements screen.Host.
func (w *window) Caution(message string) { w.toast.show(message, theme.Accent, nil) }

// tellSetAside speaks up once for each line that is set aside, whatever did it.
func (w *window) tellSetAside() {
	if w.toldBranch == w.ledger.LatestBranch() {
		return
	}
	w.toldBranch = w.ledger.LatestBranch()
	if branches, _ := w.ledger.Branches(); len(branches) > 0 { // History reports a failure to read them
		latest := branches[len(branches)-1]
		w.toast.append(text.Count(latest.Last-latest.Fork, "step") + " set aside, not lost. Look under Journal, History.")
	}
}

// Lookup implements screen.Host.
func (w *window) Lookup(article string) { reference.Show(w, article) }

// ExportRanger implements screen.Host.
func (w *window) ExportRanger(id string) { w.campaigns.ExportRanger(id) }

// Print implements screen.Host.
func (w *window) Print(what string) {
	if err := w.printer().Print(what); err != nil {
		w.Refuse(err)
	}
}

// PrintAidFor implements screen.Host.
func (w *window) PrintAidFor(begin campaign.Command) {
	if err := w.printer().PrintAidFor(begin); err != nil {
		w.Refuse(err)
	}
}

func (w *window) choosePrintout() {
	onShow := ""
	if briefer, ok := w.screens[w.page].(screen.Briefer); ok {
		onShow = briefer.Showing()
	}
	w.printer().Choose(onShow)
}

func (w *window) printer() printing.Printer {
	return printing.Printer{Window: w.window, Ledger: w.ledger, Prefs: w.prefs, DataDir: w.folder.Dir(), Meanwhile: w.Meanwhile}
}

func (w *window) freeRolls() { freerolls.Show(w) }

func (w *window) search() { w.Go(screen.Route{Page: screen.Reference}) }

func (w *window) showSettings() { settings.Show(w, w.prefs, w.ledger != nil) }

// steps is what Undo and Redo act on: the work of the screen on show if it has its own, and else the campaign.
func (w *window) steps() screen.Steps {
	if own, ok := w.screens[w.page].(screen.Undoer); ok && own.Steps() != nil {
		return own.Steps()
	}
	return w.ledger
}

func (w *window) undo() {
	if own := w.steps(); own != w.ledger {
		w.travel("Undone: ", own.Undo)
		return
	}
	w.travel("Undone: ", func() (string, error) {
		label := w.ledger.UndoLabel()
		if author := w.phones.Author(); author != "" {
			label += " (from " + author + "'s phone)"
		}
		return label, w.phones.Guard(nil, func() error {
			_, err := w.ledger.Undo()
			return err
		})
	})
}

func (w *window) redo() { w.travel("Redone: ", w.steps().Redo) }

func (w *window) goTo(branch, step int) {
	w.travel("The campaign now stands at: ", func() (label string, err error) {
		if branch != ledger.Present {
			err = w.ledger.BringBack(branch)
		}
		if err == nil {
			err = w.ledger.GoTo(step)
		}
		return cmp.Or(w.ledger.UndoLabel(), "its beginning"), err
	})
}

func (w *window) travel(news string, move func() (label string, err error)) {
	w.toast.clear()
	label, err := move()
	w.aside.lingering = false
	w.Refresh()
	if err != nil {
		w.Refuse(err)
		return
	}
	w.Tell(news + label)
}
