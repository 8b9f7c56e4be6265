package aftermath

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// loot finds a carrier for each thing found.
type loot struct{ *game }

// The ways to deal with a find, beside handing it to a hero.
const (
	toStore  = "store"
	makeRoom = "make-room"
	leave    = "leave"
)

func (l *loot) doItem(st scenario.ScriptStep, _ scenario.Answer) error {
	e := st.Effect.(*script.Item)
	if e.Clear {
		l.forfeit(l.figures.HeroOf(st.Subject), e.ID)
		return nil
	}
	def := l.catalog.Item(e.ID)
	for range max(e.Count, 1) {
		item := l.company.NewItem(def.ID)
		if l.run.Game != nil {
			l.current.Found = append(l.current.Found, item)
		}
		if h := l.figures.HeroOf(st.Subject); e.Carried && h != nil && def.Spells == 0 && l.roster.Kit(h).Give(item) == nil {
			l.run.Journal.Tellf(sheet.LineReward, "%s takes %s.", h.Name, def.Name)
			continue
		}
		l.offer(item)
		if def.Spells > 0 {
			l.run.Push(scenario.Frame{Kind: taskInscribe, Ref: item.ID})
		}
	}
	return nil
}

// forfeit takes an item from a hero, or else from whoever has it.
func (l *loot) forfeit(first *company.Hero, def string) {
	for _, h := range slices.Concat([]*company.Hero{first}, l.figures.Heroes()) {
		if h == nil {
			continue
		}
		if i := company.IndexOfItem(h.Items, def); i >= 0 {
			h.Items = slices.Delete(h.Items, i, i+1)
			l.run.Journal.Tellf(sheet.LinePlain, "%s no longer has %s.", h.Name, l.catalog.Items.Name(def))
			return
		}
	}
}

// offer asks who is to carry an item.
func (l *loot) offer(item company.Item) {
	l.company.Career.Loose = append(l.company.Career.Loose, item)
	l.run.Push(scenario.Frame{Kind: taskStow, Ref: item.ID})
}

func (l *loot) loose(id string) (*company.Item, *catalog.ItemDef) {
	loose := l.company.Career.Loose
	if i := company.IndexOfItem(loose, id); i >= 0 {
		return &loose[i], l.catalog.Item(loose[i].Def)
	}
	return nil, nil
}

func (l *loot) askInscribe(st scenario.ScriptStep) *sheet.Prompt {
	if _, def := l.loose(st.Ref); def != nil {
		return task.SpellPrompt(l.catalog, fmt.Sprintf("%s holds %s: choose", def.Name, text.Count(def.Spells, "spell")), def.Spells, task.AnyOpenSpell)
	}
	return nil
}

func (l *loot) doInscribe(st scenario.ScriptStep, a scenario.Answer) error {
	if item, _ := l.loose(st.Ref); item != nil {
		item.Spells = task.SpellsIn(l.catalog, a)
	}
	return nil
}

// carriers lists those who could go on to carry something out of this game.
// One who misses it is not there to be handed what is found in play.
func (l *loot) carriers() []*company.Hero {
	return slice.Filter(l.figures.Heroes(), func(h *company.Hero) bool {
		leaving := h.Guest == company.ForScenario || h.Guest != "" && l.current.Stage == company.StageReorganise && l.current.MissionEnds()
		absent := l.run.Game != nil && l.current.Stage == company.StagePlay && l.figures.Of(h).Place == sheet.Away
		return !l.roster.Member(h).IsAnimal() && !leaving && !absent && !l.company.RangerOf(h).Gone()
	})
}

func (l *loot) storeInReach() bool {
	return !l.company.OnMission || l.current.MissionEnds() || l.run.Game != nil && l.run.Game.Over && l.figures.LeaderLost()
}

