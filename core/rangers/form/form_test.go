package form_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/form"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/text"
)

var kinds = []companyview.Kind{
	companyview.KindItem, companyview.KindAbility, companyview.KindSpell, companyview.KindCompanion,
	companyview.KindCreature, companyview.KindTrait, companyview.KindArchetype,
}

// leftOut is the keys that no blank fills, each with its reason. A key covers those under it.
var leftOut = map[string]string{
	"item.secret":                   "a player has no secrets from himself, and define refuses it",
	"item.shoot_summary":            "it rewords the book's bows under a house rule, and is not stored",
	"companion.traits.id":           "nothing can name a one-off trait",
	"companion.traits.page":         "a one-off trait shows none",
	"creature.traits.id":            "as for a companion",
	"creature.traits.page":          "as for a companion",
	"companion.missile.needs":       "a natural missile needs no ammunition",
	"creature.missile.needs":        "as for a companion",
	"companion.xp":                  "only creatures are killed for it",
	"companion.aura":                "only creatures have one",
	"creature.cost":                 "creatures are not hired",
	"creature.options":              "creatures are not hired",
	"creature.may_use":              "creatures are not hired",
	"creature.permitted_skills":     "creatures are not hired",
	"creature.ranger_modifiers":     "creatures are not hired",
	"creature.spell_picks":          "creatures are not hired",
	"creature.extra_spell_cost":     "creatures are not hired",
	"creature.limits":               "creatures gain nothing",
	"creature.guest":                "no scenario could bring it",
	"archetype.ruleset.ranger.page": "the archetype has its own",
	"ability.spell_out":             alwaysSpeltOut,
	"archetype.spell_out":           alwaysSpeltOut,
	"companion.spell_out":           alwaysSpeltOut,
	"companion.traits.spell_out":    alwaysSpeltOut,
	"creature.spell_out":            alwaysSpeltOut,
	"creature.traits.spell_out":     alwaysSpeltOut,
	"item.spell_out":                alwaysSpeltOut,
	"spell.spell_out":               alwaysSpeltOut,
	"trait.spell_out":               alwaysSpeltOut,
}

const alwaysSpeltOut = "whatever is made in a form is spelt out"

func open(c *rangerstest.Camp, def camp.Define) *form.Form {
	return form.New(def, func() companyview.Content { return companyview.New(c.Rules).Content })
}

func blank(c *rangerstest.Camp, kind companyview.Kind) *form.Form {
	return open(c, companyview.Sought{Kind: kind, Item: catalog.KindBasic}.Blank("Oddity"))
}

// keysOf gathers the keys that a pack can write in a value's type, or with set only those that it has.
func keysOf(v reflect.Value, path string, set bool, keys map[string]bool) {
	switch {
	case set && v.IsZero():
	case v.Kind() == reflect.Pointer && v.IsNil():
		keysOf(reflect.New(v.Type().Elem()).Elem(), path, set, keys)
	case v.Kind() == reflect.Pointer:
		keysOf(v.Elem(), path, set, keys)
	case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Struct:
		keysOf(reflect.New(v.Type().Elem()).Elem(), path, set, keys)
		for i := range v.Len() {
			keysOf(v.Index(i), path, set, keys)
		}
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if key := field.Tag.Get("toml"); key != "-" {
				keysOf(value, strings.TrimSuffix(path+"."+key, "."), set, keys)
			}
		}
	default:
		keys[path] = true
	}
}

func definitionKeys(def camp.Define, set bool, keys map[string]bool) {
	for _, value := range reflect.ValueOf(def).Fields() {
		if !value.IsNil() {
			keysOf(value, def.Kind(), set, keys)
		}
	}
	if def.Archetype != nil {
		for _, key := range def.Archetype.Ruleset.Keys() {
			keys["archetype.ruleset."+key] = true
		}
	}
}

