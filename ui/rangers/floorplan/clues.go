package floorplan

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const iconPin theme.Icon = "M8 3H16M9.5 3V9L6 14H18L14.5 9V3M12 14V22"

// clueJournal lists the notes read, all alike: telling which matter is the player's job.
type clueJournal struct {
	host  screen.Host
	cards *widgets.List[*clueCard]
	past  int // the mission's number, once it is over
}

func newClueJournal(host screen.Host, box *fyne.Container) *clueJournal {
	j := &clueJournal{host: host}
	j.cards = widgets.NewList(box, func() *clueCard { return newClueCard(j) })
	return j
}

func (j *clueJournal) show(past int, clues []sheet.Clue) {
	j.past = past
	widgets.Fill(j.cards, clues, (*clueCard).set)
}

func (j *clueJournal) mark(note int, remark string, pinned bool) error {
	command := table.Annotate{Note: note, Remark: remark, Pinned: pinned}
	if j.past > 0 {
		return j.host.Do(campaign.AnnotatePast{Mission: j.past, Annotate: command})
	}
	return j.host.Do(command)
}

func (j *clueJournal) togglePin(clue sheet.Clue) {
	_ = j.mark(clue.Note, clue.Remark, !clue.Pinned) // the host shows a refusal itself
}

func (j *clueJournal) askRemark(clue sheet.Clue) {
	question := draft.Question{Title: fmt.Sprintf("Note %d", clue.Note), Label: "What do you make of it?", Text: clue.Remark, Action: "Save"}
	form := draft.Form{Name: "remark", Of: fmt.Sprint(j.past, "/", clue.Where, "/", clue.Note)}
	j.host.Drafts().AskAtLength(j.host.Window(), question, 3, form, func(remark string) error { return j.mark(clue.Note, remark, clue.Pinned) }, widgets.Story(clue.Text))
}

type clueCard struct {
	widgets.Control
	journal *clueJournal
	clue    sheet.Clue
}

func newClueCard(journal *clueJournal) *clueCard {
	c := &clueCard{journal: journal}
	c.Init(c, c.paint)
	return c
}

func (c *clueCard) set(clue sheet.Clue) { paint.Update(c, &c.clue, clue) }

func (c *clueCard) paint(p *paint.Pen, box paint.Box) fyne.Size {
	colors, clue := theme.Colors(), c.clue
	tone, pinInk, pinVerb := theme.Plain, colors.Muted, "Pin"
	if clue.Pinned {
		tone, pinInk, pinVerb = theme.Accent, colors.Accent, "Unpin"
	}
	p.Card(box, tone)
	inner, side := box.Inset(paint.Padding, paint.Gap), theme.Scaled(26)
	head := paint.Box{X: inner.X, Y: inner.Y, W: inner.W - 2*side, H: side}
	taken := p.Text(head, fmt.Sprintf("Note %d", clue.Note), theme.Strong, colors.Text) + paint.Gap
	p.Text(paint.Box{X: head.X + taken, Y: head.Y, W: head.W - taken, H: side}, clue.Where, theme.Small, colors.Muted)

	pencil := paint.Box{X: head.X + head.W, Y: head.Y, W: side, H: side}
	pin := paint.Box{X: pencil.X + side, Y: head.Y, W: side, H: side}
	p.Icon(pencil.Inset(paint.Tight, paint.Tight), theme.IconPencil, colors.Muted)
	p.Spot(fmt.Sprintf("Write on note %d", clue.Note), pencil, func() { c.journal.askRemark(clue) })
	if clue.Pinned {
		p.Fill(pin, theme.Fade(pinInk, 0.2), side)
	}
	p.Icon(pin.Inset(paint.Tight, paint.Tight), iconPin, pinInk)
	p.Spot(fmt.Sprintf("%s note %d", pinVerb, clue.Note), pin, func() { c.journal.togglePin(clue) })

	inner.Y += side
	inner.Y += p.Paragraph(inner, clue.Text, theme.Small, colors.Text)
	if clue.Remark != "" {
		remark := paint.Box{X: inner.X + paint.Gap, Y: inner.Y + paint.Tight, W: inner.W - paint.Gap}
		height := p.Paragraph(remark, clue.Remark, theme.Story, colors.Cool)
		p.Fill(paint.Box{X: inner.X, Y: remark.Y, W: 2, H: height}, colors.Cool, 0)
		inner.Y = remark.Y + height
	}
	return fyne.NewSize(box.W, inner.Y+paint.Padding)
}
