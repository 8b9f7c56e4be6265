package page

import (
	"fmt"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/play"
	rangers "rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
)

// figureCard is a figure's sheet, or only a glance at it.
type figureCard struct {
	sheet.Figure
	Glance bool
	// Whole, if set, leads from a glance to the rest.
	Whole string
	// Camera is set for a figure whose portrait he can take.
	Camera bool
	// Moves hand over each of its items.
	Moves []control
}

func figuresOf(b sheet.Band) []sheet.Figure {
	if b.Leader != nil {
		return slices.Concat([]sheet.Figure{*b.Leader}, b.Followers, b.Reserves)
	}
	return slices.Concat(b.Followers, b.Reserves)
}

func (p *page) ownBands() []sheet.Band {
	bands := p.View.Bands()
	if p.rangers {
		bands = append(bands, p.View.Rangers().Leaderless()...)
	}
	return slice.Filter(bands, func(b sheet.Band) bool {
		return slices.ContainsFunc(figuresOf(b), func(f sheet.Figure) bool { return p.Player.Runs(p.View, f.ID) })
	})
}

var noRoster = block{Aside: "You have nobody on a roster. The host adds them in the window."}

// glances show how his figures stand, outside the turns of a game.
func (p *page) glances() []block {
	rosters := slice.Filter(p.ownBands(), func(b sheet.Band) bool { return !b.Fielded })
	if len(rosters) == 0 {
		return []block{noRoster}
	}
	return append(slice.Map(rosters, func(b sheet.Band) block {
		b.Reserves = nil
		var aside string
		if p.rangers && b.Leader == nil {
			aside = "One can follow your heir, whom you build in the host's window."
		}
		return block{Heading: b.Title, Aside: aside, Cards: slice.Map(figuresOf(b), func(f sheet.Figure) figureCard {
			whole := p.at.opening(sheetCard, f.ID).String()
			if p.table != nil && p.table.Piece(f.ID) != nil && p.rangers {
				f = p.table.Piece(f.ID).Card()
			}
			return figureCard{Figure: f, Glance: true, Whole: whole}
		})}
	}), section("", chips, []control{link("The whole sheet", address{path: sheetPath}).pictured("company")})...)
}

func (p *page) sheets() (blocks []block) {
	for _, b := range p.ownBands() {
		facts := slice.Map(b.Facts, func(f sheet.Fact) string { return f.Label + "\u00a0" + f.Value })
		blocks = append(blocks, block{Title: b.Title, Text: b.Notes, Aside: sheet.Dotted(facts...), Cards: slice.Map(figuresOf(b), p.wholeCard)})
	}
	return append(blocks, when(blocks == nil, noRoster)...)
}

func (p *page) wholeCard(f sheet.Figure) figureCard {
	c := figureCard{Figure: f, Camera: f.Portrait.Figure != "" && p.Player.May(p.View, campaign.SetPhoto{Figure: f.Portrait.Figure}) == nil}
	if p.rangers && len(f.Items) > 0 {
		c.Moves = []control{link(sheet.LabelHandOver, p.at.opening(itemCard, f.ID))}
	}
	return c
}

func (p *page) ownFigure(id string) (sheet.Figure, bool) {
	var figures []sheet.Figure
	for _, b := range p.ownBands() {
		figures = append(figures, figuresOf(b)...)
	}
	return first(figures, func(f sheet.Figure) bool { return f.ID == id })
}

func (p *page) sheetOf(id string) *card {
	f, found := p.ownFigure(id)
	if !found {
		return nil
	}
	return &card{Title: f.Name, Blocks: []block{{Cards: []figureCard{p.wholeCard(f)}}}}
}

// item asks which of a hero's items is to go, and to whom.
func (p *page) item(hero string) *card {
	f, found := p.ownFigure(hero)
	if !found || !p.rangers {
		return nil
	}
	item := p.at.get("item")
	if len(f.Items) == 1 {
		item = f.Items[0].ID
	}
	c := &card{Title: sheet.LabelHandOver, Caption: f.Name, Blocks: section("", chips, slice.Map(f.Items, func(e sheet.Entry) control {
		return choice(e.Name, e.ID == item, p.at.with("item", e.ID))
	}))}
	if e, chosen := first(f.Items, func(e sheet.Entry) bool { return e.ID == item }); chosen {
		c.Blocks = append(c.Blocks, section("To", rows, p.options(p.View.Company().Items.Moves(hero, e.ID)))...)
	}
	return c
}