// blanksOf lists the chips that add sentences, and then the blanks in the sentences.
func blanksOf(f *form.Form) (more, blanks []form.Piece) {
	for _, s := range f.Sections() {
		more, blanks = append(more, s.More...), append(blanks, s.Stats...)
		for _, line := range s.Lines {
			blanks = append(blanks, line.Pieces...)
		}
	}
	return more, slices.DeleteFunc(blanks, func(p form.Piece) bool { return p.Number == nil && p.Pick == nil && p.Do == nil })
}

func answersTo(pick *form.Pick) (ids []string) {
	for _, group := range pick.Groups {
		for _, choice := range group.Choices {
			ids = append(ids, choice.ID)
		}
	}
	if pick.Own != nil {
		ids = append(ids, pick.Own("Own words"))
	}
	return ids
}

// use fills a blank, with the answer that choose picks of so many.
func use(piece form.Piece, choose func(of int) int) {
	switch {
	case piece.Number != nil:
		piece.Number.Nudge([]float64{-1, 1}[choose(2)])
	case piece.Do != nil:
		piece.Do()
	default:
		if ids := answersTo(piece.Pick); len(ids) > 0 {
			piece.Pick.Take(ids[choose(len(ids))])
		}
	}
}

func last(of int) int { return of - 1 }

// reached gathers the keys that get a value as each chip is used, and then each blank.
func reached(f *form.Form, keys map[string]bool) {
	used := map[string]int{}
	for {
		more, _ := blanksOf(f)
		slices.Reverse(more) // making an item a version of another withdraws some later chips
		// A chip that offers numbers of the ruleset offers fewer each time.
		at := slices.IndexFunc(more, func(p form.Piece) bool {
			return used[p.Text] == 0 || p.Pick != nil && slices.ContainsFunc(answersTo(p.Pick), func(id string) bool { return strings.Contains(id, ".") })
		})
		if at < 0 {
			break
		}
		used[more[at].Text]++
		use(more[at], last)
		definitionKeys(f.Definition(), true, keys)
	}
	full := f.Definition()
	_, blanks := blanksOf(f)
	if full.Archetype != nil {
		blanks = blanks[:len(catalog.StatIDs)+2] // past its first two lines, its chips have set every key
	}
	for i := range blanks {
		_, blanks := blanksOf(f)
		use(blanks[i], last)
		definitionKeys(f.Definition(), true, keys)
		f.Restore(form.New(full, nil).Definition())
	}
}

func TestEveryKeyHasABlankOrAReason(t *testing.T) {
	c := rangerstest.NewCamp(t, 1)
	all, filled := map[string]bool{}, map[string]bool{}
	for _, key := range ruleset.PatchIn(c.Catalog.Rules.Text()).Keys() {
		if table, _, _ := strings.Cut(key, "."); slices.Contains(catalog.ArchetypeTables, table) {
			all["archetype.ruleset."+key] = true
		}
	}
	for _, kind := range kinds {
		f := blank(c, kind)
		f.About().ID, f.About().Summary = "given", "It has a field of its own."
		definitionKeys(f.Definition(), false, all)
		reached(f, filled)
	}
	excused := map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		reason := slices.DeleteFunc(slices.Collect(maps.Keys(leftOut)), func(out string) bool { return !strings.HasPrefix(key+".", out+".") })
		if len(reason) > 0 {
			excused[reason[0]] = true
		}
		if filled[key] == (len(reason) > 0) {
			t.Errorf("%s needs a blank or a place in leftOut, and not both", key)
		}
	}
	rangerstest.Same(t, "the keys in leftOut that exist", len(excused), len(leftOut))
}

func TestEveryTargetAndCircumstanceIsOffered(t *testing.T) {
	f := blank(rangerstest.NewCamp(t, 1), companyview.KindAbility)
	targets := f.Sections()[1].More[0].Pick
	targets.Take(catalog.Fight)
	pieces := f.Sections()[1].Lines[0].Pieces
	offered := append(answersTo(targets), answersTo(pieces[len(pieces)-1].Pick)...)
	for _, id := range slices.Concat(catalog.Targets, catalog.Circumstances) {
		rangerstest.Same(t, id+" is offered", slices.Contains(offered, id), id != catalog.ToLeastMove) // that one is a status's
	}
}

