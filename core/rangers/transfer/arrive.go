package transfer

import (
	"cmp"
	"encoding/json"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Arrive imports a traveller. If the ranger is already here it is refused
// unless one of Replace and Copy says what to do. Replacing takes the file's
// state whole, so no gain can be counted twice.
type Arrive struct {
	Traveller Traveller `json:"traveller"`
	Replace   bool      `json:"replace,omitempty"`
	Copy      bool      `json:"copy,omitempty"` // as a separate ranger of this campaign's own
}

func (Arrive) Verb() string { return "arrive" }

func (c Arrive) Apply(v *Visits) (string, error) {
	arrival, err := v.Arrival(c.Traveller)
	if err := cmp.Or(err, v.roster.BetweenGames()); err != nil {
		return "", err
	}
	here := arrival.Here
	if c.Copy {
		here = nil
	}
	if here != nil && here.Standing != company.Departed && !c.Replace {
		return "", text.Refuse("%s Choose whether to replace that ranger or add a copy.", arrival.Summary)
	}
	t, err := c.Traveller.clone()
	if err := cmp.Or(err, v.adoptCustom(&t)); err != nil {
		return "", err
	}
	trail := append(t.Ranger.Passport.Trail, c.Traveller.fingerprint())
	t.Ranger.Passport.Trail = trail[max(len(trail)-maxTrail, 0):]
	if here != nil {
		return "Bring back " + here.Name, v.welcomeBack(here, t)
	}
	return "Import " + t.Ranger.Name, v.admit(t, c.Copy)
}

func (v *Visits) admit(t Traveller, asCopy bool) error {
	if t.Ranger.Gone() {
		return text.Refuse("%s is %s, and cannot join a campaign.", t.Ranger.Name, t.Ranger.Standing)
	}
	t.Ranger.Passport.Visitor = len(v.company.Rangers()) > 0
	if asCopy {
		for _, h := range t.heroes() {
			h.Passport = nil
		}
	}
	ranger, err := v.roster.NewRanger(v.company.FreeName(t.Ranger.Name))
	if err != nil {
		return err
	}
	t.Ranger.Standing = ranger.Standing
	v.run.Journal.Tell(sheet.LinePlain, ranger.Name+" arrives from another campaign.")
	return v.unpack(ranger, t)
}

func (v *Visits) welcomeBack(ranger *company.Hero, t Traveller) error {
	t.Ranger.Passport.Visitor = ranger.IsVisitor()
	switch {
	case t.Ranger.Gone():
	case !ranger.Gone():
		t.Ranger.Standing = ranger.Standing
	case v.roster.CanAddRanger() != nil:
		return v.roster.CanAddRanger()
	case v.company.OnMission:
		t.Ranger.Standing = company.Absent
	}
	v.run.Journal.Tell(sheet.LinePlain, ranger.Name+" returns from another campaign.")
	return v.unpack(ranger, t)
}

// unpack overwrites a ranger and his companions with a traveller's. Those known
// here keep their ids, which the journal may mention.
func (v *Visits) unpack(ranger *company.Hero, t Traveller) error {
	stayers := company.Where(v.company.Followers(ranger), func(h *company.Hero) bool { return h.Guest == "" })
	t.Ranger.Name, t.Ranger.LastBand, t.Ranger.Heir = ranger.Name, ranger.LastBand, ranger.Heir
	v.overwrite(ranger, t.Ranger)
	for _, arriving := range t.Companions {
		h := v.counterpart(ranger, arriving)
		if h == nil && arriving.Gone() {
			continue
		}
		if h == nil {
			h = &company.Hero{}
			if err := v.company.Enrol(h); err != nil {
				return err
			}
		}
		arriving.Ranger = ranger.ID
		v.overwrite(h, arriving)
		stayers = slices.DeleteFunc(stayers, func(other *company.Hero) bool { return other == h })
	}
	for _, h := range stayers {
		v.company.Depart(h)
	}
	return nil
}

func (v *Visits) counterpart(ranger *company.Hero, arriving company.Hero) *company.Hero {
	if arriving.Passport == nil {
		return nil
	}
	if h := v.withPassport(arriving.Passport.ID); h != nil && h.Ranger == ranger.ID {
		return h
	}
	return nil
}

// overwrite gives h another copy's state. What this campaign lent, it keeps.
func (v *Visits) overwrite(h *company.Hero, with company.Hero) {
	for i := range with.Items {
		with.Items[i].ID = v.company.NewItem("").ID
	}
	for _, item := range h.Items {
		if v.catalog.Item(item.Def).Until != "" {
			with.Items = append(with.Items, item)
		}
	}
	if h.Standing == company.SittingOut && with.Standing == company.Active {
		with.Standing = company.SittingOut
	}
	with.ID = h.ID
	*h = with
}

// adoptCustom merges a traveller's custom content into the campaign's.
func (v *Visits) adoptCustom(t *Traveller) error {
	custom := &v.company.Custom
	adopt(t, "item", &custom.Items, t.Custom.Items, v.catalog.Items)
	adopt(t, "ability", &custom.Abilities, t.Custom.Abilities, v.catalog.Abilities)
	adopt(t, "spell", &custom.Spells, t.Custom.Spells, v.catalog.Spells)
	adopt(t, "companion", &custom.Companions, t.Custom.Companions, v.catalog.Companions)
	return v.catalog.Reload(v.company.Custom)
}

// adopt reuses a definition that is here already, and gives a new id to one
// whose own is taken by something different.
func adopt[T catalog.Definition, P catalog.Editable[T]](t *Traveller, kind string, own *[]T, brought []T, known catalog.Index[T]) {
	renamed := map[string]string{}
	for _, def := range brought {
		id := def.Info().ID
		if i := slices.IndexFunc(*own, func(mine T) bool { return sameButForID[T, P](mine, def) }); i >= 0 {
			renamed[id] = (*own)[i].Info().ID
			continue
		}
		renamed[id] = catalog.Numbered(id, "-", func(id string) bool { return known.Has(id) || catalog.IndexOfDef(*own, id) >= 0 })
		P(&def).Edit().ID = renamed[id]
		*own = append(*own, def)
	}
	for k, id := range t.references {
		if k == kind {
			*id = cmp.Or(renamed[*id], *id)
		}
	}
}

// sameButForID compares saved forms, in which an empty list and none are alike.
func sameButForID[T catalog.Definition, P catalog.Editable[T]](a, b T) bool {
	P(&a).Edit().ID = b.Info().ID
	first, errA := json.Marshal(a)
	second, errB := json.Marshal(b)
	return errA == nil && errB == nil && slices.Equal(first, second)
}
