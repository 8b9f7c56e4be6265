package rangers_test

import (
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/core/table"
)

// The foes of the proving ground have Fight +1, Shoot +1, Armour 10 and plenty of Health.
const (
	ghoul = "straw-ghoul"
	gnoll = "straw-gnoll"
)

// provingGround is an empty campaign with one of every kind of roll, attack and harm to hand.
func provingGround(t testing.TB) party {
	t.Helper()
	files, err := pack.Read(os.DirFS("testdata/proving-ground"))
	if err != nil {
		t.Fatal(err)
	}
	return party{campaigntest.Start(t, pack.Rangers, 7, files), t}
}

// fork is a copy of the campaign, to play on from and throw away.
func (n party) fork() party {
	player := *n.Player
	player.Lines = nil
	return party{&player, n.t}
}

// with makes Mira (Fight +2, Shoot +1, Armour 10, Will +4, Health 18), who has a
// hand weapon and a bow, and some abilities, spells and items besides.
func (n party) with(ids ...string) party {
	n.t.Helper()
	n, book := n.fork(), n.Rangers().Catalog
	build := catalog.Build{Name: "Mira", Items: []string{"hand-weapon", "bow", "quiver"}}
	var items []string
	for _, id := range ids {
		_, ability := book.Abilities.Get(id)
		switch {
		case ability:
			build.Abilities = append(build.Abilities, id)
		case book.SpellID(id) != "":
			build.Spells = append(build.Spells, id)
		default:
			items = append(items, id)
		}
	}
	n.Do(camp.CreateRanger{Build: build})
	n.give("Mira", items...)
	return n
}

// everyPower lists each ability and spell of the first edition, and each item that can be used in a game.
func everyPower(book *catalog.Catalog) []string {
	var ids []string
	for _, def := range slices.Concat(book.Abilities.All(), book.Spells.All()) {
		ids = append(ids, def.ID)
	}
	for _, def := range book.Items.All() {
		if def.Uses > 0 && def.Spells == 0 && def.Ammo == nil && !def.Hidden() && def.ID != "nightnock" && def.ID != "anthalas" {
			ids = append(ids, def.ID)
		}
	}
	return ids
}

// useFirst uses a power ahead of any roll, on Mira if it asks whom, and lets her activation end.
func (n party) useFirst(id string) {
	n.t.Helper()
	n.Do(play.Use{Hero: "Mira", What: id})
	for p := n.Runner().Prompt(); p != nil; p = n.Runner().Prompt() {
		a := bot.Plainest(p)
		if p.Kind == sheet.RollDice {
			a = table.Answer{Frame: p.Frame, Dice: []int{1, 20}[2-len(p.Dice):]} // which harms nobody
		}
		n.Do(a)
	}
	n.Do(table.EndTurn{})
}

// attackKinds are the attacks that Mira can be in, by the die that is hers.
var attackKinds = map[string]int{"fight": 0, "fought": 1, "shoot": 0, "shot-at": 1, "trap": 1, "rocks": 1, "bolt": 0, "light": 0, "orb": 0}

// arsenal is what Mira needs to make every kind of attack.
var arsenal = []string{"magic-bolt", "burning-light", "fireball-orb"}