func builtIn(cat *catalog.Catalog) (defs []camp.Define) {
	for _, def := range cat.Items.Known() {
		defs = append(defs, camp.Define{Item: def})
	}
	for _, def := range slices.Concat(cat.Abilities.Known(), cat.Spells.Known()) {
		defs = append(defs, camp.Define{Spell: def})
	}
	for _, def := range slices.Concat(cat.Companions.Known(), cat.Creatures.Known()) {
		defs = append(defs, camp.Define{Companion: def}, camp.Define{Creature: def}) // either form, with the keys that it does not show
	}
	for _, def := range cat.Traits.Known() {
		defs = append(defs, camp.Define{Trait: def})
	}
	return defs
}

func TestAnEditDropsNothingElse(t *testing.T) {
	c := rangerstest.NewCamp(t, 1)
	for _, def := range builtIn(c.Catalog) {
		want, got := map[string]bool{}, map[string]bool{}
		definitionKeys(def, true, want)
		f := open(c, def)
		more, _ := blanksOf(f)
		use(more[slices.IndexFunc(more, func(p form.Piece) bool { return p.Text == "A cap on damage" })], last)
		definitionKeys(f.Definition(), true, got)
		for key := range want {
			rangerstest.Same(t, def.About().Name+" keeps "+key, got[key], true)
		}
	}
}

func TestTheCardRefusesWhatTheCommandWouldAndShowsNoIDs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := rangerstest.NewCamp(t, 1)
		f, before := blank(c, rapid.SampledFrom(kinds).Draw(t, "kind")), c.Saved()
		choose := func(of int) int { return rapid.IntRange(0, of-1).Draw(t, "answer") }
		for range 12 {
			more, blanks := blanksOf(f)
			from := [][]form.Piece{more, blanks}[choose(2)]
			use(from[choose(len(from))], choose)
		}
		for _, s := range f.Sections() {
			for _, line := range s.Lines {
				if words := line.String(); strings.Contains(words, "custom") || strings.ContainsAny(words, "_.") && !strings.Contains(words, ".5") {
					t.Fatalf("an id shows in %q", words)
				}
			}
		}
		card, why := f.Card()
		rangerstest.Same(t, "the card's title", card.Article.Title, "Oddity")
		rangerstest.Same(t, "the campaign after a trial", c.Saved(), before)
		rangerstest.Same(t, "the refusal", text.Reason(c.Try(f.Definition())), text.Reason(why))
	})
}

func TestAnArchetypesListsReachItsRules(t *testing.T) {
	c := rangerstest.NewCamp(t, 1)
	f := blank(c, companyview.KindArchetype)
	for _, label := range []string{"The price of levels", "Companions' rewards"} {
		more, _ := blanksOf(f)
		more[slices.IndexFunc(more, func(p form.Piece) bool { return p.Text == label })].Do()
	}
	for _, sentence := range []string{"Up to level 5 each costs 100 XP", "At 5 points a companion gains a bonus of 1 to Health"} {
		for _, s := range f.Sections() {
			if at := slices.IndexFunc(s.Lines, func(l form.Line) bool { return l.String() == sentence }); at >= 0 {
				s.Lines[at].Remove()
			}
		}
	}
	c.Must(f.Definition())
	rules := c.Catalog.As("custom-oddity").Rules
	rangerstest.Same(t, "the price of level 1", rules.Levels.Price(1), 150)
	rangerstest.Same(t, "the first mark", rules.Progression.Marks[0], 10)
	rangerstest.Same(t, "its reward", strings.Join(rules.Progression.Rewards[0].Stats, " "), "fight shoot")
	rangerstest.Same(t, "the next is a skill", len(rules.Progression.Rewards[1].Stats), 0)
}
