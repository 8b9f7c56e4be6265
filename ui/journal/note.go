package journal

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// AskForNote takes a note for the journal from any screen.
func AskForNote(host screen.Host) {
	host.Drafts().AskAtLength(host.Window(), draft.Question{Title: "Write a note", Action: "Add note"}, 5, draft.Form{Name: "note"}, func(typed string) error {
		err := host.Do(campaign.Note{Text: typed})
		if err == nil {
			host.Tell("The note is in the journal.")
		}
		return err
	})
}

// passage is a run of the journal's lines, and the note that ends it if one does.
type passage struct {
	paint.Composite
	lines *sheetview.Lines
	note  *noteCard
}

func newPassage(host screen.Host) *passage {
	p := &passage{lines: sheetview.NewLines(), note: &noteCard{host: host}}
	p.note.Init(p.note, p.note.paint)
	p.Init(p, paint.Column(p.lines, p.note))
	return p
}

func (p *passage) set(entries []ledger.Entry) {
	last := entries[len(entries)-1]
	paint.SetVisible(p.note, last.Kind == sheet.LineNote)
	if last.Kind == sheet.LineNote {
		paint.Update(p.note, &p.note.entry, last)
		entries = entries[:len(entries)-1]
	}
	p.lines.Set(ledger.LinesOf(entries))
}

// passages cuts a page after each note.
func passages(entries []ledger.Entry) (all [][]ledger.Entry) {
	start := 0
	for i, entry := range entries {
		if entry.Kind == sheet.LineNote || i == len(entries)-1 {
			all, start = append(all, entries[start:i+1]), i+1
		}
	}
	return all
}

// noteCard is one of the player's notes, to edit or delete.
type noteCard struct {
	widgets.Control
	host  screen.Host
	entry ledger.Entry
}

func (c *noteCard) paint(p *paint.Pen, box paint.Box) fyne.Size {
	colors, side := theme.Colors(), theme.Scaled(15)
	p.Fill(box, theme.Fade(colors.Cool, 0.1), paint.Radius)
	inner := box.Inset(paint.Padding, paint.Gap)
	line := paint.Box{X: inner.X, Y: inner.Y, W: side, H: theme.Body.LineHeight()}
	p.Icon(line.Square(side), theme.IconJournal, colors.Cool)
	actions := []struct {
		name string
		do   func(ledger.Note)
	}{{"Edit", c.edit}, {"Delete", c.delete}}
	taken := theme.Small.Width("EditDelete") + 4*paint.Gap
	button := paint.Box{X: box.W - paint.Tight - taken, Y: line.Y - paint.Tight, H: line.H + paint.Gap}
	for _, action := range actions {
		button.X, button.W = button.X+button.W, theme.Small.Width(action.name)+2*paint.Gap
		p.Centred(button, action.name, theme.Small, colors.Muted)
		p.Spot(action.name+" note", button, func() { c.withNote(action.do) })
	}
	inner.X, inner.W = inner.X+side+paint.Gap, inner.W-side-paint.Gap-taken
	return fyne.NewSize(theme.Scaled(420), p.Paragraph(inner, c.entry.Text, theme.Body, colors.Text)+2*paint.Gap)
}

// withNote looks up the number that commands know this note by.
func (c *noteCard) withNote(do func(ledger.Note)) {
	notes, err := c.host.Record().Notes()
	if i := slices.IndexFunc(notes, func(n ledger.Note) bool { return n.Index == c.entry.Index }); i >= 0 {
		do(notes[i])
	} else if err != nil {
		c.host.Caution(text.Sentence(err))
	}
}

func (c *noteCard) edit(note ledger.Note) {
	question := draft.Question{Title: "Edit the note", Text: note.Text, Action: "Save"}
	c.host.Drafts().AskAtLength(c.host.Window(), question, 5, draft.Form{Name: "edit-note", Of: strconv.Itoa(note.Number)}, func(typed string) error {
		if typed == note.Text {
			return nil
		}
		return c.host.Do(campaign.EditNote{Note: note.Number, Text: typed})
	})
}

func (c *noteCard) delete(note ledger.Note) {
	widgets.IgnoreDoubleClick() // the next note slides under the pointer
	if c.host.Do(campaign.DeleteNote{Note: note.Number}) == nil {
		c.host.Tell("The note is deleted. Undo brings it back.")
	}
}
