// Package journal is the screen of the story so far: each game's lines, the
// player's notes, the rangers' growth, the fallen, and the history of steps.
package journal

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// History is the route item that opens the history of steps.
const History = "history"

const (
	storyTab = iota
	deedsTab
	historyTab
)

// showing is what is on show, so that a visit with no change reads nothing.
type showing struct {
	revision int64
	tab      int
	read     bool
}

type journal struct {
	host    screen.Host
	content fyne.CanvasObject
	tabs    *widgets.Tabs
	problem *widgets.Text
	story   *story
	deeds   *deeds
	history *history
	shown   showing
}

// New builds the screen. goTo takes the campaign to a step of a line, which it
// brings back if that has been set aside.
func New(host screen.Host, goTo func(branch, step int)) screen.Screen {
	j := &journal{
		host: host, problem: widgets.NewText("", theme.Body, theme.Bad),
		story: newStory(host), deeds: newDeeds(host), history: newHistory(host, goTo),
	}
	j.tabs = widgets.NewTabs(func(int) {
		j.Refresh()
		paint.Relayout(j.content)
	}, "Story", deedsTitle(host), "History")
	j.content = paint.Inset(paint.Margin, paint.Padding, paint.Spaced(paint.Padding,
		j.tabs, j.problem, paint.Grow(j.story.content, j.deeds.content, j.history.content)))
	return j
}

func (j *journal) Content() fyne.CanvasObject { return j.content }

func (j *journal) Visit(item string) {
	if item == History {
		j.tabs.Select(historyTab)
		j.Refresh()
	}
}

func (j *journal) Refresh() {
	tab := j.tabs.Selected()
	wanted := showing{revision: j.host.Record().Revision(), tab: tab, read: true}
	if wanted == j.shown {
		return
	}
	j.shown = wanted
	paint.SetVisible(j.story.content, tab == storyTab)
	paint.SetVisible(j.deeds.content, tab == deedsTab)
	paint.SetVisible(j.history.content, tab == historyTab)
	j.problem.SetText("")
	if err := j.show(tab); err != nil {
		j.shown.read = false
		j.problem.SetText(text.Sentence(err))
	}
}

func (j *journal) show(tab int) error {
	if tab == historyTab {
		return j.history.show()
	}
	heads, chronicle, err := outline(j.host.Record())
	if err != nil {
		return err
	}
	if tab == deedsTab {
		j.deeds.show(chronicle)
		return nil
	}
	return j.story.show(heads, chronicle)
}

// outline reads the chapters' opening lines and the reports, but not the lines between.
func outline(record screen.Record) ([]ledger.Entry, sheet.Chronicle, error) {
	heads, err := record.JournalOf(sheet.LineChapter)
	if err != nil {
		return nil, sheet.Chronicle{}, err
	}
	reports, err := record.Reports()
	return heads, sheet.NewChronicle(ledger.LinesOf(heads), reports), err
}
