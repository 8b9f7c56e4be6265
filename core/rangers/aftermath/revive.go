package aftermath

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/fate"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Revive implements fate.Keeper.
func (f *Fates) Revive(c fate.Revive) (string, error) {
	if err := cmp.Or(f.roster.BetweenGames(), f.run.Idle()); err != nil {
		return "", err
	}
	l, err := f.find(c)
	if err != nil {
		return "", err
	}
	results := f.Results()
	result := slice.Find(results, func(o sheet.Option) bool { return o.ID == c.Result })
	if l.entry == nil {
		f.run.Journal.Tellf(sheet.LineByHand, "By hand: %s returns to the company.", l.hero.Name)
		return "Bring back " + l.hero.Name, f.bringBack(l, result)
	}
	f.run.Journal.Tellf(sheet.LineByHand, "By hand: %s came through game %d, %s: %s.", l.entry.Name, l.entry.Game, l.entry.Title, result.Label)
	report := f.roll.Strike(*l.entry)
	if l.hero == nil {
		f.company.ForgetGrave(l.grave.Hero)
		f.tell("The name leaves the roll of the fallen. Nobody joins the company, for %s was a guest or belongs to another campaign.", l.entry.Name)
	} else if err := f.bringBack(l, result); err != nil {
		return "", err
	}
	if h := l.hero; h != nil && h.IsRanger() && !slices.ContainsFunc(report.Growth, func(g sheet.Growth) bool { return g.ID == h.ID }) {
		report.Growth = append(report.Growth, sheet.Growth{ID: h.ID, Name: h.Name, Level: h.Level, XP: h.LifetimeXP})
	}
	f.company.Retell(report, l.entry.Name, result.Label)
	return "Bring back " + l.entry.Name, nil
}

func (f *Fates) bringBack(l loss, result sheet.Option) error {
	h := l.hero
	if err := f.canReturn(h); err != nil {
		return err
	}
	died := h.Standing != company.Retired
	f.company.ForgetGrave(h.ID)
	f.takeFreeName(h)
	if h.Guest != "" {
		f.company.Heroes = append(f.company.Heroes, h)
	}
	if h.IsRanger() {
		f.placeRanger(h, l.grave)
	} else {
		f.placeCompanion(h)
	}
	f.restore(h, l.grave)
	switch {
	case !died:
		f.tell("What %s handed over on retiring stays where it is.", h.Name)
	case l.unrecorded:
		f.tell("The campaign has no record of what %s carried. Add any items by hand.", h.Name)
	}
	f.pay(h, l.grave.Owed)
	return f.suffer(h, result)
}

func (f *Fates) canReturn(h *company.Hero) error {
	switch ranger := f.company.RangerOf(h); {
	case ranger.Standing == company.Departed:
		return text.Refuse("%s has left this campaign. Correct it in the one that %s went home to.", ranger.Name, ranger.Name)
	case h.IsRanger():
		return f.roster.CanAddRanger()
	case !f.catalog.Companions.Has(h.Profile) && h.Guest == "":
		return text.Refuse("The campaign no longer has %s's type of companion, %s. Add it again first.", h.Name, text.Title(h.Profile))
	}
	return nil
}

// takeFreeName is for a hero who is not yet among the living again.
func (f *Fates) takeFreeName(h *company.Hero) {
	if name := f.company.FreeName(h.Name); name != h.Name {
		f.tell("Someone else is now called %s, so this one goes by %s until renamed.", h.Name, name)
		h.Name = name
	}
}

// onHisMission reports whether the mission that a hero set out on is still under way.
func (f *Fates) onHisMission(h *company.Hero) bool {
	ranger := f.company.RangerOf(h)
	return h.Guest != "" || f.roster.Band(ranger).HasSetOut() && (h == ranger || slices.Contains(ranger.LastBand, h.ID))
}

func (f *Fates) placeRanger(h *company.Hero, grave company.Grave) {
	waits := f.company.OnMission && !f.onHisMission(h) && len(f.company.Rangers()) > 0
	if h.Standing = company.Active; waits {
		h.Standing = company.Absent
		f.tell("A mission is under way, so %s sits out until asked to join the party.", h.Name)
	}
	for _, id := range grave.Followers {
		follower := f.company.Hero(id)
		switch {
		case follower == nil || follower.Guest != "":
		case follower.Standing == company.Departed && follower.Ranger == h.ID:
			f.takeFreeName(follower)
			f.placeCompanion(follower)
		case !follower.Gone() && follower.Ranger == h.Heir:
			f.reclaim(follower, h)
		}
	}
}

