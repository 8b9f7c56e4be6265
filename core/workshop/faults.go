package workshop

import (
	"errors"
	"regexp"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/form"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// fault is one of the checker's, with the page that it belongs on.
type fault struct {
	place      Place
	key, words string
}

func faultsIn(err error) pack.Faults {
	if all, ok := errors.AsType[pack.Faults](err); ok {
		return all
	}
	if one, ok := errors.AsType[pack.Fault](err); ok {
		return pack.Faults{one}
	}
	if err != nil {
		return pack.Faults{{Cause: err.Error()}}
	}
	return nil
}

func causeOf(err error) string { return faultsIn(err)[0].Cause }

// check runs the same check as an install does, once for each edit.
func (d *Draft) check() []fault {
	if !d.checked {
		_, err := d.workshop.content.Check(d.files)
		d.faults, d.checked = nil, true
		for _, f := range faultsIn(err) {
			d.faults = slice.AppendNew(d.faults, fault{d.locate(f), f.Key, d.reword(f)})
		}
	}
	return d.faults
}

// Faults counts what must be mended before the pack can be played, and finds the page of the first.
func (d *Draft) Faults() (count int, first Place) {
	if all := d.check(); len(all) > 0 {
		return len(all), all[0].place
	}
	return 0, Place{}
}

func (d *Draft) countFaults(at func(Place) bool) (n int) {
	for _, f := range d.check() {
		if at(f.place) {
			n++
		}
	}
	return n
}

var tabOfKey = map[string]Tab{
	"card": Deck, "table": Clues, "note": Clues, "action": ToTry, "trigger": Timed, "award": XP, "conduct": More, "script": More, "status": More, "power": More,
}

func (d *Draft) locate(f pack.Fault) Place {
	keys := append(strings.Split(f.Key, "/"), "", "")
	if _, part := d.defined(Place{Kind: keys[0], ID: keys[1]}); part != nil {
		return Place{Kind: keys[0], ID: keys[1]}
	}
	for _, def := range d.definitions() {
		if f.Key == "" && regexp.MustCompile(`(^|[^\w-])`+regexp.QuoteMeta(def.About().ID)+`([^\w-]|$)`).MatchString(f.Cause) {
			return placeOf(def)
		}
	}
	part := partNamed(d.source, f.File)
	switch {
	case part == nil || !hasPages(part) || isExtra(keys[0]):
		return d.firstPlace()
	case part.Scenario != nil && (keys[1] == "diagram" || keys[1] == "enemies" || keys[0]+"/"+keys[1] == triggerKey(part, openingOf(part))):
		return Place{Part: part.Name, Tab: SetUp}
	case tabOfKey[keys[0]] != "":
		return Place{Part: part.Name, Tab: tabOfKey[keys[0]]}
	}
	return Place{Part: part.Name, Tab: tabsOf(part)[0]}
}

// rewordings put the checker's commoner causes, which speak of keys and ids, in the Workshop's own terms.
var rewordings = []struct {
	pattern *regexp.Regexp
	words   string
}{
	{regexp.MustCompile(`^it is missing$`), "this needs filling in"},
	{regexp.MustCompile(`^(with|weapon) needs do$`), "add something to happen"},
	{regexp.MustCompile(`^(health|xp|tokens|progress) needs a value$`), "0 would do nothing"},
	{regexp.MustCompile(`^ask needs options$`), "it needs an answer"},
	{regexp.MustCompile(`^\w+ needs (a value|text|into)$`), "fill in the blank"},
	{regexp.MustCompile(`^there is no (.+) ".*$`), "it names a $1 that is not there; choose another"},
	{regexp.MustCompile(`^nothing runs this script$`), "nothing carries out this routine yet"},
	{regexp.MustCompile(`^nothing rolls on this table$`), "nothing rolls on this table yet; add “Roll on a table” to a card or a thing to try"},
	{regexp.MustCompile(`^nothing leads to this note$`), "nothing reads this note yet; add “Read a note” to a card, a clue or a thing to try"},
	{regexp.MustCompile(`^nothing sets the counter`), "nothing marks the tally"},
	{regexp.MustCompile(`^give to or add, not both$`), "set it to a number or add to it, not both"},
	{regexp.MustCompile(`^it needs who = "enemies"$`), "it must be for enemies"},
	{regexp.MustCompile(`^a mission needs scenarios or rooms$`), "a mission needs a scenario"},
	{regexp.MustCompile(`^it goes with item$`), "say which item is unused"},
}

var quotedID = regexp.MustCompile(`"[^" ]+"`)

func (d *Draft) reword(f pack.Fault) string {
	words := f.Cause
	for _, r := range rewordings {
		words = r.pattern.ReplaceAllString(words, r.words)
	}
	if strings.HasSuffix(f.Key, "/rows") && f.Cause != words {
		words = "it needs a row"
	}
	words = strings.NewReplacer("a script", "a "+form.Nouns[script.RefScript], "a status", "a "+form.Nouns[script.RefStatus],
		"a award", "a "+form.Nouns[script.RefAward], "a item", "an item", prefix(d.source), "").Replace(words)
	words = quotedID.ReplaceAllStringFunc(words, func(id string) string { return "“" + text.Label(strings.Trim(id, `"`)) + "”" })
	return text.UpperFirst(words) + "."
}

// claims hands each of a page's faults to whatever on it has the longest part of the fault's key.
type claims map[string][]*[]string

func (c claims) add(key string, faults *[]string) {
	if key != "" {
		c[key] = append(c[key], faults)
	}
}

func (c claims) addLines(s *form.Section) {
	for i := 0; s != nil && i < len(s.Lines); i++ {
		c.add(s.Lines[i].At, &s.Lines[i].Faults)
	}
}

func (c claims) settle(f fault, unclaimed *[]string) {
	key := f.key
	for key != "" && c[key] == nil {
		key = key[:max(strings.LastIndex(key, "/"), 0)]
	}
	holders := c[key]
	if holders == nil {
		holders = []*[]string{unclaimed}
	}
	for _, faults := range holders {
		*faults = append(*faults, f.words)
	}
}

func (p *Page) showFaults(faults []fault) {
	c := claims{}
	for _, block := range p.Blocks {
		for _, field := range block.Fields {
			c.add(field.at, &field.Faults)
		}
		c.add(block.at, &block.Faults)
		c.addLines(block.Sentences)
		for _, row := range block.Rows {
			for _, key := range row.at {
				c.add(key, &row.Faults)
			}
			c.addLines(row.Lead)
			c.addLines(row.Happens)
		}
	}
	for _, f := range faults {
		if f.place == p.Place {
			c.settle(f, &p.Faults)
		}
	}
}
