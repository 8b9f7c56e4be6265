package rangers

import (
	"cmp"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/text"
)

// Cover is how well the target of a shot is hidden, as the bonus that it gives.
type Cover int

// The kinds of cover.
const (
	NoCover    Cover = 0
	LightCover Cover = 2
	HeavyCover Cover = 4
)

// Attack opens a fight or a shot between a hero and an enemy. The dice follow as a prompt.
type Attack struct {
	Attacker string `json:"attacker"`
	Target   string `json:"target"`
	Shot     bool   `json:"shot,omitempty"`
	// Weapon is the hero's, by Arms' id; the best to hand unless given.
	Weapon string `json:"weapon,omitempty"`
	Ammo   string `json:"ammo,omitempty"`
	// Support and TargetSupport count each side's friends in the fight.
	Support       int   `json:"support,omitempty"`
	TargetSupport int   `json:"target_support,omitempty"`
	Cover         Cover `json:"cover,omitempty"`
	Terrain       int   `json:"terrain,omitempty"` // pieces in the way
	Hurried       bool  `json:"hurried,omitempty"`
}

// Blow is an attack that a card, a trap or a spell makes with a fixed bonus.
type Blow struct {
	Bonus  int  `json:"bonus"`
	Damage int  `json:"damage,omitempty"`
	Magic  bool `json:"magic,omitempty"`
	Poison bool `json:"poison,omitempty"`
}

// Exchange is an attack that is being resolved. With a Blow, it may have no attacker.
type Exchange struct {
	Attack
	Blow  *Blow  `json:"blow,omitempty"`
	Faces [2]int `json:"faces,omitzero"` // the attacker's, then the target's
	Edge  Edge   `json:"edge,omitzero"`
	// Used lists the reactions taken, for each works once on a blow.
	Used []string `json:"used,omitempty"`
}

// Verb implements Command.
func (Attack) Verb() string { return "attack" }

// Apply implements Command.
func (c Attack) Apply(s *Session) (string, error) {
	c, err := s.vet(c)
	if err != nil {
		return "", err
	}
	attacker, target := s.Run.FigureByID(c.Attacker), s.Run.FigureByID(c.Target)
	s.night().Exchange = &Exchange{Attack: c}
	s.Run.Push(frame{Kind: taskExchange})
	if c.Shot {
		return attacker.Name + " shoots at " + target.Name, nil
	}
	enemy := target
	if target.Hero {
		enemy = attacker
	}
	s.Run.Fire(script.OnContact, scenario.Context{Figure: enemy.ID})
	return attacker.Name + " fights " + target.Name, nil
}

// Odds gives both sides' exact prospects in an attack, or says why it cannot be made.
func (s *Session) Odds(c Attack) (attacker, target Prospects, err error) {
	if c, err = s.vet(c); err != nil {
		return attacker, target, err
	}
	attacker, target = s.clashOf(&Exchange{Attack: c}).odds()
	return attacker, target, nil
}

// vet checks an attack, and returns it with its figures named by id.
func (s *Session) vet(c Attack) (Attack, error) {
	const most = 9
	attacker, err := s.figureOnTable(c.Attacker)
	target, targetErr := s.figureOnTable(c.Target)
	err = cmp.Or(err, targetErr, text.UpTo("Support", c.Support, most), text.UpTo("Support", c.TargetSupport, most),
		text.UpTo("Terrain in the way", c.Terrain, most))
	switch {
	case err != nil:
		return c, err
	case attacker.Hero == target.Hero:
		return c, refuse("Pick one hero and one enemy.")
	case attacker.Max == 0 || target.Max == 0:
		return c, refuse("A creature without Health neither fights nor can be hurt.")
	case !slices.Contains([]Cover{NoCover, LightCover, HeavyCover}, c.Cover):
		return c, refuse("Cover is 0, 2 (light) or 4 (heavy).")
	}
	c.Attacker, c.Target, c.Weapon = attacker.ID, target.ID, text.ID(c.Weapon)
	return c, s.vetArms(c, attacker, target)
}

