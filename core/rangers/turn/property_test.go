package turn_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// TestMain makes the property tests quick and repeatable, unless flags say otherwise.
func TestMain(m *testing.M) {
	_, _, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "60"), flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func anyCommand(t *rapid.T, c *campaign.Campaign) campaign.Command {
	if prompt := c.Runner().Prompt(); prompt != nil && rapid.IntRange(0, 4).Draw(t, "answer") > 0 {
		return bot.Plainest(prompt)
	}
	figures := c.View().Table().Figures
	a, b := rapid.SampledFrom(figures[:4]).Draw(t, "hero").ID, rapid.SampledFrom(figures[4:]).Draw(t, "enemy").ID
	if rapid.Bool().Draw(t, "swap") {
		a, b = b, a
	}
	return rapid.SampledFrom([]campaign.Command{
		table.Contact{Figure: a, With: b},
		play.Attack{Attacker: a, Target: b, Counted: true},
		table.NextPhase{},
		turn.RollCombats{},
		turn.PushBack{How: rapid.SampledFrom([]turn.Parting{turn.Push, turn.Step, turn.Stay}).Draw(t, "how")},
		table.Tick{Figure: a, Off: rapid.Bool().Draw(t, "off")},
		table.Disengage{Figure: a, From: b},
		table.Disengage{Figure: a},
		table.MoveFigure{Figure: a, To: rapid.SampledFrom(sheet.Places).Draw(t, "place")},
		table.ChangeHealth{Figure: a, By: rapid.IntRange(-9, 5).Draw(t, "by")},
		table.SetStatus{Figure: a, Status: "stunned"},
		table.AddEnemies{Profile: "wolf"},
		play.Attack{Attacker: a, Target: b, Shot: true},
		play.Use{Hero: a, What: rapid.SampledFrom([]string{"dash", "evade", "distraction"}).Draw(t, "ability")},
		turn.RollCombats{Figure: a},
		table.EndTurn{},
	}).Draw(t, "command")
}

func TestTheTurnHoldsTogetherWhateverIsDone(t *testing.T) {
	start := newParty(t, "dash", "evade", "distraction", "parry").face("ogre", "ghoul", "gnoll-archer", "giant-rat", "tortured-soul")
	start.engage("Mira/Ogre 1", "Tam/Ogre 1", "Tam/Ghoul 1")
	rapid.Check(t, func(t *rapid.T) {
		c := start.Campaign
		for range 60 {
			next, _, err := c.Apply(anyCommand(t, c))
			if err != nil {
				continue
			}
			if next.View().Stage() != sheet.Playing {
				return
			}
			checkCombats(t, next.View().Table())
			checkWalk(t, next.View().Table())
			checkOrder(t, c, next)
			c = next
		}
	})
}

func checkCombats(t *rapid.T, now *sheet.Table) {
	for _, p := range now.Figures {
		for i, other := range now.Opponents(p) {
			if !p.Opposes(other) || p.MaxHealth == 0 || !slices.Contains(other.InCombatWith, p.ID) || slices.Index(p.InCombatWith, other.ID) != i {
				t.Fatalf("%+v is in combat with %+v", p, other)
			}
		}
	}
}

func checkWalk(t *rapid.T, now *sheet.Table) {
	acting := slices.DeleteFunc(slices.Clone(now.Figures), func(p *sheet.Piece) bool { return !p.Acting })
	if len(acting) > 1 {
		t.Fatalf("%d figures are acting", len(acting))
	}
	due := slices.ContainsFunc(now.Enemies, func(p *sheet.Piece) bool { return !p.Acted })
	if want := now.Phase == "Creature" && due && now.Waiting == nil; want != (now.Walk != nil) {
		t.Fatalf("in the %s phase the walk is %+v", now.Phase, now.Walk)
	}
	if now.Walk == nil {
		return
	}
	creature := now.Piece(now.Walk.Figure)
	if !creature.Acting || creature.Acted || len(now.Walk.Says) == 0 || now.Walk.Number > now.Walk.Of {
		t.Fatalf("%+v is not about %+v", now.Walk, creature)
	}
	if target := now.Piece(now.Walk.Target); target != nil {
		weaker := slices.ContainsFunc(now.Opponents(creature), func(p *sheet.Piece) bool { return p != target && p.Health <= target.Health })
		if weaker || !slices.Contains(creature.InCombatWith, target.ID) {
			t.Fatalf("%+v fights %+v", creature, target)
		}
	}
}

// checkOrder holds the creature phase to the order that it began with, and each win on offer to a standing combat.
func checkOrder(t *rapid.T, before, after *campaign.Campaign) {
	was, now := before.Runner().Game, after.Runner().Game
	if was.Turn == now.Turn && !slices.Equal(was.Activity.Order, now.Activity.Order[:len(was.Activity.Order)]) {
		t.Fatalf("the order %v became %v", was.Activity.Order, now.Activity.Order)
	}
	if was.Turn != now.Turn && len(now.Activity.Acted) > 0 {
		t.Fatalf("%v begin a turn ticked", now.Activity.Acted)
	}
	for _, won := range now.Activity.Won {
		if !slices.Contains(now.Combats, won) {
			t.Fatalf("%v is won, but is not among %v", won, now.Combats)
		}
	}
}
