package workshop_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/form"
	"rangerbook/core/script"
	"rangerbook/core/stat"
	"rangerbook/core/workshop"
)

func TestWhatHappensReadsAsSentences(t *testing.T) {
	a := begin(t, workshop.Deck)
	a.add("The dead rise.")
	a.fill("What happens", "Zombie")
	a.fill("1", "2")
	a.fill("the place described", "a random edge")
	a.fill("What happens", "A stat or skill roll")
	a.fill("add", "Damage or healing")
	a.reads("Place 2 Zombies at a random edge", "Every hero rolls Will 12", "  On a pass:", "  On a miss:", "  That figure gets -1 Health")
	a.says(`{ roll = "random-edge" },` + "\n" + `  { spawn = "zombie", count = 2 },`)
	a.says(`{ with = "all", do = [{ test = { will = 12 }, fail = [{ health = -1 }] }] }`)
	a.says("card_turns = [1, 2, 3, 4, 5, 6, 7, 8]")
	a.sound()

	a.do(a.grid().Rows[0].Happens.Lines[1].Raise)
	a.reads("  That figure gets -1 Health", "Place 2 Zombies at a random edge")
	a.do(a.grid().Rows[0].Happens.Lines[4].Remove)
	if files := a.Files(); strings.Contains(files["scenario-1.toml"], "random-edge") {
		t.Errorf("the roll for where has outlived its enemies:\n%s", files["scenario-1.toml"])
	}
}

func answersTo(pick *form.Pick) (ids []string) {
	for _, group := range pick.Groups {
		for _, choice := range group.Choices {
			ids = append(ids, choice.ID)
		}
	}
	return ids
}

// uses lists the ways to use a blank, or the first few of a long list.
func uses(piece form.Piece) (all []func()) {
	switch {
	case piece.Do != nil:
		return []func(){piece.Do}
	case piece.Number != nil:
		return []func(){func() { piece.Number.Nudge(1) }, func() { piece.Number.Nudge(-1) }}
	}
	ids := answersTo(piece.Pick)
	for _, id := range ids[:min(len(ids), len(script.Verbs))] {
		all = append(all, func() { piece.Pick.Take(id) })
	}
	if piece.Pick.Own != nil {
		all = append(all, func() { piece.Pick.Take(piece.Pick.Own("3")) })
	}
	return all
}

// keysSet lists the options that have a value in a draft's first effect.
func keysSet(a author) (keys []string) {
	e := must(a.Files().Source()).Parts[1].Actions[0].Do[0]
	for _, o := range script.VerbOf(e).Options {
		if !o.In(e).IsZero() {
			keys = append(keys, script.VerbOf(e).Name+"."+o.Key)
		}
	}
	return keys
}

func TestEveryVerbAndOptionHasItsBlank(t *testing.T) {
	a := begin(t, workshop.ToTry)
	a.add("Pull the lever")
	words := a.grid().Rows[0].Happens.More[0].Pick
	for _, verb := range script.Verbs {
		if !slices.Contains(answersTo(words), verb.Name) {
			t.Fatalf("the verb %s is not offered", verb.Name)
		}
		a.do(func() { a.Unchecked().Blocks[0].Rows[0].Happens.More[0].Pick.Take(verb.Name) })
		if sentence := a.grid().Rows[0].Happens.Lines[0].String(); strings.ContainsAny(sentence, "_{}") {
			t.Errorf("%s reads %q", verb.Name, sentence)
		}
		reached := reach(a)
		for _, o := range verb.Options {
			if !reached[verb.Name+"."+o.Key] {
				t.Errorf("no blank sets %s of %s", o.Key, verb.Name)
			}
		}
		must(a.Undo())
	}
}

// reach uses each blank of the first thing to try in each way, and gathers the options that come to be set.
func reach(a author) map[string]bool {
	blanks := func() (all []form.Piece) {
		for _, line := range a.Unchecked().Blocks[0].Rows[0].Happens.Lines {
			all = append(all, slices.DeleteFunc(line.Pieces, func(p form.Piece) bool { return p.Pick == nil && p.Number == nil && p.Do == nil })...)
		}
		return all
	}
	reached, before := map[string]bool{}, a.Files()
	for i, piece := range blanks() {
		for way := range uses(piece) {
			_ = a.Edit("Try", uses(blanks()[i])[way]) // "3" is no dice
			for _, key := range keysSet(a) {
				reached[key] = true
			}
			if !maps.Equal(before, a.Files()) {
				must(a.Undo())
			}
		}
	}
	return reached
}