// open brings an attack as far as its dice. It reports false for one that cannot be made on this foe.
func (n party) open(kind, foe, item string) bool {
	n.t.Helper()
	arm := func(basic string, a play.Attack) play.Attack {
		base := n.Rangers().Catalog.BaseOf(n.Rangers().Catalog.Item(item))
		if a.Weapon = basic; a.Shot && base.Missile != nil && !base.Knife || !a.Shot && base.Melee != nil && !base.Knife {
			a.Weapon = n.hero("Mira").Items[len(n.hero("Mira").Items)-1].ID
		}
		return a
	}
	id := foe + "-1"
	command, ok := map[string]campaign.Command{
		"fight": arm("hand-weapon", fight("Mira", id)), "fought": arm("hand-weapon", fight(id, "Mira")),
		"shoot": arm("bow", shot("Mira", id)), "shot-at": shot(id, "Mira"),
		"bolt": play.Use{Hero: "Mira", What: "magic-bolt"}, "light": play.Use{Hero: "Mira", What: "burning-light"},
		"orb": play.Use{Hero: "Mira", What: "fireball-orb"},
	}[kind]
	if !ok {
		command = table.Attempt{Action: kind, Figure: "Mira"}
	}
	n.Do(command)
	if p := n.Runner().Prompt(); p != nil && p.Kind == sheet.Pick {
		n.Answer(id)
	}
	return n.Runner().Prompt() != nil
}

var (
	willKinds  = []string{"will", "flame", "curse"}
	skillKinds = []string{"climb", "pick-lock", "strength", "stealth", "read-runes", "swim"}
	checkKinds = slices.Concat(willKinds, skillKinds, []string{"move", "health"})
)

// numbers are those of every kind of attack and roll, by names such as "fight armour".
type numbers map[string]int

func (n party) measure(foe, item string) numbers {
	n.t.Helper()
	all := numbers{}
	for kind, die := range attackKinds {
		n := n.fork()
		if !n.open(kind, foe, item) {
			continue
		}
		attacks := n.Rangers().Play.Attacks
		w, err := attacks.Weigh(play.Attack(attacks.Waiting().Attack))
		if err != nil {
			n.t.Fatal(err)
		}
		hers, its := w.Matchup.Side(die), w.Matchup.Side(1-die)
		all[kind], all[kind+" foe"] = int(hers.Roll.Effective()), int(its.Roll.Effective())
		all[kind+" armour"], all[kind+" foe's armour"] = hers.Armour, its.Armour
		all[kind+" damage"] = int(stat.Value{Parts: hers.Damage}.Effective())
		if hers.Magic {
			all[kind+" magic"] = 1
		}
	}
	for _, kind := range checkKinds {
		n := n.fork()
		if n.Try(kind, "Mira"); n.Runner().Prompt() == nil {
			all[kind+" unrolled"] = 1
		} else {
			all[kind], _ = strconv.Atoi(n.Runner().Prompt().Rows[0].Value)
		}
	}
	return all
}

// by is one change to a number of several kinds.
func by(amount int, number string, kinds ...string) numbers {
	changes := numbers{}
	for _, kind := range kinds {
		changes[strings.TrimSpace(kind+" "+number)] = amount
	}
	return changes
}

