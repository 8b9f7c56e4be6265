package form

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Happenings is a list of effects, and where it stands.
type Happenings struct {
	At      string
	Effects *[]script.Effect
	// Subject is set where some figure is in hand already, such as the hero who tried something.
	Subject bool
	// Words are what the row says, from which a new effect starts.
	Words string
	depth int
}

func (h Happenings) inner(at string, effects *[]script.Effect, subject bool) Happenings {
	return Happenings{at, effects, h.Subject || subject, h.Words, h.depth + 1}
}

// Effects words what happens.
func (w *Script) Effects(h Happenings) *Section {
	s := &Section{More: []Piece{w.adder("What happens", h)}}
	w.effectLines(s, h)
	return s
}

// wordings lists every verb, those with no wording last.
func wordings() []verbWording {
	all := slices.Clip(verbWordings)
	for _, verb := range script.Verbs {
		if !slices.ContainsFunc(all, func(v verbWording) bool { return v.verb == verb.Name }) {
			all = append(all, verbWording{verb.Name, "More", text.Label(verb.Name), text.Label(verb.Name) + " {" + verb.Name + "}"})
		}
	}
	return all
}

func wordingOf(e script.Effect) verbWording {
	all := wordings()
	return slice.Find(all, func(v verbWording) bool { return v.verb == script.VerbOf(e).Name })
}

// The menu that adds an effect has the verbs, and these short cuts, each followed by its id or its words.
const (
	placeOne  = "spawn "
	placeSome = "spawns "
	earnOne   = "award "
	sayThis   = "say "

	refEffect script.Ref = "effect"
)

func (w *Script) effectChoices() Pick {
	if _, made := w.picks[refEffect]; !made {
		var m menu
		for _, v := range wordings() {
			m.offer(v.group, v.label, func() {})
			group := &m.groups[slices.IndexFunc(m.groups, func(g Group) bool { return g.Name == v.group })]
			group.Choices[len(group.Choices)-1].ID = v.verb
		}
		for _, awards := range w.ref(script.RefAward).Groups {
			m.groups = append(m.groups, Group{"Earn XP", worded(awards.Choices, earnOne, "")})
		}
		groups := append(m.groups, Group{"Place an enemy", worded(w.creatures(), placeOne, "")})
		w.picks[refEffect] = Pick{Groups: groups, Own: func(typed string) string { return sayThis + typed }, OwnUse: "Say it to the players", Read: w.counted}
	}
	return w.picks[refEffect]
}

var countAndName = regexp.MustCompile(`(?i)^(?:place )?(?:([1-9]\d?) )?(.+)$`)

// counted reads "2 zombies", or "wolves", as enemies to place.
func (w *Script) counted(typed string) Group {
	found, match := Group{Name: "Place enemies"}, countAndName.FindStringSubmatch(typed)
	if match == nil {
		return found
	}
	for _, c := range w.creatures() {
		many, count := text.Plural(c.Name), cmp.Or(match[1], "2")
		if companyview.SameName(many, match[2]) || match[1] != "" && companyview.Matches(c.Name, match[2]) {
			found.Choices = append(found.Choices, catalog.Choice{ID: placeSome + count + " " + c.ID, Name: text.CountOf(atoi(count), c.Name, many)})
		}
	}
	return found
}

func (w *Script) adder(label string, h Happenings) Piece {
	return w.effectChoices().adds(label, func(choice string) {
		verb, value, _ := strings.Cut(choice, " ")
		if rest, some := strings.CutPrefix(choice, placeSome); some {
			count, creature, _ := strings.Cut(rest, " ")
			*h.Effects = append(*h.Effects, &script.Spawn{Creature: creature, Count: atoi(count)})
			return
		}
		e := w.newEffect(verb, value)
		w.startFrom(h, e)
		if !h.Subject && strings.Contains(wordingOf(e).sentence, "{who}") {
			e = subjects[1].about(e)
		}
		*h.Effects = append(*h.Effects, e)
	})
}

func (w *Script) newEffect(verb, value string) script.Effect {
	e := script.VerbNamed(verb).New()
	for i, o := range optionsOf(e) {
		switch {
		case i == 0 && value != "":
			o.value.SetString(value)
		case o.Required || o.Kind == script.KindNumber && o.start > o.Min && strings.Contains(wordingOf(e).sentence, "{"+o.Key+"}"):
			w.start(o)
		}
	}
	return e
}

// subject is a way to find figures that is common enough to be one blank of a sentence.
type subject struct {
	name string
	with script.With
}