func TestAFaultShowsBesideItsBlankAndOnTheWayThere(t *testing.T) {
	a := begin(t, workshop.Deck)
	a.add("Quiet.", "Howling.")
	a.fill("What happens", "A stat or skill roll")
	a.fill("add", "Place enemies")
	a.reads("  On a miss:", "  Place 1 choose… at the place described ! Fill in the blank.")
	count, first := a.Faults()
	if tab := a.Page().Tabs[2]; count != 1 || first != a.Place || tab.Name != "Deck" || tab.Faults != 1 || a.Outline()[1].Faults != 1 || a.Outline()[0].Faults != 0 {
		t.Errorf("%d faults, the first at %v; the tab is %+v and the outline %+v", count, first, tab, a.Outline())
	}
	a.fill("choose…", "Wolf")
	a.sound()

	a.open("Scenario 1", workshop.Story)
	a.do(func() { a.Page().Blocks[0].Fields[0].Set(" ") })
	if got := a.Page().Blocks[0].Fields[0].Faults; !slices.Equal(got, []string{"This needs filling in."}) {
		t.Errorf("the title's faults are %q", got)
	}
}

func TestACreatureIsInventedInABlankAndMissedWithoutItsID(t *testing.T) {
	a := begin(t, workshop.SetUp)
	enemy := a.blank("An enemy").Pick
	a.do(func() { enemy.Take(must(a.Invent(enemy.Sought, "Bog Hound"))) })
	a.reads("Place 1 Bog Hound at the place described", "The briefing lists Bog Hound")
	a.sound()

	a.open("Bog Hound", "")
	page := a.Page().Definition
	a.do(func() { page.Form.Sections()[0].Stats[1].Number.Nudge(3); page.Keep() })
	a.says("fight = 3")
	a.do(page.Remove)
	a.open("Scenario 1", workshop.SetUp)
	a.reads("Place 1 bog hound at the place described ! It names a creature that is not there; choose another.")
}

func TestWhatWasMadeElsewhereIsCopiedInWhenItIsNamed(t *testing.T) {
	hound := companyview.Sought{Kind: companyview.KindCreature}.Blank("Bog Hound")
	fang := companyview.Sought{Kind: companyview.KindItem}.Blank("Fang")
	unused := companyview.Sought{Kind: companyview.KindSpell}.Blank("Spark")
	hound.Creature.ID, hound.Creature.Gear, fang.Item.ID, unused.Spell.ID = "custom-bog-hound", []string{"custom-fang"}, "custom-fang", "custom-spark"
	fang.Item.Modifiers = []stat.Modifier{{To: catalog.Fight, By: 1, When: "in-melee against-custom-bog-hound"}}
	shop.Spare = func() (made catalog.Section) {
		for _, def := range []camp.Define{hound, fang, unused} {
			def.PutIn(&made)
		}
		return made
	}
	defer func() { shop.Spare = nil }()

	a := begin(t, workshop.SetUp)
	a.fill("An enemy", "Bog Hound")
	a.sound()
	if outline := a.Outline(); len(outline) != 4 || outline[2].Name != "Bog Hound" || outline[3].Name != "Fang" || hound.Creature.Gear[0] != "custom-fang" {
		t.Errorf("the outline is %+v", outline)
	}
}

func TestCardTurnsFollowTheTurnLimit(t *testing.T) {
	a := begin(t, workshop.Deck)
	a.add("Quiet.")
	a.fill("every turn", "odd turns")
	a.open("Scenario 1", workshop.Story)
	a.fill("8", "11")
	a.says("card_turns = [1, 3, 5, 7, 9, 11]")
	a.fill("odd turns", "2-4 and 9")
	a.reads("A card is drawn after turns 2, 3, 4 and 9")
	a.fill("11", "8")
	a.reads("turns 2, 3, 4 and 9 ! 9 is not from 1 to 8.")
	pick := a.blank("turns 2, 3, 4 and 9").Pick
	if err := a.Edit("", func() { pick.Take("soon") }); err == nil {
		t.Error("it took “soon” for a turn")
	}
	a.says("card_turns = [2, 3, 4, 9]")
}

// changes lists all that a click could do on the page.
func changes(a author) (all []func()) {
	page := a.Unchecked()
	sentences := func(s *form.Section) {
		for i := 0; s != nil && i <= len(s.Lines); i++ {
			pieces := s.More
			if i < len(s.Lines) {
				pieces, all = s.Lines[i].Pieces, append(all, s.Lines[i].Remove, s.Lines[i].Raise)
			}
			for _, piece := range pieces {
				if piece.Pick != nil || piece.Number != nil || piece.Do != nil {
					all = append(all, uses(piece)...)
				}
			}
		}
	}
	for _, block := range page.Blocks {
		actions := block.Actions
		if sentences(block.Sentences); block.Add != nil {
			all = append(all, func() { block.Add("Größe: 3\" away") })
		}
		for _, row := range block.Rows {
			sentences(row.Lead)
			sentences(row.Happens)
			actions = append(actions, row.Menu...)
		}
		for _, action := range actions {
			all = append(all, action.Do, action.Do, action.Do)
		}
	}
	return slices.DeleteFunc(all, func(change func()) bool { return change == nil })
}

