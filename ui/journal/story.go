package journal

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/photos"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// pageLines keeps a chapter of any length quick to show.
const pageLines = 60

// part is a stretch of the journal, or else all of the player's notes.
type part struct {
	row      widgets.PickerRow
	from, to int
	report   *sheet.Report
	game     int // its number, if it can have photos
	notes    bool
}

type story struct {
	host    screen.Host
	content fyne.CanvasObject

	parts          []part
	selected, page int

	picker *widgets.Picker
	reader *container.Scroll
	title  *widgets.Text
	report *sheetview.Report
	card   *widgets.Panel
	photos *photos.Strip
	lines  *widgets.List[*passage]
	empty  *widgets.Text
	pager  *fyne.Container
	place  *widgets.Text
	note   *widgets.Field
	draft  *draft.Draft
}

func newStory(host screen.Host) *story {
	s := &story{
		host: host, title: widgets.Title(""), report: sheetview.NewReport(),
		lines: widgets.NewList(paint.Column(), func() *passage { return newPassage(host) }),
		empty: widgets.NewText("Nothing is written here yet.", theme.Story, theme.Muted), place: widgets.Muted(""),
		note: widgets.NewField("Write a note of your own"), draft: host.Drafts().New(),
	}
	s.picker = widgets.NewPicker(func(index int) { s.open(index, 0) })
	s.card, s.photos = widgets.NewPanel(s.report), photos.NewStrip(host)
	s.pager = paint.Row(
		widgets.IconButton("Earlier", theme.IconBack, func() { s.open(s.selected, s.page-1) }), s.place,
		widgets.IconButton("Later", theme.IconNext, func() { s.open(s.selected, s.page+1) }))
	s.reader = paint.Scroll(s.card, s.photos, s.lines, s.empty)
	s.note.OnSubmitted = func(string) { s.addNote() }
	s.content = paint.Sides(s.picker, paint.Narrow(900, paint.Column(
		paint.Row(paint.Grow(s.title), s.pager),
		paint.Grow(s.reader),
		s.draft,
		paint.Row(paint.Grow(s.note), widgets.NewButton("Add note", s.addNote).WithIcon(theme.IconJournal)),
	)), 0.65, 400)
	s.draft.Open(draft.Form{Name: "journal", Parts: draft.Parts{"text": draft.Text(s.note)}})
	return s
}

// partsOf lists the notes, then the games from the latest back, then what came before them.
func partsOf(heads []ledger.Entry, chapters []sheet.Chapter, length int) []part {
	parts := []part{{row: widgets.PickerRow{Title: "Your notes"}, notes: true}}
	for i := len(chapters) - 1; i >= 0; i-- {
		chapter := chapters[i]
		game := part{row: widgets.PickerRow{Lead: strconv.Itoa(chapter.Number), Title: chapter.Title}, report: chapter.Report}
		if chapter.Report != nil && chapter.Report.Total() != 0 {
			game.row.Note = fmt.Sprintf("%d XP", chapter.Report.Total())
		}
		if chapter.Report != nil || i == len(chapters)-1 {
			game.game = chapter.Number
		}
		if i < len(heads) {
			game.from, game.to, length = heads[i].Index+1, length, heads[i].Index
		}
		parts = append(parts, game)
	}
	return append(parts, part{row: widgets.PickerRow{Title: "The beginning"}, to: length})
}

const latest = 1

func (s *story) show(heads []ledger.Entry, chronicle sheet.Chronicle) error {
	parts := partsOf(heads, chronicle.Chapters, s.host.Record().JournalLength())
	if len(parts) != len(s.parts) {
		s.selected, s.page = latest, 0
	}
	s.parts = parts
	return s.read()
}

func (s *story) open(index, page int) {
	s.selected, s.page = index, page
	if err := s.read(); err != nil {
		s.host.Caution(text.Sentence(err))
	}
	paint.Relayout(s.content)
	s.reader.ScrollToTop()
}

func (s *story) read() error {
	part := s.parts[s.selected]
	s.picker.Set(len(s.parts), s.selected, func(i int) widgets.PickerRow { return s.parts[i].row })
	s.title.SetText(part.row.Title)
	entries, err := s.pageOf(part)
	widgets.Fill(s.lines, passages(entries), (*passage).set)
	paint.SetVisible(s.empty, len(entries) == 0)
	paint.SetVisible(s.card, part.report != nil && s.page == 0)
	s.photos.Set(part.game)
	paint.SetVisible(s.photos, s.page == 0 && part.game > 0 && part.game <= s.host.View().LatestGame())
	if part.report != nil {
		s.report.Set(*part.report)
	}
	return err
}

func (s *story) pageOf(part part) ([]ledger.Entry, error) {
	record := s.host.Record()
	if !part.notes {
		from, to := s.turnPage(part.to - part.from)
		return record.Journal(part.from+from, to-from)
	}
	notes, err := record.JournalOf(sheet.LineNote)
	from, to := s.turnPage(len(notes))
	return notes[from:to], err
}

// turnPage keeps the page within a part of so many lines, and gives its range.
func (s *story) turnPage(lines int) (from, to int) {
	pages := max(1, (lines+pageLines-1)/pageLines)
	s.page = max(0, min(s.page, pages-1))
	s.place.SetText(fmt.Sprintf("Page %d of %d", s.page+1, pages))
	paint.SetVisible(s.pager, pages > 1)
	return s.page * pageLines, min(lines, (s.page+1)*pageLines)
}

func (s *story) addNote() {
	if s.draft.Submit(func() error { return s.host.Do(campaign.Note{Text: s.note.Text}) }) != nil {
		return
	}
	s.open(min(s.selected, latest), s.host.Record().JournalLength())
	s.reader.ScrollToBottom()
}
