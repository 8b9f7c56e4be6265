// Package pdf prints view models: sheets, rosters, cards, scenario aids and the
// chronicle. Everything is measured and placed on pages first, and drawn last.
// Lengths are millimetres and type sizes are points.
package pdf

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// Paper is a page size, by the name that the command line uses.
type Paper string

// The papers that every document fits.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

var paperSizes = map[Paper]geom.Rect{A4: {W: 210, H: 297}, Letter: {W: 215.9, H: 279.4}}

// ParsePaper reads a paper's name in any letter case.
func ParsePaper(name string) (Paper, error) {
	paper := Paper(strings.ToLower(strings.TrimSpace(name)))
	if _, known := paperSizes[paper]; !known {
		return "", fmt.Errorf("there is no paper called %q; choose a4 or letter", name)
	}
	return paper, nil
}

// Write prints a document, photos aside always to the same bytes on one computer. It returns, in order, the
// characters that no font has, which were printed as a stand-in.
func Write(w io.Writer, document sheet.Document, paper Paper) (replaced []rune, err error) {
	if paper, err = ParsePaper(string(paper)); err != nil {
		return nil, err
	}
	b := page.NewBook(paperSizes[paper], document.Title)
	layOut(b, document)
	if b.PageCount() == 0 {
		return nil, errors.New("there is nothing to print")
	}
	p := ink.NewPen(b.Paper, document.Title)
	p.Photos = document.Photos
	p.ActualSize = len(document.Cards)+len(document.Creatures) > 0 || document.Deck != nil
	b.Draw(p)
	return p.Finish(w)
}

func layOut(b *page.Book, d sheet.Document) {
	for _, band := range d.Bands {
		if band.Leader == nil {
			roster(b, band)
		} else {
			rangerSheet(b, band)
		}
	}
	cutOuts(b, cardsOf(d))
	if d.Brief != nil {
		newAid(*d.Brief, d.Playbook).pour(b)
	}
	if d.Rules != nil {
		rulesSummary(b, *d.Rules)
	}
	if d.Log != nil {
		missionLog(b, *d.Log)
	}
	if d.Chronicle != nil {
		chronicle(b, d)
	}
}

// Notice tells the player which characters Write replaced. It is empty if none were.
func Notice(replaced []rune) string {
	if len(replaced) == 0 {
		return ""
	}
	const most = 12
	list := strings.Join(strings.Split(string(replaced[:min(most, len(replaced))]), ""), " ")
	if len(replaced) > most {
		list += fmt.Sprintf(" and %d more", len(replaced)-most)
	}
	return fmt.Sprintf("No font on this computer has some characters, so %c stands in for: %s", ink.StandIn, list)
}
