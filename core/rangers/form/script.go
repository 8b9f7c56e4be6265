package form

import (
	"slices"
	"strings"

	"rangerbook/core/dice"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Pack is what the sentences of a mission can name, beside the catalog.
type Pack interface {
	// Named lists its awards, counters, notes, scenarios, scripts, statuses or tables.
	Named(script.Ref) []Group
	// Create adds an award, a note, a script, a status or a table that has only a name, and gives its id.
	Create(sort script.Ref, name string) (id string)
	// Placements are the tables that say where on the table something goes.
	Placements() []catalog.Choice
	// TableWide reports whether a status lies on the whole table.
	TableWide(status string) bool
	// Prefix is how its own ids begin.
	Prefix() string
	// Refuse turns down the change in hand.
	Refuse(error)
}

// Script words what a pack can say of play. Make a new one after any blank is used.
type Script struct {
	writer
	pack  Pack
	picks map[script.Ref]Pick
}

// NewScript starts wording a pack.
func NewScript(content companyview.Content, pack Pack) *Script {
	return &Script{writer{content, content.Catalog()}, pack, map[script.Ref]Pick{}}
}

// Nouns are what players call the things that a pack keeps by id.
var Nouns = map[script.Ref]string{
	script.RefAward: "line of the XP list", script.RefNote: "note", script.RefScript: "routine", script.RefStatus: "condition", script.RefTable: "table",
}

const refTag script.Ref = "tag"

// ref is the choices for an id. A page asks for the same ones many times.
func (w *Script) ref(sort script.Ref) Pick {
	if _, made := w.picks[sort]; !made {
		pick := w.choicesOf(sort)
		pick.prefix = w.pack.Prefix()
		w.picks[sort] = pick
	}
	return w.picks[sort]
}

func (w *Script) choicesOf(sort script.Ref) Pick {
	switch sort {
	case script.RefCreature:
		return Pick{Groups: []Group{{Choices: w.creatures()}}, Sought: companyview.Sought{Kind: companyview.KindCreature}}
	case script.RefCompanion:
		guests := slice.Filter(w.catalog.Companions.All(), func(p *catalog.Profile) bool { return p.Guest && w.content.IsOwn(p.ID) })
		groups := []Group{{"Guests", catalog.Choices(guests)}, {"Companions", w.content.Companions()}, {"Creatures", w.creatures()}}
		return Pick{Groups: groups, Sought: companyview.Sought{Kind: companyview.KindCompanion}}
	case script.RefItem:
		items := w.items()
		own := slice.Filter(w.catalog.Items.All(), func(def *catalog.ItemDef) bool { return def.Hidden() && w.content.IsOwn(def.ID) })
		return Pick{Groups: append(items.Groups, Group{"Of this mission", catalog.Choices(own)}), Sought: companyview.Sought{Kind: companyview.KindItem}}
	case script.RefLesson:
		return Pick{Groups: slices.Concat(w.spells().Groups, w.abilities().Groups, w.traits().Groups)}
	case script.RefStat, script.RefStatOrSkill:
		return Pick{Groups: []Group{{"Stats", w.content.Stats()}, {"Skills", w.content.Skills()}}}
	case refTag:
		heroes := make([]catalog.Choice, len(catalog.HeroTags))
		for i, tag := range catalog.HeroTags {
			heroes[i] = catalog.Choice{ID: tag, Name: strings.ToLower(text.Label(tag))}
		}
		return Pick{Groups: slices.Concat([]Group{{"A kind of hero", heroes}}, w.foes(), []Group{{"One companion", w.content.Companions()}}), Own: text.ID}
	case script.RefCounter, script.RefCounterToSet:
		return Pick{Groups: w.pack.Named(sort), Own: text.ID, OwnUse: "A new tally"}
	}
	pick := Pick{Groups: w.pack.Named(sort)}
	if noun := Nouns[sort]; noun != "" {
		pick.Own, pick.OwnUse = func(name string) string { return w.pack.Create(sort, name) }, "A new "+noun
	}
	return pick
}

// Dice is a blank for dice.
func (w *Script) Dice(spec dice.Spec, set func(dice.Spec)) Piece {
	var usual []catalog.Choice
	for notation := range strings.FieldsSeq("d20 d4 d6 d8 d10 d12 d100 2d6") {
		usual = append(usual, catalog.Choice{ID: notation, Name: notation})
	}
	pick := Pick{Groups: []Group{{Choices: usual}}, Own: func(typed string) string { return strings.ReplaceAll(typed, " ", "") }}
	blank := pick.blank(spec.String(), func(notation string) {
		if err := spec.UnmarshalText([]byte(notation)); err != nil {
			w.pack.Refuse(err)
			return
		}
		set(spec)
	})[0]
	blank.Text = spec.String()
	return blank
}

// Count is a blank for a whole number, for a sentence that is put together elsewhere.
func Count(name string, value, least, most int, set func(int)) Piece {
	return upTo(name, least, most).blank(float64(value), func(n float64) { set(int(n)) })[0]
}

// Choose is a blank for one of some choices, likewise.
func Choose(groups []Group, chosen string, take func(id string)) Piece {
	return Pick{Groups: groups}.blank(chosen, take)[0]
}

// Prose is a blank for any text, likewise.
func Prose(name string, s *string) Piece { return prose(s, name)[0] }

func upTo(name string, least, most int) amount {
	return amount{name: name, least: float64(least), most: float64(most)}
}
