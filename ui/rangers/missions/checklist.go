package missions

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// checklist is what to see to before a game: who plays and on what Health, the cards, the order.
type checklist struct {
	host    screen.Host
	content fyne.CanvasObject

	problem      *widgets.Text
	todo         *widgets.List[*widgets.Tile]
	party        *sheetview.Facts
	playing      *widgets.List[*widgets.Chip]
	cards, order *widgets.Text
	deck, turns  fyne.CanvasObject
}

func newChecklist(host screen.Host) *checklist {
	c := &checklist{
		host: host, problem: widgets.NewText("", theme.Body, theme.Bad), party: sheetview.NewFacts(), cards: widgets.Body(""), order: widgets.Body(""),
		todo: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewTile), playing: widgets.NewList(paint.Flow(), widgets.NewChip),
	}
	c.deck = paint.Spaced(paint.Tight, widgets.NewSection("Cards to pull"), c.cards, widgets.Muted("Or let the app draw them. The set-up rolls come first, once you begin."))
	c.turns = paint.Spaced(paint.Tight, widgets.NewSection("Initiative"), c.order)
	c.content = paint.Scroll(widgets.NewPanel(widgets.Heading("Before you begin"), c.problem, c.playing, c.todo,
		widgets.NewSection("Starting Health"), c.party, c.deck, c.turns))
	return c
}

type preparation struct {
	widgets.Choice
	do func()
}

func (c *checklist) do(command campaign.Command) func() { return func() { _ = c.host.Do(command) } }

func (c *checklist) update(cards []string) {
	s := c.host.Campaign().Rangers()
	var facts []sheet.Fact
	for _, st := range s.Play.Setup.Muster() {
		fact := sheet.Fact{Label: st.Hero.Name, Value: fmt.Sprintf("%g", st.Health.Effective()), Detail: st.Benched}
		if len(st.Health.Parts) > 1 {
			fact.Detail = strings.TrimSpace(st.Health.Explain() + ". " + st.Benched)
		}
		if st.Benched != "" {
			fact.Value = "out"
		}
		facts = append(facts, fact)
	}
	c.party.Set(facts)
	preparations := c.preparations(s)
	paint.SetVisible(c.todo, len(preparations) > 0)
	widgets.Fill(c.todo, preparations, func(tile *widgets.Tile, e preparation) { tile.Set(e.Choice, e.do) })
	c.cards.SetText(strings.ReplaceAll(strings.ReplaceAll(strings.Join(cards, ","), " ", "\u00a0"), ",", ", "))
	paint.SetVisible(c.deck, len(cards) > 0)
	c.showRangers(s)
}

func (c *checklist) preparations(s *rangers.Rules) []preparation {
	var preparations []preparation
	if step := s.Guide.NextStep(); step.Kind == view.NextBuild || step.Kind == view.NextRecruit {
		preparations = append(preparations, preparation{widgets.Choice{Title: step.Label, Icon: theme.IconCompany}, func() { c.host.Go(screen.RouteTo(step)) }})
	}
	if s.Run.Game != nil {
		return preparations
	}
	preparations = append(preparations, c.owed(s)...)
	for _, st := range s.Play.Setup.Muster() {
		h := st.Hero
		if st.Remedy != "" {
			preparations = append(preparations, preparation{widgets.Choice{Title: "Give " + h.Name + " " + st.Remedy, Detail: "It cures the disease."}, c.do(play.Remedy{Hero: h.ID})})
		}
		if st.SpellPicks > 0 && len(h.Spells) == st.SpellPicks {
			var spells []string
			for _, id := range h.Spells {
				spells = append(spells, s.Catalog.Spells.Name(id))
			}
			preparations = append(preparations, preparation{
				widgets.Choice{Title: "Other spells for " + h.Name, Detail: "Has " + strings.Join(spells, ", ") + ". Click to choose afresh as the game begins."},
				c.do(camp.PrepareSpells{Hero: h.ID}),
			})
		}
	}
	return preparations
}

// owed is one preparation however many choices are open, to leave room for the rest of the list.
func (c *checklist) owed(s *rangers.Rules) []preparation {
	// Spells are asked for as the game begins.
	open := slices.DeleteFunc(s.Camp.OpenChoices.All(), func(o camp.Owed) bool { return o.Kind == camp.OwedSpell })
	if len(open) == 0 {
		return nil
	}
	choice := widgets.Choice{Title: open[0].Question, Icon: theme.IconStar}
	if len(open) > 1 {
		choice.Detail = "Then " + text.Count(len(open)-1, "more choice") + "."
	}
	return []preparation{{choice, func() { parts.Host{Host: c.host}.Settle(open[0]) }}}
}

// showRangers lets a ranger sit the night out, where there is more than one.
func (c *checklist) showRangers(s *rangers.Rules) {
	all := s.Company.Rangers()
	paint.SetVisible(c.playing, len(all) > 1)
	widgets.Fill(c.playing, all, func(chip *widgets.Chip, h *company.Hero) {
		plays := h.Standing != company.Absent
		chip.Set(widgets.Choice{Title: h.Name + " plays", Selected: plays}, c.do(camp.Attend{Ranger: h.ID, Absent: plays}))
	})
	var order []string
	for _, h := range s.Roster.Figures.Initiative() {
		will := s.Roster.Member(h).Value(catalog.Will)
		order = append(order, h.Name+" (Will "+will.Format(will.Effective())+")")
	}
	c.order.SetText(strings.Join(order, ", ") + ". Ties are rolled for.")
	paint.SetVisible(c.turns, len(order) > 1)
}
