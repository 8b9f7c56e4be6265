package page

import (
	"fmt"

	"rangerbook/core/geom"
	"rangerbook/core/search"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

const mostFound = 40

func (p *page) reference() []block {
	const longest = 200
	sought := fmt.Sprintf("%.*s", longest, p.at.get("q"))
	found := search.New(p.View.Articles()).Search(sought)
	results := block{Look: rows, Controls: slice.Map(found[:min(len(found), mostFound)], func(a sheet.Article) control {
		return link(a.Title, p.at.with("open", articleCard).with("id", a.ID)).noted(text.Title(a.Kind), "")
	})}
	if len(found) == 0 {
		results.Aside = "Nothing matches. Try fewer words."
	}
	box := field{ID: "search", Name: "q", Label: "Search the rules", Hint: "A spell, a creature, an item, falling…", Value: sought, Search: true}
	return append([]block{{Fields: []field{box}}, results},
		when(len(found) > mostFound, block{Aside: fmt.Sprintf("And %d more. Type to narrow them down.", len(found)-mostFound)})...)
}

func (p *page) article(id string) *card {
	a, found := first(p.View.Articles(), func(a sheet.Article) bool { return a.ID == id })
	if !found {
		return nil
	}
	return &card{Title: a.Title, Caption: a.Source(), Blocks: []block{{Stats: a.Stats}, {Text: a.Text, Facts: a.Rows}}}
}

func (p *page) briefing() []block {
	b, err := p.View.NextBrief()
	if err != nil {
		return []block{{Title: "Briefing", Aside: text.Sentence(err)}}
	}
	blocks := []block{{Title: b.Title, Lines: []line{{Line: sheet.Line{Kind: sheet.LineStory, Text: b.Briefing}}}, Facts: b.Essentials()}}
	setup := block{Heading: "Set-up", Diagram: diagramOf(b.Diagram)}
	for i, step := range b.Setup {
		setup.Lines = append(setup.Lines, line{Line: sheet.Line{Text: fmt.Sprintf("%d. %s", i+1, step)}})
	}
	blocks = append(blocks, when(len(b.Setup) > 0 || setup.Diagram != nil, setup)...)
	blocks = append(blocks, when(len(b.Rules) > 0, block{Heading: "Special rules", Entries: b.Rules})...)
	return append(blocks, when(len(b.Awards) > 0, block{Heading: "Experience", Facts: b.Awards})...)
}

// diagram is a table's set-up, in the units of its picture.
type diagram struct {
	geom.Layout
	Size   string
	Legend []geom.Shape
}

func diagramOf(d *geom.Diagram) *diagram {
	const side = 340
	if !d.Drawable() {
		return nil
	}
	return &diagram{d.Layout(geom.Projection{Scale: side / max(d.Width, d.Height)}), d.Size(), d.ShortLegend()}
}