func (p *page) options(options []companyview.Option[sheet.Command]) []control {
	return slice.Map(options, func(o companyview.Option[sheet.Command]) control {
		return p.do(o.Name, o.Add, p.at.closed()).noted("", o.Detail).unless(reason(o.Why))
	})
}

func (p *page) ownOwed() []camp.Owed {
	if !p.rangers || p.View.Stage() != sheet.Between {
		return nil
	}
	return slice.Filter(p.View.Rangers().Guide.Owed(), func(o camp.Owed) bool { return p.Player.Runs(p.View, o.Hero) })
}

func owedID(o camp.Owed) string { return o.Hero + "/" + string(o.Kind) }

func (p *page) owing() []block {
	return section("Still to choose", rows, slice.Map(p.ownOwed(), func(o camp.Owed) control {
		return link(o.Question, p.at.opening(owedCard, owedID(o))).pictured("star")
	}))
}

func (p *page) owed(id string) *card {
	o, found := first(p.ownOwed(), func(o camp.Owed) bool { return owedID(o) == id })
	if !found {
		return nil
	}
	c := &card{Title: o.Question}
	if o.Kind != camp.OwedSpell {
		c.Blocks = section("", rows, p.options(companyview.Leading(o.Choices, func(id string) sheet.Command {
			return camp.Settle{Hero: o.Hero, Kind: o.Kind, Choice: id}
		})))
		return c
	}
	for _, group := range p.View.Company().Heroes.Spells(o.Hero) {
		c.Blocks = append(c.Blocks, block{Aside: group.Hint, Look: rows, Controls: slice.Map(group.Options, func(s companyview.Option[[]string]) control {
			take := p.do(s.Name, camp.PrepareSpells{Hero: o.Hero, Spells: s.Add}, p.at).noted("", s.Detail).unless(reason(s.Why))
			if s.Count > 0 {
				take.Note = fmt.Sprint("×", s.Count)
			}
			return take
		})})
	}
	return c
}

// report is the experience while a game is being paid for, and then how it went and what comes next.
func (p *page) report() []block {
	if p.table != nil {
		return append(p.experience(), when(len(p.table.Experience) == 0, block{Aside: "The report follows, once every question is answered."})...)
	}
	return append(p.whatNext(), p.lastReport()...)
}

func (p *page) lastReport() []block {
	reports, err := p.Record.Reports()
	if err != nil || len(reports) == 0 {
		return []block{{Warning: text.Sentence(err)}}
	}
	last := reports[len(reports)-1]
	return slices.Concat([]block{{Heading: fmt.Sprint("Game ", last.Number), Title: last.Title, Lines: linesOf(last.Lines(), 0)}},
		when(len(last.Awards) > 0, block{Heading: last.Worth(), Facts: last.Awards}))
}

// whatNext can begin a game that needs no choosing. All else between games is the host's.
func (p *page) whatNext() []block {
	start := address{path: bandPath}
	if !p.rangers {
		outlook, stops := p.View.Outlook(), p.View.Warband().Campaign.Overview().Next
		return slices.Concat(when(outlook.Ending != "" || len(outlook.Goals) > 0, block{Heading: "The campaign", Text: outlook.Ending, Facts: outlook.Goals}),
			section("Next", rows, slice.Map(stops, func(s view.Stop) control {
				return p.do("Begin "+s.Title, command.BeginBattle{Scenario: s.ID}, start).pictured("next")
			})))
	}
	next := p.View.Rangers().Guide.NextStep()
	if _, err := p.View.Brief(next.Item); err != nil || next.Kind != rangers.NextPrepare {
		return []block{{Heading: "Next, in the host's window", Text: next.Label, Aside: next.Detail}}
	}
	return section("Next", chips, []control{
		p.do(next.Label, play.Begin{GameChoice: play.GameChoice{Scenario: next.Item}}, start).as(primary), link("Briefing", address{path: briefingPath}),
	})
}