func TestAnyEditsCanBeUndoneAndRedoneAfterARestart(t *testing.T) {
	example := must(shop.Copy(examplePack())).Files()
	places := adopt(t, example).places()
	rapid.Check(t, func(t *rapid.T) {
		a := adopt(t, example)
		a.Place = rapid.SampledFrom(places).Filter(func(p workshop.Place) bool { return p.Part != "" }).Draw(t, "page")
		for range 6 {
			if all := changes(a); len(all) > 0 {
				_ = a.Edit("Edit", all[rapid.IntRange(0, len(all)-1).Draw(t, "change")]) // a refusal must leave no trace either
			}
		}
		edited := a.Files()
		a.Draft = must(shop.Open(a.ID()))
		for a.UndoLabel() != "" {
			must(a.Undo())
		}
		if !maps.Equal(a.Files(), example) {
			t.Fatalf("undoing it all leaves\n%v", a.Files())
		}
		for a.RedoLabel() != "" {
			must(a.Redo())
		}
		if !maps.Equal(a.Files(), edited) {
			t.Fatalf("redoing it all leaves\n%v", a.Files())
		}
	})
}

func TestARunOfTypingIsOneStepAndIsNeverLost(t *testing.T) {
	a := begin(t, workshop.Story)
	for _, typed := range []string{"É", "Ét", "Été"} {
		must(0, a.Type("briefing", "Type", func() { a.Page().Blocks[0].Fields[1].Set(typed) }))
	}
	store.failure = workshop.ErrStale
	if shop.Save(); a.Unsaved() == nil {
		t.Error("a failure to save is not told")
	}
	if _, err := shop.Open(1); a.ID() != 1 && err == nil {
		t.Error("another draft was opened over unsaved work")
	}
	store.failure = nil
	a.Draft = must(shop.Open(a.ID()))
	a.says(`briefing = "Été"`)
	if must(a.Undo()); a.UndoLabel() != "" || a.Page().Blocks[0].Fields[1].Text != "" || a.Place.Tab != workshop.Story {
		t.Errorf("one undo leaves %q, at %v", a.Page().Blocks[0].Fields[1].Text, a.Place)
	}
}

func TestScenariosAreAddedMovedDuplicatedAndDeleted(t *testing.T) {
	a := begin(t, workshop.Clues)
	a.act("Add a clue table", a.Page().Blocks[0].Actions)
	a.add("A boot.")
	a.open(a.Title(), workshop.Mission)
	a.add("The Far Bank")
	a.fill("everybody heals fully", "each hero regains")
	a.act("Duplicate", a.grid().Rows[0].Menu)
	a.act("Move up", a.grid().Rows[1].Menu)
	a.act("Delete", a.grid().Rows[1].Menu)
	if got := a.rows(); got != "The Far Bank|The Far Bank / Scenario 1 again|Scenario 1 again" {
		t.Errorf("the scenarios are %s", got)
	}
	a.reads("Afterwards each hero regains 3 Health and no more with no first aid", "Afterwards everybody heals fully")
	a.sound()
}

func TestANewEffectStartsFromWhatItsRowSays(t *testing.T) {
	for _, c := range []struct{ row, effect, reads string }{
		{"Ripples. Place two swamp zombies in the centre.", "Place enemies", "Place 2 Swamp Zombies"},
		{"Place 3 WOLVES.", "Place enemies", "Place 3 Wolves"},
		{"A ghoul fiend leads them.", "Place enemies", "Place 1 Ghoul Fiend"},
		{"Two zombies, and four giant rats.", "Giant Rat", "Place 4 Giant Rats"},
		{"Nothing stirs.", "Place enemies", "Place 1 choose…"},
		{"Heroes will move on. Make a Strength Roll (TN14), then a Will Roll (TN8).", "A stat or skill roll", "Every hero rolls Strength 14\n"},
		{"Climb 8+ or Acrobatics 10+ gets over.", "A stat or skill roll", "Acrobatics 10 or Climb 8"},
		{"Each takes 3 points of damage.", "Damage or healing", "gets -3 Health"},
		{"They become poisoned.", "A condition", "is now marked Poisoned"},
	} {
		a := begin(t, workshop.Deck)
		a.add(c.row)
		a.fill("What happens", c.effect)
		a.reads(c.reads)
	}
	a := begin(t, workshop.Timed)
	a.add("Turn 3: two zombies and a troll arrive")
	a.fill("What happens", "Place enemies")
	a.fill("What happens", "Place enemies")
	a.reads("Place 2 Zombies at the place described", "Place 1 Troll")
	a.open("Scenario 1", workshop.XP)
	a.add("+10 for raising the bell")
	a.open("Scenario 1", workshop.Timed)
	a.fill("What happens", "XP from the list")
	a.reads("Earn the XP for Raising the bell")
	a.sound()
}

func TestAConditionThatSaysOnlyItsModifiersHasThem(t *testing.T) {
	a := begin(t, workshop.More)
	a.add("Wary: +1 Fight against wolves", "Lost: -1 Will, and cannot shoot")
	if strings.Contains(a.read(), " to ") {
		t.Errorf("a modifier was guessed: %s", a.read())
	}
	a.add("Soaked: -1 Move and +2 to Swim.")
	a.reads("-1 to Move", "+2 to Swim")
	a.sound()
}