// bookChanges is what the book says that each power does once used. Any other changes no number.
func bookChanges(foe string) map[string][]numbers {
	melee, shotAt := []string{"fight", "fought"}, []string{"shot-at", "rocks"}
	fightRolls := slices.Concat(melee, shotAt, []string{"trap"})
	will := func(amount int) numbers { return by(amount, "", willKinds...) }
	keen := []numbers{by(1, "", fightRolls...), by(1, "magic", melee...)}
	keenBow, bright := []numbers{by(1, "", fightRolls...), by(1, "magic", "shoot")}, []numbers{by(5, "", "shot-at")}
	changes := map[string][]numbers{
		"dash": {by(2, "", "move")}, "dive-for-cover": {by(10, "", shotAt...)}, "focus": {by(8, "", skillKinds...)},
		"frenzied-attack": {by(5, "", fightRolls...)}, "steady-aim": {by(5, "", "shoot")},
		"enchanted-steel": keen, "shield-of-light": {by(-3, "foe", shotAt...)}, "strong-heart": {will(5)},
		"translate": {by(1, "unrolled", "read-runes")}, "heal": {by(5, "", "health")},

		"dremlocke-weed": {will(5)}, "farlight-leaf": {by(1, "", "shoot"), by(-1, "", fightRolls...), will(-1)},
		"fury-leaves": {by(1, "damage", melee...), will(-2)}, "ironbark-powder": {by(1, "armour", fightRolls...), will(-2)},
		"quickbeam-root": {by(2, "", "move"), will(-2)}, "haikwheat": {by(2, "", "health"), will(-1)},
		"potion-of-healing": {by(5, "", "health")}, "potion-of-restoration": {by(6, "", "health")},
		"potion-of-strength": {by(1, "", fightRolls...)}, "potion-of-toughness": {by(1, "armour", fightRolls...)},
		"philtre-of-fairy-dust": {by(1, "magic", melee...)},

		"hand-weapon-magic": keen, "two-handed-weapon-magic": keen, "staff-magic": keen, "bow-magic": keenBow, "crossbow-magic": keenBow,
		"shield-brightness": bright, "light-armour-brightness": bright, "heavy-armour-brightness": bright,
		"enchanted-lockpicks": {by(5, "", "pick-lock")}, "gauntlets-of-strength": {by(5, "", "strength")}, "gloves-of-climbing": {by(5, "", "climb")},
		"cloak-of-invisibility": {by(8, "", "stealth")}, "fishglass": {by(1, "unrolled", "swim")},
	}
	if foe == gnoll {
		changes["silverhair"] = []numbers{by(-1, "foe", melee...)}
	} else {
		changes["sunfire-pendant"] = []numbers{by(-2, "foe", melee...), by(-2, "foe's armour", melee...), by(1, "magic", melee...)}
	}
	return changes
}

// forThisTurn are the powers that do not outlast the turn in which they are used.
var forThisTurn = []string{"dash", "cloak-of-invisibility"}

func TestEveryPowerChangesJustTheNumbersThatTheBookSays(t *testing.T) {
	ground := provingGround(t)
	for _, foe := range []string{ghoul, gnoll} {
		book := bookChanges(foe)
		for _, id := range everyPower(ground.Rangers().Catalog) {
			var toRegain []string
			if ground.Rangers().Catalog.PowerOf(id).At(catalog.RegainAbility, catalog.RegainSpell) {
				toRegain = []string{"smoke", "shove"}
			}
			n := ground.with(slices.Concat(arsenal, toRegain, []string{id})...)
			n.face(foe)
			n.Do(table.ChangeHealth{Figure: "Mira", By: -6})
			for _, spent := range toRegain {
				n.useFirst(spent)
			}
			before, want := n.measure(foe, id), numbers{}
			if slices.Contains(forThisTurn, id) {
				n.Do(play.Use{Hero: "Mira", What: id}, table.NextPhase{}, table.NextPhase{})
			} else {
				n.useFirst(id)
			}
			for _, changes := range book[id] {
				maps.Copy(want, changes)
			}
			if got := difference(before, n.measure(foe, id)); !maps.Equal(got, want) {
				t.Errorf("%s, against a %s, changes %v; want %v", id, foe, got, want)
			}
		}
	}
}

func difference(before, after numbers) numbers {
	changes := numbers{}
	for name := range after {
		if after[name] != before[name] {
			changes[name] = after[name] - before[name]
		}
	}
	for name := range before {
		if _, rolled := after[name]; !rolled && after[name+" unrolled"] == 0 {
			changes[name] = -before[name]
		}
	}
	return changes
}

// A power that is ticked on a roll is offered just where it would count if declared first.
func TestAPowerIsOfferedBeforeJustTheRollsThatItHelps(t *testing.T) {
	ground := provingGround(t)
	book := ground.Rangers().Catalog
	for _, id := range everyPower(book) {
		n := ground.with(append(slices.Clone(arsenal), id)...)
		n.face(ghoul)
		for _, kind := range slices.Concat(slices.Sorted(maps.Keys(attackKinds)), checkKinds) {
			n := n.fork()
			n.open(kind, ghoul, id)
			p, want := n.Runner().Prompt(), false
			for _, changes := range bookChanges(ghoul)[id] {
				want = book.PowerOf(id).Run == "" && changes[kind]+changes[kind+" unrolled"] != 0
			}
			is(t, id+" on offer before "+kind, offers(slices.Concat(p.Extras, p.Options), book, id) != "", want)
		}
	}
}

