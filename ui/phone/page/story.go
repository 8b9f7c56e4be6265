package page

import (
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// line is one of the journal's. Index keeps it in place as more arrive.
type line struct {
	sheet.Line
	Index int
}

// Icon is the picture that its kind has, if any.
func (l line) Icon() string {
	return map[sheet.LineKind]string{sheet.LineRoll: "die", sheet.LineReward: "star", sheet.LineByHand: "pencil", sheet.LineNote: "journal"}[l.Kind]
}

func linesOf(all []sheet.Line, from int) (lines []line) {
	for i := 0; i < len(all); {
		counted, times := sheet.FirstLine(all[i:])
		lines, i = append(lines, line{counted, from + i}), i+times
	}
	return lines
}

func (p *page) linesFrom(from int) []line {
	from = max(from, 0)
	entries, err := p.Record.Journal(from, p.Record.JournalLength()-from)
	if err != nil {
		return []line{{Line: sheet.Line{Text: text.Sentence(err)}}}
	}
	return linesOf(ledger.LinesOf(entries), from)
}

const (
	storyPage = 30
	mostStory = 20 * storyPage
	mostLead  = storyPage
)

func (p *page) story() []block {
	count, length := p.at.number("lines", storyPage, storyPage, mostStory), p.Record.JournalLength()
	earlier := block{Look: chips, Controls: []control{link("Earlier", p.at.withNumber("lines", count+2*storyPage)).pictured("undo").as("quiet")}}
	return slices.Concat(when(count < min(length, mostStory), earlier), when(length == 0, block{Aside: "Nothing has happened yet."}),
		[]block{{Lines: p.linesFrom(length - count)}})
}

// latest is as much of the story as stays in sight.
func (p *page) latest() []line { return p.linesFrom(p.Record.JournalLength() - 2) }

// lead is what has been told since his last tap, if the address counts from one.
func (p *page) lead() []line {
	length := p.Record.JournalLength()
	if from := p.at.number("told", length, length-mostLead, length); from < length {
		return p.linesFrom(from)
	}
	return nil
}

// passage is the story that a question follows from: what came after the last heading or roll.
func (p *page) passage() []line {
	recent := p.View.Recent()
	for i, l := range slices.Backward(recent) {
		if l.Kind == sheet.LineHeading || l.Kind == sheet.LineChapter || l.Kind == sheet.LineRoll {
			if recent = recent[i:]; slices.ContainsFunc(recent, func(l sheet.Line) bool { return l.Kind == sheet.LineStory }) {
				return linesOf(recent[:min(len(recent), mostLead)], 0)
			}
			break
		}
	}
	return nil
}

func (p *page) note() []block {
	return []block{{
		Title:  "Write a note",
		Fields: []field{{ID: "note", Name: textField + "text", Label: "What should the journal remember?", Long: true}},
		Look:   chips, Controls: []control{p.do("Add it to the journal", campaign.Note{}, address{path: storyPath}).typed().as(primary)},
	}}
}