func (s *Session) vetArms(c Attack, attacker, target *scenario.Figure) error {
	wielder := attacker
	if target.Hero && !c.Shot {
		wielder = target
	}
	weapons := s.weapons(wielder, c.Shot)
	switch {
	case len(weapons) == 0:
		return refuse("%s has nothing left to shoot with.", wielder.Name)
	case c.Weapon != "" && !slices.ContainsFunc(weapons, func(w Weapon) bool { return w.is(c.Weapon) }):
		return refuse("%s has no such weapon to hand.", wielder.Name)
	case c.Ammo != "" && (!c.Shot || s.ammoOf(attacker, c.Ammo) == nil):
		return refuse("%s has no such ammunition to shoot.", attacker.Name)
	case c.Ammo != "" && s.Catalog.Item(s.weaponFor(&Exchange{Attack: c}, attacker, target).Def).Refreshes:
		return refuse("Magic ammunition needs a bow or a crossbow.")
	case c.Shot && c.Ammo == "" && s.lacksQuiver(attacker, s.weaponFor(&Exchange{Attack: c}, attacker, target)):
		return refuse("With no quiver, %s can shoot only magic ammunition.", attacker.Name)
	}
	return nil
}

func (s *Session) lacksQuiver(f *scenario.Figure, w Weapon) bool {
	h, missile := s.heroOf(f), s.Catalog.BaseOf(s.Catalog.Item(w.Def)).Missile
	return h != nil && missile != nil && missile.Needs != "" &&
		!slices.ContainsFunc(s.Gear(h), func(g Gear) bool { return g.Base.ID == missile.Needs })
}

func (w Weapon) is(id string) bool { return id != "" && (w.Item == id || w.Def == id) }

// weapons lists what a figure can fight or shoot with now.
func (s *Session) weapons(f *scenario.Figure, shot bool) []Weapon {
	h := s.heroOf(f)
	switch {
	case h == nil && shot:
		return s.Catalog.CreatureMissiles(s.profileOfFigure(f))
	case h == nil:
		return []Weapon{s.Catalog.CreatureMelee(s.profileOfFigure(f))}
	case !shot && f.Has(statusUnarmed):
		return []Weapon{{Name: unarmed.Name}} // the status carries the penalty
	case !shot:
		return s.MeleeWeapons(h)
	}
	return s.MissileWeapons(h)
}

// Arms lists a figure's weapons for a fight or a shot, and its magic ammunition.
func (s *Session) Arms(f *scenario.Figure, shot bool) (weapons, ammunition []Choice) {
	for _, w := range s.weapons(f, shot) {
		weapons = append(weapons, Choice{ID: gearKey(w.Item, w.Def), Name: w.Name})
	}
	if h := s.heroOf(f); h != nil && shot {
		for _, item := range h.Items {
			if def := s.Catalog.Item(item.Def); def.Ammo != nil {
				ammunition = append(ammunition, Choice{ID: item.ID, Name: def.Name, Detail: def.Summary})
			}
		}
	}
	return weapons, ammunition
}

func (s *Session) ammoOf(f *scenario.Figure, item string) *ItemDef {
	if h := s.heroOf(f); h != nil && item != "" && h.Item(item) != nil {
		if def := s.Catalog.Item(h.Item(item).Def); def.Ammo != nil {
			return def
		}
	}
	return nil
}

func (s *Session) doAttackEffect(st step, _ answer) error {
	e := st.Effect
	x := &Exchange{
		Attack: Attack{Target: st.Figure, Shot: e.Shooting},
		Blow:   &Blow{Bonus: *e.Attack, Damage: e.Damage, Magic: e.Magic, Poison: e.Poison},
	}
	if !st.Subject.Hero {
		// A spell is the one ability of its caster's activation.
		x.Attacker, x.Edge.Heroic = st.Actor, st.Action == markHeroic
	}
	s.night().Exchange = x
	s.Run.Push(then(st, taskExchange))
	return nil
}