func (l *loot) askStow(st scenario.ScriptStep) *sheet.Prompt {
	item, def := l.loose(st.Ref)
	if def == nil {
		return nil
	}
	p := &sheet.Prompt{Kind: sheet.Choose, Title: "Who carries " + def.Name + "?", Text: text.Spaced(def.Summary, usesOf(item, def))}
	var full []sheet.Option // these go last, so that they push no way on out of sight
	for _, h := range l.carriers() {
		kit := l.roster.Kit(h)
		o := sheet.Option{ID: h.ID, Label: h.Name, Blocked: text.Reason(kit.CanCarry(def))}
		if o.Blocked != "" {
			full = append(full, o)
			continue
		}
		room := fmt.Sprintf("%d of %d slots full.", kit.SlotsUsed(), kit.Slots())
		if !kit.NeedsSlot(def) {
			room = "It needs no slot."
		}
		o.Detail = strings.TrimSpace(room + " " + text.Reason(kit.CanUse(def)))
		p.Options = append(p.Options, o)
	}
	if len(full) > 0 {
		p.Options = append(p.Options, sheet.Option{ID: makeRoom, Label: "Swap it for something", Detail: "Then decide where that goes."})
	}
	if l.storeInReach() {
		p.Options = append(p.Options, sheet.Option{ID: toStore, Label: "Put it in the store", Detail: "It waits at home, for use between missions."})
	}
	p.Options = append(p.Options, sheet.Option{ID: leave, Label: "Leave it behind", Detail: "It is lost."})
	p.Options = append(p.Options, full...)
	return p
}

// usesOf says how often an item works, where that is more than once. A spellbook counts its spells itself.
func usesOf(item *company.Item, def *catalog.ItemDef) string {
	switch {
	case def.Uses <= 1, def.Spells > 0:
		return ""
	case def.Refreshes:
		return text.Count(def.Uses, "use") + " a game."
	case item.Spent > 0:
		return text.Count(def.Uses-item.Spent, "use") + " left."
	}
	return text.Count(def.Uses, "use") + "."
}

func (l *loot) doStow(st scenario.ScriptStep, a scenario.Answer) error {
	if a.Choice == makeRoom {
		l.run.Push(st.Frame)
		l.run.Push(task.Then(st, taskMakeRoom))
		return nil
	}
	item, def, ok := l.takeLoose(st.Ref)
	switch {
	case !ok:
	case a.Choice == toStore:
		l.company.Store = append(l.company.Store, item)
		l.run.Journal.Tellf(sheet.LinePlain, "%s goes to the store.", def.Name)
	case a.Choice == leave:
		l.run.Journal.Tellf(sheet.LinePlain, "%s is left behind.", def.Name)
	default:
		h := l.company.Hero(a.Choice)
		l.run.Journal.Tellf(sheet.LineReward, "%s takes %s.", h.Name, def.Name)
		return l.roster.Kit(h).Give(item)
	}
	return nil
}

func (l *loot) takeLoose(id string) (company.Item, *catalog.ItemDef, bool) {
	held, def := l.loose(id)
	if held == nil {
		return company.Item{}, nil, false
	}
	item, career := *held, &l.company.Career
	career.Loose = slices.DeleteFunc(career.Loose, func(other company.Item) bool { return other.ID == id })
	return item, def, true
}

func (l *loot) askMakeRoom(st scenario.ScriptStep) *sheet.Prompt {
	_, def := l.loose(st.Ref)
	if def == nil {
		return nil
	}
	p := &sheet.Prompt{Kind: sheet.Choose, Title: "Swap " + def.Name + " for what?"}
	for _, h := range l.carriers() {
		for i, item := range h.Items {
			lighter := *h
			lighter.Items = slices.Delete(slices.Clone(h.Items), i, i+1)
			if l.roster.Kit(h).CanCarry(def) != nil && l.roster.Kit(h).CanPartWith(item.ID) == nil && l.roster.Kit(&lighter).CanCarry(def) == nil {
				p.Options = append(p.Options, sheet.Option{ID: h.ID + "/" + item.ID, Label: h.Name + ": " + l.catalog.Items.Name(item.Def)})
			}
		}
	}
	p.Options = append(p.Options, sheet.Option{ID: task.Done, Label: "Go back"})
	return p
}

func (l *loot) doMakeRoom(st scenario.ScriptStep, a scenario.Answer) error {
	hero, id, chosen := strings.Cut(a.Choice, "/")
	if !chosen {
		return nil
	}
	h := l.company.Hero(hero)
	old, err := l.roster.Kit(h).Take(id)
	if err != nil {
		return err
	}
	l.offer(old)
	return l.doStow(st, scenario.Answer{Choice: h.ID})
}

// keepLoose gives a find to the first who has room for it, or else to the store.
func (l *loot) keepLoose(id string) {
	item, def, ok := l.takeLoose(id)
	if !ok {
		return
	}
	to := slice.Find(l.carriers(), func(h *company.Hero) bool { return l.roster.Kit(h).CanCarry(def) == nil })
	*l.company.ItemsOf(to) = append(*l.company.ItemsOf(to), item)
	l.run.Journal.Tellf(sheet.LinePlain, "%s goes to %s for now.", def.Name, company.HolderName(to))
}
