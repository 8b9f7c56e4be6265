package rangers

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Arrive imports a traveller. If the ranger is already here it is refused
// unless one of Replace and Copy says what to do. Replacing takes the file's
// state whole, so no gain can be counted twice.
type Arrive struct {
	Traveller Traveller `json:"traveller"`
	Replace   bool      `json:"replace,omitempty"`
	Copy      bool      `json:"copy,omitempty"` // as a separate ranger of this campaign's own
}

// Verb implements Command.
func (Arrive) Verb() string { return "arrive" }

// Apply implements Command.
func (c Arrive) Apply(s *Session) (string, error) {
	arrival, err := s.Arrival(c.Traveller)
	if err := cmp.Or(err, s.betweenGames()); err != nil {
		return "", err
	}
	here := arrival.Here
	if c.Copy {
		here = nil
	}
	if here != nil && here.Standing != Departed && !c.Replace {
		return "", refuse("%s Choose whether to replace that ranger or add a copy.", arrival.Summary)
	}
	t, err := c.Traveller.clone()
	if err := cmp.Or(err, s.adoptCustom(&t)); err != nil {
		return "", err
	}
	trail := append(t.Ranger.Passport.Trail, c.Traveller.fingerprint())
	t.Ranger.Passport.Trail = trail[max(len(trail)-maxTrail, 0):]
	if here != nil {
		return "Bring back " + here.Name, s.welcomeBack(here, t)
	}
	return "Import " + t.Ranger.Name, s.admit(t, c.Copy)
}

func (s *Session) admit(t Traveller, asCopy bool) error {
	if t.Ranger.Gone() {
		return refuse("%s is %s, and cannot join a campaign.", t.Ranger.Name, t.Ranger.Standing)
	}
	t.Ranger.Passport.Visitor = len(s.Company.Rangers()) > 0
	if asCopy {
		for _, h := range t.heroes() {
			h.Passport = nil
		}
	}
	ranger, err := s.newRanger(s.Company.freeName(t.Ranger.Name))
	if err != nil {
		return err
	}
	t.Ranger.Standing = ranger.Standing
	s.record(ranger.Name + " arrives from another campaign.")
	return s.unpack(ranger, t)
}

func (s *Session) welcomeBack(ranger *Hero, t Traveller) error {
	t.Ranger.Passport.Visitor = ranger.IsVisitor()
	switch {
	case t.Ranger.Gone():
	case !ranger.Gone():
		t.Ranger.Standing = ranger.Standing
	case s.CanAddRanger() != nil:
		return s.CanAddRanger()
	case s.Company.OnMission:
		t.Ranger.Standing = Absent
	}
	s.record(ranger.Name + " returns from another campaign.")
	return s.unpack(ranger, t)
}

// unpack overwrites a ranger and his companions with a traveller's. Those known
// here keep their ids, which the journal may mention.
func (s *Session) unpack(ranger *Hero, t Traveller) error {
	stayers := heroesWhere(s.Company.followers(ranger), func(h *Hero) bool { return h.Guest == "" })
	t.Ranger.Name, t.Ranger.LastBand, t.Ranger.Heir = ranger.Name, ranger.LastBand, ranger.Heir
	s.overwrite(ranger, t.Ranger)
	for _, arriving := range t.Companions {
		h := s.counterpart(ranger, arriving)
		if h == nil && arriving.Gone() {
			continue
		}
		if h == nil {
			h = &Hero{}
			if err := s.Company.enrol(h); err != nil {
				return err
			}
		}
		arriving.Ranger = ranger.ID
		s.overwrite(h, arriving)
		stayers = slices.DeleteFunc(stayers, func(other *Hero) bool { return other == h })
	}
	for _, h := range stayers {
		s.Company.depart(h)
	}
	return nil
}

func (s *Session) counterpart(ranger *Hero, arriving Hero) *Hero {
	if arriving.Passport == nil {
		return nil
	}
	if h := s.withPassport(arriving.Passport.ID); h != nil && h.Ranger == ranger.ID {
		return h
	}
	return nil
}

// overwrite gives h another copy's state. What this campaign lent, it keeps.
func (s *Session) overwrite(h *Hero, with Hero) {
	for i := range with.Items {
		with.Items[i].ID = s.Company.NewItem("").ID
	}
	for _, item := range h.Items {
		if s.Catalog.Item(item.Def).Until != "" {
			with.Items = append(with.Items, item)
		}
	}
	if h.Standing == SittingOut && with.Standing == Active {
		with.Standing = SittingOut
	}
	with.ID = h.ID
	*h = with
}

// adoptCustom merges a traveller's custom content into the campaign's.
func (s *Session) adoptCustom(t *Traveller) error {
	custom := &s.Company.Custom
	adopt(t, "item", &custom.Items, t.Custom.Items, s.Catalog.Items)
	adopt(t, "ability", &custom.Abilities, t.Custom.Abilities, s.Catalog.Abilities)
	adopt(t, "spell", &custom.Spells, t.Custom.Spells, s.Catalog.Spells)
	adopt(t, "companion", &custom.Companions, t.Custom.Companions, s.Catalog.Companions)
	return s.reloadCustom()
}

// adopt reuses a definition that is here already, and gives a new id to one
// whose own is taken by something different.
func adopt[T definition, P editable[T]](t *Traveller, kind string, own *[]T, brought []T, known Index[T]) {
	renamed := map[string]string{}
	for _, def := range brought {
		id := def.about().ID
		if i := slices.IndexFunc(*own, func(mine T) bool { return sameButForID[T, P](mine, def) }); i >= 0 {
			renamed[id] = (*own)[i].about().ID
			continue
		}
		renamed[id] = numbered(id, "-", func(id string) bool { return known.byID[id] != nil || indexOfDef(*own, id) >= 0 })
		P(&def).edit().ID = renamed[id]
		*own = append(*own, def)
	}
	for k, id := range t.references {
		if k == kind {
			*id = cmp.Or(renamed[*id], *id)
		}
	}
}

// sameButForID compares saved forms, in which an empty list and none are alike.
func sameButForID[T definition, P editable[T]](a, b T) bool {
	P(&a).edit().ID = b.about().ID
	first, errA := json.Marshal(a)
	second, errB := json.Marshal(b)
	return errA == nil && errB == nil && slices.Equal(first, second)
}