var (
	enemies = &script.Filter{Who: script.Enemies}
	// subjects begins with the figure in hand, for whom there is no with.
	subjects = []subject{
		{"That figure", script.With{}},
		{"Every hero", script.With{Selection: script.WithAll}},
		{"A random hero", script.With{Selection: script.WithRandom}},
		{"A hero of your choice", script.With{Selection: script.WithChosen}},
		{"Each hero that you mark", script.With{Selection: script.WithSome}},
		{"Every enemy", script.With{Selection: script.WithAll, Among: enemies}},
		{"A random enemy", script.With{Selection: script.WithRandom, Among: enemies}},
		{"An enemy of your choice", script.With{Selection: script.WithChosen, Among: enemies}},
	}
)

func (s subject) about(e script.Effect) script.Effect {
	with := s.with
	if with.Selection == "" {
		return e
	}
	if with.Do = []script.Effect{e}; with.Among != nil {
		with.Among = new(*with.Among)
	}
	return &with
}

// unwrapped finds the one effect inside a common with, and which of the subjects that is.
func unwrapped(e script.Effect) (inner script.Effect, subject int) {
	if with, ok := e.(*script.With); ok && len(with.Do) == 1 && strings.Contains(wordingOf(with.Do[0]).sentence, "{who}") {
		for i, s := range subjects[1:] {
			if reflect.DeepEqual(s.about(with.Do[0]), e) {
				return with.Do[0], i + 1
			}
		}
	}
	return e, 0
}

// who is the blank for whom an effect is about.
func (w *Script) who(slot *script.Effect) phrase {
	e, chosen := unwrapped(*slot)
	var choices []catalog.Choice
	for i, s := range append(slices.Clip(subjects), subject{name: "Certain figures…"}) {
		choices = append(choices, catalog.Choice{ID: strconv.Itoa(i), Name: s.name})
	}
	if status, ok := e.(*script.Status); ok && w.pack.TableWide(status.ID) {
		choices[0].Name = "The table"
	}
	return among(choices).blank(strconv.Itoa(chosen), func(id string) {
		if i := atoi(id); i < len(subjects) {
			*slot = subjects[i].about(e)
		} else {
			*slot = &script.With{Selection: script.WithAll, Among: &script.Filter{}, Do: []script.Effect{e}}
		}
	})
}

// placing reports whether some effects begin with a roll for where enemies go, and then the enemies.
func (w *Script) placing(effects []script.Effect) bool {
	roll, rolls := effects[0].(*script.Roll)
	if !rolls || len(effects) < 2 || roll.Text != "" {
		return false
	}
	_, spawns := effects[1].(*script.Spawn)
	return spawns && slices.ContainsFunc(w.pack.Placements(), func(c catalog.Choice) bool { return c.ID == roll.Table })
}

// where is the blank for the roll that places enemies, which stands just before them.
func (w *Script) where(list *[]script.Effect, from, spawn int) phrase {
	rolled := ""
	if from < spawn {
		rolled = (*list)[from].(*script.Roll).Table
	}
	const described = "described "
	pick := among(w.pack.Placements()).and("", "the place described")
	pick.Own, pick.OwnUse = func(typed string) string { return described + typed }, "Describe the place"
	return say("at _", pick.blank(rolled, func(table string) {
		if words, own := strings.CutPrefix(table, described); own {
			(*list)[spawn].(*script.Spawn).Text, table = words, ""
		}
		if *list = slices.Delete(*list, from, spawn); table != "" {
			*list = slices.Insert(*list, from, script.Effect(&script.Roll{Table: table}))
		}
	}))
}

func (w *Script) effectLines(s *Section, h Happenings) {
	list := h.Effects
	for from, above := 0, -1; from < len(*list); {
		last := from
		if w.placing((*list)[from:]) {
			last++
		}
		line := w.effectLine(s, h, from, last)
		if start, top := from, above; top >= 0 {
			s.Lines[line].Raise = func() {
				*list = slices.Concat((*list)[:top], (*list)[start:last+1], (*list)[top:start], (*list)[last+1:])
			}
		}
		above, from = from, last+1
	}
}

// effectLine words the effect at last, with any before it that reads as a part of it, and gives its line's number.
func (w *Script) effectLine(s *Section, h Happenings, from, last int) int {
	list, at := h.Effects, h.At+"/"+strconv.Itoa(last+1)
	e, wrapped := unwrapped((*list)[last])
	words, rest := w.sentence(e, func() phrase { return w.who(&(*list)[last]) })
	if _, spawns := e.(*script.Spawn); spawns {
		words = append(words, w.where(list, from, last)...)
	}
	var m menu
	var all []clause
	for _, o := range rest {
		if !o.holdsEffects() {
			all = append(all, w.clause(o))
		}
	}
	words = append(words, inline(&m, "", all...)...)
	line := len(s.Lines)
	s.Lines = append(s.Lines, Line{Depth: h.depth, At: at, Remove: func() {
		for i := last; i >= from; i-- {
			slice.RemoveAt(list, i)
		}
	}})
	if wrapped > 0 {
		h.Subject, at = true, at+"/do/1"
	}
	for _, o := range rest {
		w.nested(s, &m, h, at, o, script.VerbOf(e))
	}
	s.Lines[line].Pieces = append(words, m.chip("more")...).after(func() { reconcile(e) })
	return line
}

