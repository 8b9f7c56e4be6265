package rangers

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// The ways to deal with a find, beside handing it to a hero.
const (
	toStore  = "store"
	makeRoom = "make-room"
	leave    = "leave"
)

func (s *Session) doItem(st step, _ answer) error {
	e := st.Effect
	if e.Clear {
		s.forfeit(s.heroOf(st.Subject), e.Item)
		return nil
	}
	def := s.Catalog.Item(e.Item)
	for range max(e.Count, 1) {
		item := s.Company.NewItem(def.ID)
		if s.game() != nil {
			s.night().Report.Finds = append(s.night().Report.Finds, def.Name)
		}
		if h := s.heroOf(st.Subject); e.Carried && h != nil && def.Spells == 0 && s.Give(h, item) == nil {
			s.Run.Tellf(sheet.LineReward, "%s takes %s.", h.Name, def.Name)
			continue
		}
		s.offer(item)
		if def.Spells > 0 {
			s.Run.Push(frame{Kind: taskInscribe, Ref: item.ID})
		}
	}
	return nil
}

// forfeit takes an item from a hero, or else from whoever has it.
func (s *Session) forfeit(first *Hero, def string) {
	for _, h := range slices.Concat([]*Hero{first}, s.cast()) {
		if h == nil {
			continue
		}
		if i := indexOfItem(h.Items, def); i >= 0 {
			h.Items = slices.Delete(h.Items, i, i+1)
			name, report := s.Catalog.Items.Name(def), &s.night().Report
			if found := slices.Index(report.Finds, name); found >= 0 {
				report.Finds = slices.Delete(report.Finds, found, found+1)
			}
			s.Run.Tellf(sheet.LinePlain, "%s no longer has %s.", h.Name, name)
			return
		}
	}
}

// offer asks who is to carry an item.
func (s *Session) offer(item Item) {
	s.Company.Career.Loose = append(s.Company.Career.Loose, item)
	s.Run.Push(frame{Kind: taskStow, Ref: item.ID})
}

func (s *Session) loose(id string) (*Item, *ItemDef) {
	loose := s.Company.Career.Loose
	if i := indexOfItem(loose, id); i >= 0 {
		return &loose[i], s.Catalog.Item(loose[i].Def)
	}
	return nil, nil
}

func (s *Session) askInscribe(st step) *prompt {
	if _, def := s.loose(st.Ref); def != nil {
		return s.spellPrompt(fmt.Sprintf("%s holds %s: choose", def.Name, text.Count(def.Spells, "spell")), def.Spells)
	}
	return nil
}

func (s *Session) doInscribe(st step, a answer) error {
	if item, _ := s.loose(st.Ref); item != nil {
		item.Spells = s.spellsIn(a)
	}
	return nil
}

// carriers lists those who could go on to carry something out of this game.
func (s *Session) carriers() []*Hero {
	return heroesWhere(s.cast(), func(h *Hero) bool {
		leaving := h.Guest == ForScenario || h.Guest != "" && s.night().Stage == StageReorganise && s.missionEnds()
		return !s.IsAnimal(h) && !leaving && !s.Company.RangerOf(h).Gone()
	})
}

func (s *Session) storeInReach() bool {
	return !s.Company.OnMission || s.missionEnds() || s.game() != nil && s.game().Over && s.leaderLost()
}

func (s *Session) askStow(st step) *prompt {
	_, def := s.loose(st.Ref)
	if def == nil {
		return nil
	}
	p := &prompt{Kind: sheet.Choose, Title: "Who carries " + def.Name + "?", Text: def.Summary}
	full := false
	for _, h := range s.carriers() {
		o := option{ID: h.ID, Label: h.Name, Blocked: reason(s.CanCarry(h, def))}
		if o.Blocked == "" {
			o.Detail = strings.TrimSpace(fmt.Sprintf("%d of %d slots full. %s", s.SlotsUsed(h), s.Slots(h), reason(s.CanUse(h, def))))
		}
		p.Options, full = append(p.Options, o), full || o.Blocked != ""
	}
	if full {
		p.Options = append(p.Options, option{ID: makeRoom, Label: "Swap it for something", Detail: "Then decide where that goes."})
	}
	if s.storeInReach() {
		p.Options = append(p.Options, option{ID: toStore, Label: "Put it in the store", Detail: "It waits at home, for use between missions."})
	}
	p.Options = append(p.Options, option{ID: leave, Label: "Leave it behind", Detail: "It is lost."})
	return p
}

func (s *Session) doStow(st step, a answer) error {
	if a.Choice == makeRoom {
		s.Run.Push(st.Frame)
		s.Run.Push(then(st, taskMakeRoom))
		return nil
	}
	item, def, ok := s.takeLoose(st.Ref)
	switch {
	case !ok:
	case a.Choice == toStore:
		s.Company.Store = append(s.Company.Store, item)
		s.Run.Tellf(sheet.LinePlain, "%s goes to the store.", def.Name)
	case a.Choice == leave:
		s.Run.Tellf(sheet.LinePlain, "%s is left behind.", def.Name)
	default:
		h := s.Company.Hero(a.Choice)
		s.Run.Tellf(sheet.LineReward, "%s takes %s.", h.Name, def.Name)
		return s.Give(h, item)
	}
	return nil
}

func (s *Session) takeLoose(id string) (Item, *ItemDef, bool) {
	held, def := s.loose(id)
	if held == nil {
		return Item{}, nil, false
	}
	item, career := *held, &s.Company.Career
	career.Loose = slices.DeleteFunc(career.Loose, func(other Item) bool { return other.ID == id })
	return item, def, true
}

func (s *Session) askMakeRoom(st step) *prompt {
	_, def := s.loose(st.Ref)
	if def == nil {
		return nil
	}
	p := &prompt{Kind: sheet.Choose, Title: "Swap " + def.Name + " for what?"}
	for _, h := range s.carriers() {
		for i, item := range h.Items {
			lighter := *h
			lighter.Items = slices.Delete(slices.Clone(h.Items), i, i+1)
			if s.CanCarry(h, def) != nil && s.CanPartWith(h, item.ID) == nil && s.CanCarry(&lighter, def) == nil {
				p.Options = append(p.Options, option{ID: h.ID + "/" + item.ID, Label: h.Name + ": " + s.Catalog.Items.Name(item.Def)})
			}
		}
	}
	p.Options = append(p.Options, option{ID: done, Label: "Go back"})
	return p
}

func (s *Session) doMakeRoom(st step, a answer) error {
	hero, id, chosen := strings.Cut(a.Choice, "/")
	if !chosen {
		return nil
	}
	h := s.Company.Hero(hero)
	old, err := s.Take(h, id)
	if err != nil {
		return err
	}
	s.offer(old)
	return s.doStow(st, answer{Choice: h.ID})
}
