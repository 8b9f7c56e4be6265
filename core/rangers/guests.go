package rangers

import (
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// patrons lists the rangers that a guest could follow: the finder's, or else any.
func (s *Session) patrons(st step) []*Hero {
	if h := s.heroOf(st.Subject); h != nil {
		return []*Hero{s.Company.RangerOf(h)}
	}
	return heroesWhere(s.cast(), (*Hero).IsRanger)
}

func (s *Session) askJoin(st step) *prompt {
	patrons := s.patrons(st)
	if len(patrons) < 2 {
		return nil
	}
	p := &prompt{Kind: sheet.Choose, Title: "Who leads the " + s.Catalog.Profile(st.Effect.Join).Name + "?"}
	for _, h := range patrons {
		p.Options = append(p.Options, option{ID: h.ID, Label: h.Name})
	}
	return p
}

func (s *Session) doJoin(st step, a answer) error {
	patrons, e := s.patrons(st), st.Effect
	if len(patrons) == 0 {
		return nil
	}
	patron := patrons[max(slices.IndexFunc(patrons, func(h *Hero) bool { return h.ID == a.Choice }), 0)]
	stay := ForScenario
	if e.Until.Outlasts() {
		stay = ForMission
	}
	for range max(e.Count, 1) {
		h, err := s.AddGuest(patron, e.Join, e.Text, stay)
		if err != nil {
			return err
		}
		if e.Until == script.UntilCampaign {
			s.Company.Career.Staying = append(s.Company.Career.Staying, h.ID)
		}
		s.Run.Tellf(sheet.LineReward, "%s joins %s for the %s.", h.Name, patron.Name, stay)
		if game := s.game(); game != nil {
			game.Figures = append(game.Figures, s.figureFor(h))
			s.Run.Perform(e.Do, scenario.Context{Figure: h.ID})
		}
	}
	return nil
}

// dismissGuests sends away the guests of one lifetime. What they carry is offered round.
func (s *Session) dismissGuests(stay string) {
	for _, h := range heroesWhere(s.Company.Heroes, func(h *Hero) bool { return h.Guest == stay && !h.Gone() }) {
		if slices.Contains(s.Company.Career.Staying, h.ID) {
			s.keepGuest(h)
			continue
		}
		for _, item := range h.Items {
			if s.Catalog.Item(item.Def).Until == "" {
				s.offer(item)
			}
		}
		if stay == ForMission {
			s.Run.Tellf(sheet.LinePlain, "%s takes leave of the company.", h.Name)
		}
		s.Company.Remove(h)
	}
}

// rehomeGuests hands a fallen ranger's guests to one who goes on.
func (s *Session) rehomeGuests() {
	living := heroesWhere(s.cast(), (*Hero).IsRanger)
	for _, h := range s.Company.Heroes {
		if h.Guest != "" && s.Company.RangerOf(h).Gone() && len(living) > 0 {
			h.Ranger = living[0].ID
			s.Run.Tellf(sheet.LinePlain, "%s now follows %s.", h.Name, living[0].Name)
		}
	}
}

// keepGuest turns a guest into an ordinary companion in the reserve.
func (s *Session) keepGuest(h *Hero) {
	if ordinary := s.ProfileOf(h).VariantOf; ordinary != "" {
		h.Profile = ordinary
	}
	h.Guest, h.Standing = "", Reserve
	s.event(sheet.LineReward, h.Name+" stays on, and can be recruited from the reserves.")
}

func (s *Session) doProgress(h *Hero, st step, _ answer) error {
	if s.progresses(h) && s.progress(h, st.Effect.Progress) {
		s.night().Report.Events = append(s.night().Report.Events, fmt.Sprintf("%s's progression rises to %d.", h.Name, h.Progress))
	}
	s.Run.Push(about(taskReward, h.ID))
	return nil
}

func (s *Session) doCure(h *Hero, _ step, _ answer) error {
	if len(h.Injuries) > 0 {
		h.Injuries = nil
		s.event(sheet.LineReward, h.Name+" is cured of every old injury.")
	}
	s.refit(h)
	return nil
}
