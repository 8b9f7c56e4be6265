package workshop

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/form"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

func textField(label, hint, at string, lines int, s *string) *Field {
	return &Field{Label: label, Hint: hint, Text: *s, Lines: lines, at: at, Set: func(typed string) { *s = strings.TrimSpace(typed) }}
}

// listField has one entry on each line.
func listField(label, hint string, lines int, list *[]string) *Field {
	return &Field{Label: label + ", one to a line", Hint: hint, Text: strings.Join(*list, "\n"), Lines: lines, Set: func(typed string) {
		*list = nil
		for line := range strings.Lines(typed) {
			if line = strings.TrimSpace(line); line != "" {
				*list = append(*list, line)
			}
		}
	}}
}

func (d *Draft) summaryField() *Field {
	return textField("In one line", "For those you share it with", "", 1, &d.source.Manifest.Summary)
}

func (d *Draft) packBlocks() []*Block {
	add := Action{Label: "Add a mission", Do: func() {
		mission := &script.Mission{ID: freshID(d.source, "mission"), Title: "New mission"}
		part := &pack.Part{Name: freshFile(d.source, "mission"), Play: pack.Play{Mission: mission}}
		d.source.Parts, d.Place = append(d.source.Parts, part), Place{Part: part.Name}
		addScenario(d.source, part, &pack.Part{Play: pack.Play{Scenario: firstScenario()}})
	}}
	fields := []*Field{textField("Title", "", "title", 1, &d.source.Manifest.Title), d.summaryField()}
	return append([]*Block{{Fields: fields, Actions: []Action{add}}}, d.extraBlocks(form.NewScript(d.Content(), names{d, &pack.Part{}}))...)
}

func (b builder) mission() []*Block {
	m, alone := b.part.Mission, len(missionParts(b.source)) == 1
	title := textField("Title", "", "mission/title", 1, &m.Title)
	fields := []*Field{title, textField("Briefing", "Read aloud before the first scenario", "", 5, &m.Briefing)}
	others := []*Field{textField("Advice", "Who it suits, and how long it takes", "", 1, &m.Advice), listField("Miniatures", "6 zombies", 3, &m.Miniatures)}
	if set := title.Set; alone {
		title.Set = func(typed string) {
			set(typed)
			b.source.Manifest.Title = cmp.Or(m.Title, "Untitled")
		}
		others = append([]*Field{b.summaryField()}, others...)
	}
	shared := Action{Label: "Cards, events or XP for every scenario", Do: func() { b.Place.Tab = Deck }}
	blocks := []*Block{
		{Half: true, Fields: fields},
		{Half: true, Fields: others},
		b.scenarios(),
		b.rules("Rules for every scenario", &m.Rules),
		{Sentences: b.words.Mission(m, &b.part.Ruleset), Actions: []Action{shared}},
	}
	if alone {
		blocks = append(blocks, b.extraBlocks(b.words)...)
	}
	return blocks
}

func (b builder) scenarios() *Block {
	m := b.part.Mission
	block := &Block{
		Name: "Scenarios, in order", Hint: "Click one in the list at the left for its enemies, deck and clues.",
		at: "mission/scenarios", Columns: []Column{{"Title", 2}, {"Healing", 3}},
	}
	for _, part := range scenariosOf(b.source, m) {
		row := &Row{Name: titleOf(part), Cells: []form.Piece{form.Prose("Title", &part.Scenario.Title)}, Happens: form.Healing(part.Scenario)}
		row.Menu = []Action{{Label: "Open", Do: func() { b.Place = Place{Part: part.Name} }}}
		if m.Rooms == nil && part != b.part {
			row.Menu = append(row.Menu, Action{Label: "Duplicate", Do: func() { duplicateScenario(b.source, b.part, part) }})
			row.Menu = append(row.Menu, moves(m.Scenarios, slices.Index(m.Scenarios, part.Scenario.ID))...)
			row.Menu = append(row.Menu, Action{"Delete", func() { removeScenario(b.source, b.part, part) }, true})
		}
		block.Rows = append(block.Rows, row)
	}
	if m.Rooms == nil {
		block.Prompt = "Type the title of the next scenario, and press Enter"
		block.Add = func(title string) {
			def := firstScenario()
			def.Title = title
			addScenario(b.source, b.part, &pack.Part{Play: pack.Play{Scenario: def}})
		}
	}
	return block
}

