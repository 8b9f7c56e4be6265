package bot_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// mischief makes up commands of every verb from words that the campaign knows,
// with no care for whether they are legal.
type mischief struct {
	*rand.Rand
	s     *rangers.Rules
	hero  *company.Hero // the one whom this command is mostly about
	words map[string][]string
}

func pick[T any](r *rand.Rand, from []T) (chosen T) {
	if len(from) > 0 {
		chosen = from[r.IntN(len(from))]
	}
	return chosen
}

func keys[T interface{ Key() string }](defs []T) []string {
	ids := make([]string, len(defs))
	for i, def := range defs {
		ids[i] = def.Key()
	}
	return ids
}

func newMischief(r *rand.Rand, s *rangers.Rules) mischief {
	m := mischief{Rand: r, s: s, hero: pick(r, s.Company.Heroes), words: map[string][]string{}}
	c, skills := s.Catalog, keys(s.Catalog.Skills.All())
	m.know("ability abilities choice", keys(c.Abilities.All())...)
	m.know("spell spells choice", keys(c.Spells.All())...)
	m.know("skill skills choice", skills...)
	m.know("item items id", keys(c.Items.All())...)
	m.know("injury injuries", keys(c.Injuries.All())...)
	m.know("type", keys(c.Companions.All())...)
	m.know("type kills enemies", keys(c.Creatures.All())...)
	m.know("stats choice", catalog.StatIDs...)
	m.know("option choice", "bow", "staff")
	m.know("name title label reason text", "Ash", "Birch", "Cedar", "Dune", "Elm", "Fern")
	m.know("kind", "swim", "jump", "fall", "nerve", "skill", "spell", "reward", "item-spell", "option", "item", "companion")
	m.know("from", company.StoreID)
	for _, status := range s.Run.Library.CommonStatuses() {
		m.know("status", status.ID, "badly-wounded", "heavy-rain")
	}
	for _, mission := range s.Run.Library.Missions {
		for _, def := range s.Run.Missions().Known(mission) {
			m.know("scenario room", def.ID)
		}
	}
	for _, rule := range c.Book.HouseRules(c.Edition) {
		m.know("house-rules", rule.ID)
		for _, number := range rule.Numbers {
			m.know("house-rules", number.ID)
		}
	}
	m.learnTheTable()
	return m
}

func (m mischief) learnTheTable() {
	for _, h := range m.s.Company.Heroes {
		m.know("hero ranger companion from downed diseased hungry tokens health", h.ID)
	}
	for _, f := range m.s.Run.Query().Matching(&script.Filter{Who: script.Everyone, Places: sheet.Places}, scenario.Context{}) {
		m.know("figure attacker target enemy", f.ID)
	}
	for _, action := range m.s.Run.Hooks().Actions {
		m.know("action", action.ID)
	}
	for _, award := range m.s.Run.Hooks().Awards {
		m.know("objective", award.ID)
	}
	if m.hero != nil {
		for _, use := range m.s.Roster.Powers(m.hero).Entries() {
			m.know("what", use.ID)
		}
		for _, item := range m.hero.Items {
			m.know("carried weapon ammo", item.ID)
		}
	}
}

func (m mischief) know(fields string, words ...string) {
	for field := range strings.FieldsSeq(fields) {
		m.words[field] = append(m.words[field], words...)
	}
}

func (m mischief) command(verb string) campaign.Command {
	if verb == "arrive" && m.hero != nil {
		traveller, _ := m.s.Visits.Pack(m.s.Company.RangerOf(m.hero), transfer.Record{}) // if refused, an empty one will do
		return transfer.Arrive{Traveller: traveller, Replace: m.IntN(2) == 0, Copy: m.IntN(3) == 0}
	}
	if verb == "record" && m.IntN(2) == 0 { // a bloodbath, for the sake of what follows one
		record := play.Record{GameChoice: play.GameChoice{Title: "Rout"}, XP: int(m.number())}
		for _, h := range m.s.Company.Party() {
			record.Downed = append(record.Downed, h.ID)
		}
		return record
	}
	command, _ := campaign.DecodeCommand([]byte(`{"do":"` + verb + `"}`))
	m.fill(reflect.ValueOf(command).Elem(), verb, verb)
	return command
}

func (m mischief) fillFields(v reflect.Value, verb string) {
	for i := range v.NumField() {
		field := v.Type().Field(i)
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.IsExported() && (options == "" || m.IntN(max(v.NumField()/2, 2)) == 0 || name == "name") {
			m.fill(v.Field(i), verb, name)
		}
	}
}

func (m mischief) fill(v reflect.Value, verb, name string) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(m.word(verb, name))
	case reflect.Bool:
		v.SetBool(m.IntN(2) == 0)
	case reflect.Int:
		v.SetInt(m.number())
	case reflect.Float64:
		v.SetFloat(float64(m.number()))
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		m.fill(v.Elem(), verb, name)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		m.fill(v.Index(0), verb, name)
	case reflect.Map:
		value := reflect.New(v.Type().Elem()).Elem()
		m.fill(value, verb, name)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.ValueOf(m.word(verb, name)), value)
	case reflect.Struct:
		m.fillFields(v, verb)
	}
}

func (m mischief) number() int64 {
	return pick(m.Rand, []int64{0, 1, 1, 1, 2, 2, 3, 4, 9, 20, 49, 450, -1, -3, -30})
}

func (m mischief) word(verb, name string) string {
	switch {
	case m.hero != nil && (name == "hero" || name == "from") && m.IntN(8) > 0:
		return m.hero.ID
	case name == "ranger" && m.hero != nil && m.IntN(2) == 0:
		return m.s.Company.RangerOf(m.hero).ID
	case name == "item" && slices.Contains([]string{"move-item", "drop-item", "set-uses"}, verb):
		name = "carried"
	case name == "to" && verb == "place":
		return string(pick(m.Rand, sheet.Places))
	case name == "to" && strings.HasSuffix(verb, "item"):
		name = "from"
	case name == "to":
		return pick(m.Rand, []string{catalog.Health, catalog.Health, catalog.Will, catalog.Move, "leadership"})
	}
	return pick(m.Rand, m.words[name])
}