// offers finds the answer that uses a power.
func offers(options []sheet.Option, book *catalog.Catalog, id string) string {
	for _, o := range options {
		if o.ID == id || strings.HasPrefix(o.Label, book.Items.Name(id)) && book.Item(id).Uses > 0 {
			return o.ID
		}
	}
	return ""
}

// A throw is Mira's die and her foe's. She wins the first with a natural 18, and loses the second.
var throws = map[string][2]int{"won": {18, 1}, "lost": {8, 16}}

// bookReactions is what each power leaves of the damage in the attacks that it can change after the dice.
func bookReactions() map[string]map[string]func(damage int) int {
	plus := func(more int) func(int) int { return func(damage int) int { return damage + more } }
	inMelee := func(throw string, leaves func(int) int) map[string]func(int) int {
		return map[string]func(int) int{"fight " + throw: leaves, "fought " + throw: leaves}
	}
	strike, block := inMelee("won", plus(5)), inMelee("lost", func(int) int { return 0 })
	return map[string]map[string]func(int) int{
		"deadly-strike": inMelee("won", plus(5)), "deadly-shot": {"shoot won": plus(5), "orb won": plus(5)},
		"powerful-blow": inMelee("won", plus(3)), "parry": block,
		"roll-with-the-punch":          inMelee("lost", func(damage int) int { return (damage + 1) / 2 }),
		"hand-weapon-elemental-strike": strike, "two-handed-weapon-elemental-strike": strike, "staff-elemental-strike": strike,
		"shield-blocking": block, "light-armour-blocking": block, "heavy-armour-blocking": block,
		"hand-weapon-blocking": block, "two-handed-weapon-blocking": block,
	}
}

// bookRerolls reports whether a power rolls the die again, where a better die would tell.
func bookRerolls(id, kind, throw string) bool {
	strikes := attackKinds[kind] == 0 || kind == "fought"
	return (id == "hand-of-fate" || id == "fate-stone") && (throw == "lost" || strikes)
}

func (n party) throw(kind string, faces [2]int) {
	n.t.Helper()
	n.Do(table.Answer{Frame: n.Runner().Prompt().Frame, Dice: []int{faces[attackKinds[kind]], faces[1-attackKinds[kind]]}})
}

// damageDone lets any roll stand, and adds up the wounds on both sides.
func (n party) damageDone() int {
	n.t.Helper()
	if n.Runner().Prompt() != nil {
		n.Answer("accept")
	}
	return 18 - n.Figure("Mira").Health + 90 - n.Figure(ghoul+"-1").Health
}

func TestEveryReactionChangesJustTheAttacksThatTheBookSays(t *testing.T) {
	ground := provingGround(t)
	book := ground.Rangers().Catalog
	for _, id := range everyPower(book) {
		fresh := ground.with(append(slices.Clone(arsenal), id)...)
		fresh.face(ghoul)
		for kind := range attackKinds {
			opened := fresh.fork()
			opened.open(kind, ghoul, id)
			for throw, faces := range throws {
				what, n := id+" after "+kind+" "+throw, opened.fork()
				n.throw(kind, faces)
				leaves, rerolls := bookReactions()[id][kind+" "+throw], bookRerolls(id, kind, throw)
				if is(t, what+" on offer", n.Runner().Prompt() != nil, leaves != nil || rerolls); n.Runner().Prompt() == nil {
					continue
				}
				plain := n.fork().damageDone()
				n.Answer(offers(n.Runner().Prompt().Options, book, id))
				if rerolls {
					n.Answer("19")
					lucky := opened.fork()
					lucky.throw(kind, [2]int{19, faces[1]})
					is(t, what, n.damageDone(), lucky.damageDone())
					continue
				}
				is(t, what, n.damageDone(), leaves(plain))
				first := fresh.fork()
				first.useFirst(id)
				first.open(kind, ghoul, id)
				first.throw(kind, faces)
				first.wantIdle()
				is(t, what+", declared first", first.damageDone(), leaves(plain))
			}
		}
	}
}