// AddScenario puts one at the end of the mission on show, and goes to its page. It is for use within an Edit.
func (d *Draft) AddScenario() {
	mission := slice.Find(d.source.Parts, func(p *pack.Part) bool { return p.Mission != nil })
	if part := partNamed(d.source, d.Place.Part); part != nil {
		mission = cmp.Or(missionOf(d.source, part), mission)
	}
	if mission == nil || mission.Mission.Rooms != nil {
		d.refuse(text.Refuse("A scenario needs a mission that is played in order, and not by rooms."))
		return
	}
	part := &pack.Part{Play: pack.Play{Scenario: firstScenario()}}
	addScenario(d.source, mission, part)
	d.Place = Place{Part: part.Name, Tab: Story}
}

func (b builder) rules(name string, rules *[]script.Rule) *Block {
	block := &Block{Name: name, Columns: []Column{{"Name", 1}, {"Rule", 4}}, Prompt: "Type a rule, as “Darkness: nobody sees beyond 12 inches”, and press Enter"}
	block.Add = func(typed string) {
		title, words := titled(typed)
		*rules = append(*rules, script.Rule{Title: cmp.Or(title, "Special rule"), Text: words})
	}
	block.Paste = b.lineByLine(block.Add)
	for i := range *rules {
		rule := &(*rules)[i]
		cells := []form.Piece{form.Prose("Name", &rule.Title), form.Prose("Rule", &rule.Text)}
		block.Rows = append(block.Rows, &Row{Name: rule.Title, Cells: cells, Menu: rowMenu(rules, i, func(*script.Rule) {})})
	}
	return block
}

func (b builder) story() []*Block {
	def := b.part.Scenario
	fields := []*Field{textField("Title", "", "scenario/title", 1, &def.Title), textField("Briefing", "Read aloud before the game", "", 7, &def.Briefing)}
	rules := b.rules("Special rules", &def.Rules)
	rules.Hint = "Name one “Target Point” to say where enemies head when they see nobody."
	return []*Block{{Half: true, Fields: fields}, {Half: true, Sentences: b.words.Course(def)}, rules}
}

// openingOf finds the trigger that sets a scenario up, or gives -1.
func openingOf(part *pack.Part) int {
	return slices.IndexFunc(part.Triggers, func(t script.Trigger) bool {
		return part.Scenario != nil && t.On == script.OnSetup && t.If == nil && t.Among == nil && t.Turns == nil
	})
}

func triggerKey(part *pack.Part, i int) string {
	if i < 0 {
		return "trigger/none"
	}
	return "trigger/" + string(part.Triggers[i].On) + "-" + strconv.Itoa(i+1)
}

func (b builder) setUp() []*Block {
	def, i := b.part.Scenario, openingOf(b.part)
	h := form.Happenings{At: triggerKey(b.part, i), Effects: new([]script.Effect)}
	if i >= 0 {
		h.Effects = &b.part.Triggers[i].Do
	}
	opening := b.words.Opening(def, h, func() {
		if i < 0 {
			b.part.Triggers = append(b.part.Triggers, script.Trigger{On: script.OnSetup, Do: *h.Effects})
		} else if *h.Effects == nil {
			slice.RemoveAt(&b.part.Triggers, i)
		}
	})
	return []*Block{
		{Sentences: opening},
		{Half: true, Fields: []*Field{listField("Set-up steps", `The heroes start within 3" of the bottom edge.`, 6, &def.Setup)}},
		{Half: true, Fields: []*Field{listField("Terrain", "A ruined tower", 2, &def.Terrain), listField("Miniatures", "6 zombies", 2, &def.Miniatures)}},
		{Name: "Diagram", at: "scenario/diagram", Diagram: &Diagram{def.Diagram, func(drawn *geom.Diagram) { def.Diagram = drawn }}},
	}
}