var placeholder = regexp.MustCompile(`\{(\w+)(?::([^|]*)\|([^}]*))?\}`)

// sentence fills in a verb's own sentence, and lists the options that are no part of it.
func (w *Script) sentence(e script.Effect, who func() phrase) (p phrase, rest []option) {
	sentence, rest := wordingOf(e).sentence, optionsOf(e)
	var blanks []phrase
	for _, match := range placeholder.FindAllStringSubmatch(sentence, -1) {
		i := slices.IndexFunc(rest, func(o option) bool { return o.Key == match[1] })
		switch {
		case i < 0:
			blanks = append(blanks, who())
			continue
		case match[2] != "":
			blanks = append(blanks, either(field[bool](rest[i]), match[2], match[3]))
		default:
			blanks = append(blanks, w.blank(rest[i]))
		}
		rest = slices.Delete(rest, i, i+1)
	}
	if spawn, ok := e.(*script.Spawn); ok && spawn.Count > 1 && spawn.Creature != "" {
		blanks[1][0].Text = text.Plural(blanks[1][0].Text)
	}
	rest = slices.DeleteFunc(rest, func(o option) bool { return o.Required && o.Kind == script.KindFlag })
	return say(placeholder.ReplaceAllString(sentence, "_"), blanks...), rest
}

// reconcile keeps two options that go together from parting.
func reconcile(e script.Effect) {
	if with, ok := e.(*script.With); ok && with.Selection == script.WithLowest {
		with.Stat = cmp.Or(with.Stat, catalog.Health)
	} else if ok {
		with.Stat = ""
	}
}

// nested writes the lines of an option that holds effects. An empty one that is seldom wanted goes in the menu.
func (w *Script) nested(s *Section, m *menu, h Happenings, at string, o option, verb *script.Verb) {
	at += "/" + o.Key
	switch o.Kind {
	case script.KindBranches:
		w.branches(s, m, h, at, o)
	case script.KindBands:
		w.bands(s, m, h, at, o)
	case script.KindEffects:
		inner := h.inner(at, field[[]script.Effect](o), verb.Name != script.NameOf[*script.If]() && o.Key != "else")
		wanted := o.Required || o.Key == "fail" || o.Key == "pass" || o.Key != "else" && verb.Is(script.Fleeting)
		if wanted || o.value.Len() > 0 {
			w.under(s, inner, say(o.clause), nil)
		} else {
			m.offer("Add", o.label, func() { *inner.Effects = []script.Effect{&script.Say{}} })
		}
	}
}

// under writes a heading, and then the effects that it leads to.
func (w *Script) under(s *Section, h Happenings, heading phrase, remove func()) {
	s.Lines = append(s.Lines, Line{Pieces: append(heading, w.adder("add", h)), Remove: remove, Depth: h.depth, Heading: true, At: h.At})
	w.effectLines(s, h)
}

func (w *Script) branches(s *Section, m *menu, h Happenings, at string, o option) {
	list := field[[]script.Branch](o)
	m.offer("Add", o.label, func() { *list = append(*list, script.Branch{}) })
	for i := range *list {
		var more menu
		b := &(*list)[i]
		heading := say("On the answer _ _", prose(&b.Label, "The answer"), inline(&more, "",
			proseClause("Explain it", &b.Text, "explained as _"), proseClause("Name the step", &b.Outcome, "recorded as _"),
			w.ifClause("Offered only if", &b.If, "offered if _")))
		w.under(s, h.inner(at+"/"+strconv.Itoa(i+1), &b.Do, false), append(heading, more.chip("more")...), func() { slice.RemoveAt(list, i) })
	}
}

func (w *Script) bands(s *Section, m *menu, h Happenings, at string, o option) {
	const step = 5
	list, highest := field[[]script.Band](o), step
	for i := range *list {
		b := &(*list)[i]
		highest = b.From
		heading := say("On a total of _ or more:", upTo("The total", 0, catalog.MaxCost).of(&b.From))
		w.under(s, h.inner(at+"/"+strconv.Itoa(i+1), &b.Do, true), heading, func() { slice.RemoveAt(list, i) })
	}
	m.offer("Add", o.label, func() { *list = append(*list, script.Band{From: highest + step}) })
}
