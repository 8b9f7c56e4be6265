package bot_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

var stressRuns = flag.Int("stress", 4, "how many campaigns the stress test plays")

const stressMoves = 700

func TestNoCommandAtAnyMomentBreaksACampaign(t *testing.T) {
	for seed := range uint32(*stressRuns) {
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			p, b := campaigntest.Start(t, pack.Rangers, seed), bot.New(seed, int(seed/4%4)+1)
			b.Mission, b.PaperOneIn = p.Game.Library.Missions[seed%4].ID, 4
			r := rand.New(rand.NewPCG(uint64(seed), 0))
			for i := range stressMoves {
				command := meddle(r, b, p.Campaign)
				next, step, err := p.Apply(command)
				if err != nil {
					continue
				}
				fault := broken(next.Rangers()) + overloaded(command.Verb(), p.Rangers(), next.Rangers())
				if p.Record(next, step); fault != "" {
					t.Fatalf("after %s %+v: %s", command.Verb(), command, fault)
				}
				if i%100 == 99 {
					playAnotherGame(*p, b)
				}
			}
		})
	}
}

func meddle(r *rand.Rand, b *bot.Bot, c *campaign.Campaign) campaign.Command {
	roll, prompt := r.IntN(10), c.Runner().Prompt()
	if prompt != nil && roll == 0 {
		return table.Answer{Frame: prompt.Frame, ByHand: true}
	}
	// It lingers between games, where most verbs are legal.
	atHome := prompt == nil && c.Runner().Game == nil && len(c.Rangers().Company.Heroes) > 2
	if roll < 5 && (!atHome || r.IntN(8) == 0) {
		if move, err := b.Next(c); err == nil {
			return move.Command
		}
	}
	return newMischief(r, c.Rangers()).command(pick(r, append(campaign.Verbs(), "add-item", "add-item", "use", "use", "place")))
}

// broken draws every view, and names the first thing that should never be so.
func broken(s *rangers.Rules) string {
	s.Guide.NextStep()
	s.Play.Setup.Muster()
	s.Aftermath.Steps.Stages()
	for _, h := range s.Company.Heroes {
		if card := s.Sheets.Hero(h); h.XP < 0 || h.Level < 0 || h.Progress < 0 || h.Wounds < 0 || card.Health < 0 {
			return fmt.Sprintf("a negative count in %+v", h)
		}
	}
	if len(s.Company.Career.Loose) > 0 && s.Run.Prompt() == nil {
		return fmt.Sprintf("nobody is asked about %v", s.Company.Career.Loose)
	}
	if s.Run.Game == nil {
		return ""
	}
	return brokenTable(s)
}

// overloaded names a hero whose load a command has taken past the limit. A new
// house rule may do that, and a ranger from elsewhere is accepted as written.
func overloaded(verb string, before, after *rangers.Rules) string {
	if slices.Contains([]string{"house-rules", "enter-veteran", "arrive"}, verb) {
		return ""
	}
	for _, h := range after.Company.Heroes {
		limit := after.Roster.Kit(h).Slots()
		if was := before.Company.Hero(h.ID); was != nil {
			limit = max(limit, before.Roster.Kit(was).SlotsUsed())
		}
		if after.Roster.Kit(h).SlotsUsed() > limit {
			return fmt.Sprintf("%s fills %d slots with %v", h.Name, after.Roster.Kit(h).SlotsUsed(), h.Items)
		}
	}
	return ""
}

func brokenTable(s *rangers.Rules) string {
	s.Run.Actions().Things()
	s.Tabletop()
	for _, f := range s.Run.Game.Figures {
		s.Sheets.Figure(f)
		if f.Health < 0 || f.Health > f.Max || f.Place == sheet.OnTable && f.Health == 0 && f.Max > 0 {
			return fmt.Sprintf("the Health of %+v", f)
		}
	}
	if s.Run.Prompt() == nil && s.Run.Game.Playing() != nil {
		return "the game is over, and nothing is asked"
	}
	return ""
}

// playAnotherGame fails unless ordinary steps lead to the end of one more game. It works on a copy.
func playAnotherGame(p campaigntest.Player, b *bot.Bot) {
	p.Lines, p.Reports = slices.Clip(p.Lines), nil
	finishGame(&p, b)
	if company := p.Rangers().Company; company.OnMission {
		p.Do(aftermath.AbandonMission{})
		finishGame(&p, b)
	}
	if len(p.Rangers().Company.Rangers()) == 0 {
		p.Do(camp.CreateRanger{Build: catalog.Build{Name: "The last hope"}})
	}
	for _, ranger := range p.Rangers().Company.Rangers() {
		p.Do(camp.Attend{Ranger: ranger.ID})
		for _, h := range p.Rangers().Company.Band(ranger) {
			p.Do(camp.SendToReserve{Hero: h.ID})
		}
	}
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	finishGame(&p, b)
}

func finishGame(p *campaigntest.Player, b *bot.Bot) {
	const patience = 1000
	for range patience {
		if prompt := p.Runner().Prompt(); prompt != nil {
			p.Do(b.Answer(prompt))
		} else if p.Runner().Game != nil {
			p.Do(table.EndGame{})
		}
	}
}
