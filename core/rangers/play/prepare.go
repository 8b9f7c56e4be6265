package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// preparation asks what has to be settled before the first turn.
type preparation struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	current *company.GameState
	roster  *company.Roster
	figures *company.Figures
	actions *Actions
}

// preparations are the steps that come before a scenario's own set-up.
func (s *Setup) preparations() []scenario.Frame {
	var frames []scenario.Frame
	for _, h := range s.company.Party() {
		if len(h.Spells) < s.roster.Member(h).SpellPicks() {
			frames = append(frames, task.About(taskPickSpells, h.ID))
		}
	}
	return append(frames, scenario.Frame{Kind: taskInitiative}, scenario.Frame{Kind: taskEarlyItems})
}

func (pr *preparation) askPickSpells(h *company.Hero, _ scenario.ScriptStep) *sheet.Prompt {
	afresh := *h
	afresh.Spells = nil
	caster := pr.roster.Member(&afresh)
	return task.SpellPrompt(pr.catalog, fmt.Sprintf("%s prepares %s", h.Name, text.Count(caster.SpellPicks(), "spell")), caster.SpellPicks(),
		func(spell *catalog.PowerDef) int { return caster.Limits().Room(catalog.PartSpell, spell.ID) })
}

func (pr *preparation) doPickSpells(h *company.Hero, _ scenario.ScriptStep, a scenario.Answer) error {
	h.Spells = task.SpellsIn(pr.catalog, a)
	return nil
}

func (pr *preparation) askEarlyItems(scenario.ScriptStep) *sheet.Prompt {
	if m := pr.run.Missions().Current(); m == nil || !m.EarlyItems {
		return nil
	}
	options := []sheet.Option{{ID: task.Done, Label: "Nothing more"}}
	for _, f := range pr.run.Query().Matching(nil, scenario.Context{}) {
		for _, u := range pr.roster.Powers(pr.figures.HeroOf(f)).All() {
			if u.Consumable && u.Power.Run != "" && pr.actions.wasted(pr.figures.HeroOf(f), u) == nil {
				options = append(options, sheet.Option{ID: f.ID + "/" + u.ID, Label: f.Name + ": " + u.Name, Detail: u.Text})
			}
		}
	}
	if len(options) == 1 {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Choose, Title: "Any herbs or potions first?", Text: "Taken now, they cost no action.", Options: options}
}

func (pr *preparation) doEarlyItems(st scenario.ScriptStep, a scenario.Answer) error {
	hero, what, chosen := strings.Cut(a.Choice, "/")
	if !chosen {
		return nil
	}
	pr.run.Push(st.Frame)
	_, err := pr.actions.use(pr.company.Hero(hero), what)
	return err
}

// tiedRangers lists those who share their Will with another.
func (pr *preparation) tiedRangers() []*company.Hero {
	rangers := pr.figures.Rangers()
	return slice.Filter(rangers, func(h *company.Hero) bool {
		return slices.ContainsFunc(rangers, func(other *company.Hero) bool { return other != h && pr.sameWill(h, other) })
	})
}

func (pr *preparation) sameWill(a, b *company.Hero) bool {
	return pr.roster.Member(a).Will() == pr.roster.Member(b).Will()
}

func (pr *preparation) askInitiative(scenario.ScriptStep) *sheet.Prompt {
	tied := pr.tiedRangers()
	if len(tied) == 0 {
		return nil
	}
	p := &sheet.Prompt{Kind: sheet.RollDice, Title: "Who goes first?", Text: "Rangers act in order of Will. Those who tie roll off, for the whole game."}
	for _, h := range tied {
		p.Dice = append(p.Dice, sheet.Die{Label: h.Name, Sides: 20})
	}
	p.Refuse = func(faces []int) string {
		for i, face := range faces {
			if j := slices.Index(faces, face); j < i && pr.sameWill(tied[i], tied[j]) {
				return "a tie settles nothing: roll again"
			}
		}
		return ""
	}
	return p
}

func (pr *preparation) doInitiative(_ scenario.ScriptStep, a scenario.Answer) error {
	faces := map[*company.Hero]int{}
	for i, h := range pr.tiedRangers() {
		faces[h] = a.Dice[i]
	}
	rangers := pr.figures.Initiative()
	slices.SortStableFunc(rangers, func(a, b *company.Hero) int {
		return cmp.Or(cmp.Compare(pr.roster.Member(b).Will(), pr.roster.Member(a).Will()), faces[b]-faces[a])
	})
	var names []string
	for _, h := range rangers {
		pr.current.Initiative, names = append(pr.current.Initiative, h.ID), append(names, h.Name)
	}
	if len(names) > 1 {
		pr.run.Journal.Tellf(sheet.LinePlain, "Initiative: %s.", strings.Join(names, ", then "))
	}
	return nil
}