// reclaim takes a companion back from an heir, unless they have already played together.
func (f *Fates) reclaim(follower, ranger *company.Hero) {
	if heir := f.company.RangerOf(follower); heir.Played {
		f.tell("%s stays with %s.", follower.Name, heir.Name)
		return
	}
	follower.Ranger, ranger.Heir = ranger.ID, ""
	f.placeCompanion(follower)
}

func (f *Fates) placeCompanion(h *company.Hero) {
	if old := f.company.RangerOf(h); old.Gone() {
		if heir := f.company.Hero(old.Heir); heir != nil && !heir.Gone() {
			h.Ranger = heir.ID
		}
	}
	h.Standing = company.Reserve
	ranger := f.company.RangerOf(h)
	band := f.roster.Band(ranger)
	switch {
	case ranger.Gone() && h.Guest != "":
		h.Standing = company.Active
		f.mission.rehomeGuests()
	case ranger.Gone():
		f.tell("%s has no ranger to follow, and waits for %s's heir.", h.Name, ranger.Name)
	case f.onHisMission(h), !band.HasSetOut() && band.Budget().Takes(f.roster.Member(h).Cost()):
		h.Standing = company.Active
		f.tell("%s joins %s's band.", h.Name, ranger.Name)
	case band.HasSetOut():
		f.tell("%s waits in reserve until %s's mission is over.", h.Name, ranger.Name)
	default:
		f.tell("%s's band has no room or no points to spare, so %s goes into reserve.", ranger.Name, h.Name)
	}
}

// restore gives back what is in a grave, but nothing that lasted only for a mission that is over.
func (f *Fates) restore(h *company.Hero, grave company.Grave) {
	var names []string
	for _, item := range grave.Items {
		switch def, known := f.catalog.Items.Get(item.Def); {
		case !known:
			f.tell("The campaign no longer has the item %s, so that stays lost.", text.Title(item.Def))
		case !f.company.Holds(item.ID) && (def.Until == "" || f.onHisMission(h)):
			h.Items, names = append(h.Items, item), append(names, def.Name)
		}
	}
	if len(names) > 0 {
		f.tell("%s still has %s.", h.Name, strings.Join(names, "; "))
	}
	fresh := f.onHisMission(h) && grave.Game == f.company.Career.Games
	h.Wounds, h.Conditions = 0, slices.DeleteFunc(slices.Clone(grave.Conditions), func(id string) bool {
		def := f.run.Library.Statuses[id]
		return def == nil || def.Until != script.UntilCampaign && !fresh
	})
}

func (f *Fates) pay(h *company.Hero, owed int) {
	if h.IsRanger() && owed > 0 {
		h.EarnXP(owed)
		f.run.Journal.Tellf(sheet.LineReward, "%s gains that game's %d XP and has %d to spend.", h.Name, owed, h.XP)
	} else if gained := f.roster.Advancement(h).AddProgress(owed); gained > 0 {
		f.run.Journal.Tellf(sheet.LineReward, "%s gains %s for that game: %d in all.", h.Name, text.Count(gained, "progression point"), h.Progress)
	}
}

// suffer applies the true result, in place of any injury that forced the hero to retire.
func (f *Fates) suffer(h *company.Hero, result sheet.Option) error {
	member, badWound := f.roster.Member(h), f.catalog.Rules.Statuses.BadWound
	if def := member.CareerEndingInjury(); def != nil {
		h.Injuries = slice.WithoutOne(h.Injuries, def.ID)
		f.tell("The last %s is taken back.", def.Name)
	}
	switch def, injury := f.catalog.Injuries.Get(result.ID); {
	case injury && !member.Injure(def):
		f.tell("%s can do %s no more harm than it has.", def.Name, h.Name)
	case injury && member.CareerEndingInjury() != nil:
		return text.Refuse("Another %s would end %s's career. Choose a different result.", def.Name, h.Name)
	case result.ID == string(ruleset.LosesFinds):
		if lost := f.roster.Kit(h).LoseNonBasicItems(); len(lost) > 0 {
			f.tell("%s loses %s.", h.Name, strings.Join(lost, "; "))
		}
	case result.ID != string(ruleset.BadWound) || slices.Contains(h.Conditions, badWound):
	case h.IsRanger() || f.onHisMission(h):
		h.Conditions = append(h.Conditions, badWound)
	default:
		f.tell("That mission is over, so %s has slept the wound off.", h.Name)
	}
	return nil
}