func TestEveryKindOfAttackDoesTheBooksDamage(t *testing.T) {
	fresh := provingGround(t).with(arsenal...)
	fresh.face(ghoul)
	for kind, want := range map[string][2]int{
		"fight": {10, 7}, "fought": {10, 7}, "shoot": {9, 0}, "shot-at": {0, 7}, "trap": {0, 10}, "rocks": {0, 8},
		"bolt": {13, 0}, "light": {11, 0}, "orb": {13, 0},
	} {
		for i, throw := range []string{"won", "lost"} {
			n := fresh.fork()
			n.open(kind, ghoul, "")
			n.throw(kind, throws[throw])
			is(t, kind+" "+throw, n.damageDone(), want[i])
		}
	}
}

// A 5 misses every roll of the proving ground, which costs 2 Health, or 11 in the flame.
func TestEverySecondChanceChangesJustTheRollsThatTheBookSays(t *testing.T) {
	ground := provingGround(t)
	book := ground.Rangers().Catalog
	costs := map[string]map[string]int{"inner-strength": {"will": 0, "curse": 0, "flame": 11 - 5}, "spell-shield-pendant": {"curse": 0}}
	for _, id := range everyPower(book) {
		fresh := ground.with("smoke", id)
		fresh.face(ghoul)
		for _, kind := range checkKinds {
			what, n := id+" after "+kind, fresh.fork()
			n.Try(kind, "Mira", "5")
			cost, helps := costs[id][kind]
			rerolls := id == "hand-of-fate" || id == "fate-stone"
			if is(t, what+" on offer", n.Runner().Prompt() != nil, helps || rerolls); n.Runner().Prompt() == nil {
				continue
			}
			n.Answer(offers(n.Runner().Prompt().Options, book, id))
			first := fresh.fork()
			first.useFirst(id)
			first.Try(kind, "Mira", "5")
			if rerolls {
				n.Answer("20")
				first.Answer(offers(first.Runner().Prompt().Options, book, id), "20")
			}
			is(t, what, n.damageDone(), cost)
			is(t, what+", declared first", first.damageDone(), cost)
		}
	}
}

func TestEveryPowerMeetsEveryHarmAsTheBookSays(t *testing.T) {
	ground := provingGround(t)
	harms := map[string]campaign.Command{
		"a measured fall": play.Feat{Figure: "Mira", Kind: play.FeatFall, Inches: 4},
		"a scripted fall": table.Attempt{Action: "drop", Figure: "Mira"},
		"fire":            table.Attempt{Action: "fire", Figure: "Mira"},
		"a wound by hand": table.ChangeHealth{Figure: "Mira", By: -4},
	}
	for _, id := range everyPower(ground.Rangers().Catalog) {
		fresh := ground.with("smoke", id)
		fresh.face(ghoul)
		if _, _, refused := fresh.Apply(play.Use{Hero: "Mira", What: id}); refused != nil {
			continue // it has nothing to heal or to give back
		}
		fresh.useFirst(id)
		for harm, command := range harms {
			want := map[bool]int{true: 6, false: 4}[harm == "a measured fall"]
			switch {
			case id == "haikwheat":
				want -= 2
			case id == "potion-of-slow-fall" && strings.HasSuffix(harm, "fall"):
				want = 0
			}
			n := fresh.fork()
			n.Do(command)
			is(t, harm+" after "+id, 18-n.Figure("Mira").Health, want)
		}
	}
}
