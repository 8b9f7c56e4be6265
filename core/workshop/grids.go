package workshop

import (
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/form"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

const happens = "What happens"

func moves[T any](list []T, i int) (all []Action) {
	if i > 0 {
		all = append(all, Action{Label: "Move up", Do: func() { list[i-1], list[i] = list[i], list[i-1] }})
	}
	if i >= 0 && i < len(list)-1 {
		all = append(all, Action{Label: "Move down", Do: func() { list[i+1], list[i] = list[i], list[i+1] }})
	}
	return all
}

// rowMenu is what can be done to any row. Distinguish makes a duplicate differ where it must.
func rowMenu[T any](list *[]T, i int, distinguish func(*T)) []Action {
	duplicate := Action{Label: "Duplicate", Do: func() {
		twin := clone((*list)[i])
		distinguish(&twin)
		*list = slices.Insert(*list, i+1, twin)
	}}
	return slices.Concat([]Action{duplicate}, moves(*list, i), []Action{{"Delete", func() { slice.RemoveAt(list, i) }, true}})
}

func sentence(pieces ...form.Piece) *form.Section {
	return &form.Section{Lines: []form.Line{{Pieces: pieces}}}
}

// scope says whose hooks a file holds, unless they are a scenario's.
func (b builder) scope(hint string) string {
	switch {
	case b.part.Scenario != nil:
		return hint
	case b.part.MissionID() != "":
		return "These are in every scenario of the mission. " + hint
	}
	return "These are in every scenario of the game. " + hint
}

func (b builder) toTry() []*Block {
	list := &b.part.Actions
	block := &Block{
		Name: "Things to try", Hint: b.scope("Each is a button at the table: a door to force, a lever to pull, a captive to free."),
		Columns: []Column{{"What", 2}, {"How", 2}, {happens, 6}}, Prompt: "Type a thing to try, as “Force the door: an action, in contact”, and press Enter",
	}
	block.Add = func(typed string) {
		label, how := named(typed)
		*list = append(*list, script.Action{ID: b.localID(label), Label: label, Text: how})
	}
	block.Paste = b.lineByLine(block.Add)
	for i := range *list {
		a := &(*list)[i]
		at := "action/" + a.ID
		block.Rows = append(block.Rows, &Row{
			Name: a.Label, at: []string{at}, Cells: []form.Piece{form.Prose("What", &a.Label), form.Prose("How", &a.Text)}, Happens: b.words.Action(at, a),
			Menu: rowMenu(list, i, func(twin *script.Action) { twin.ID = b.localID(twin.Label) }),
		})
	}
	return []*Block{block}
}

func (b builder) timed() []*Block {
	list, turns := &b.part.Triggers, 0
	if b.part.Scenario != nil {
		turns = b.part.Scenario.Turns
	}
	block := &Block{
		Name: "Timed events", Hint: b.scope("These happen by themselves: on a certain turn, as the game ends, or when a figure falls."),
		Columns: []Column{{"When", 3}, {happens, 4}}, Prompt: "Type what happens, as “Turn 4: the bridge gives way”, and press Enter",
	}
	block.Add = func(typed string) {
		when, words := timing(typed)
		*list = append(*list, script.Trigger{On: script.OnTurnEnd, Turns: when, Do: []script.Effect{&script.Say{Text: words, Pause: true}}})
	}
	add := func(label string, t script.Trigger) {
		block.Actions = append(block.Actions, Action{Label: label, Do: func() { *list = append(*list, t) }})
	}
	add("On a certain turn", script.Trigger{On: script.OnTurnEnd, Turns: []int{1}})
	add("When an enemy falls", script.Trigger{On: script.OnFigureOut, Among: &script.Filter{Who: script.Enemies}})
	add("As the game ends", script.Trigger{On: script.OnScenarioEnd})
	for i := range *list {
		if at := triggerKey(b.part, i); i != openingOf(b.part) {
			row := &Row{Name: "Event " + strconv.Itoa(len(block.Rows)+1), at: []string{at}, Menu: rowMenu(list, i, func(*script.Trigger) {})}
			row.Lead, row.Happens = b.words.Trigger(at, &(*list)[i], turns)
			block.Rows = append(block.Rows, row)
		}
	}
	return []*Block{block}
}

func (b builder) xp() []*Block {
	list := &b.part.Awards
	block := &Block{
		Name: "The XP list", Hint: b.scope("Kills pay by themselves. Each of these is a button at the table, unless “XP from the list” earns it somewhere."),
		Columns: []Column{{"For", 1}, {"Pays", 1}}, Prompt: "Type a line, as “+8 for each captive freed”, and press Enter",
	}
	block.Add = func(typed string) {
		award := readAward(typed)
		award.ID = b.localID(award.Label)
		*list = append(*list, award)
	}
	block.Paste = b.lineByLine(block.Add)
	for i := range *list {
		a := &(*list)[i]
		at := "award/" + a.ID
		block.Rows = append(block.Rows, &Row{
			Name: a.Label, at: []string{at}, Cells: []form.Piece{form.Prose("For", &a.Label)}, Happens: b.words.Award(at, a),
			Menu: rowMenu(list, i, func(twin *script.Award) { twin.ID = b.localID(twin.Label) }),
		})
	}
	return []*Block{block}
}

func (b builder) notes() *Block {
	list := &b.part.Notes
	block := &Block{
		Name: "Hidden notes", Hint: "A note stays out of sight until something reads it, and works once in a mission.",
		Columns: []Column{{"Note", 1}, {"Text", 5}, {happens, 6}}, Prompt: "Type a note, and press Enter", Add: func(typed string) { b.Create(script.RefNote, typed) },
	}
	for i := range *list {
		n := &(*list)[i]
		number := strconv.Itoa(n.Number)
		block.Rows = append(block.Rows, &Row{
			Name: "Note " + number, at: []string{"note/" + number}, Lead: sentence(form.Piece{Text: number}), Cells: []form.Piece{form.Prose("Text", &n.Text)},
			Happens: b.words.Note("note/"+number, n), Menu: rowMenu(list, i, func(twin *script.Note) { twin.Number = b.freeNote() }),
		})
	}
	return block
}

func (b builder) more() []*Block {
	return []*Block{b.statuses(), b.conducts(), b.routines(), b.powers()}
}

func (b builder) statuses() *Block {
	list := &b.part.Statuses
	block := &Block{Name: "Conditions", Columns: []Column{{"Name", 2}, {"Text", 3}, {"Its rules", 6}}, Prompt: "Type a condition, as “Soaked: -1 Move”, and press Enter"}
	block.Add = func(typed string) {
		name, words := named(typed)
		*list = append(*list, script.StatusDef{ID: freshID(b.source, name), Name: name, Text: words, Modifiers: b.words.ReadModifiers(words)})
	}
	for i := range *list {
		def := &(*list)[i]
		block.Rows = append(block.Rows, &Row{
			Name: def.Name, at: []string{"status/" + def.ID}, Cells: []form.Piece{form.Prose("Name", &def.Name), form.Prose("Text", &def.Text)},
			Happens: b.words.Status(def), Menu: rowMenu(list, i, func(twin *script.StatusDef) { twin.ID = freshID(b.source, twin.Name) }),
		})
	}
	return block
}

func (b builder) conducts() *Block {
	list := &b.part.Conducts
	block := &Block{Name: "How enemies act", Columns: []Column{{"The creature phase says", 5}, {"Of whom, and when", 6}}, Prompt: "Type what they do differently, and press Enter"}
	block.Add = func(typed string) { *list = append(*list, script.Conduct{Text: typed}) }
	for i := range *list {
		c := &(*list)[i]
		block.Rows = append(block.Rows, &Row{
			Name: opening(c.Text), at: []string{"conduct/" + strconv.Itoa(i+1)}, Cells: []form.Piece{form.Prose("Text", &c.Text)},
			Happens: b.words.Conduct(c, b.part.Actions), Menu: rowMenu(list, i, func(*script.Conduct) {}),
		})
	}
	return block
}

func (b builder) routines() *Block {
	list := &b.part.Scripts
	block := &Block{
		Name: "Routines", Hint: "A routine is something that happens in several places, or on a timer.", Columns: []Column{{"Name", 1}, {happens, 4}},
		Prompt: "Type a routine's name, and press Enter", Add: func(name string) { b.Create(script.RefScript, name) },
	}
	for i := range *list {
		s := &(*list)[i]
		at, name := "script/"+s.ID, routineName(b.source, *s)
		cell := form.Prose("Name", &s.Name)
		cell.Text, cell.Pick.Chosen = name, name
		block.Rows = append(block.Rows, &Row{
			Name: name, at: []string{at}, Cells: []form.Piece{cell}, Happens: b.words.Routine(at, s),
			Menu: rowMenu(list, i, func(twin *script.Script) { twin.ID = freshID(b.source, name) }),
		})
	}
	return block
}

func (b builder) powers() *Block {
	list := &b.part.Powers
	block := &Block{Name: "Powers", Hint: "A power has the app carry out one of your spells, abilities or items.", Columns: []Column{{"What using it does", 1}}}
	block.Actions = []Action{{Label: "Add a power", Do: func() { *list = append(*list, catalog.Power{}) }}}
	for i := range *list {
		number := strconv.Itoa(i + 1)
		block.Rows = append(block.Rows, &Row{
			Name: "Power " + number, at: []string{"power/" + number}, Happens: b.words.Power(&(*list)[i]),
			Menu: rowMenu(list, i, func(twin *catalog.Power) { twin.Of = nil }),
		})
	}
	return block
}

// lineByLine adds each pasted row as if it had been typed, with a colon after its first cell.
func (b builder) lineByLine(add func(string)) func(string) string {
	return func(pasted string) string {
		rows, left, err := rowsOf(pasted)
		b.refuse(err)
		for _, row := range rows {
			typed := row[0]
			if len(row) > 1 {
				typed += ": " + strings.Join(row[1:], " ")
			}
			add(text.Tidy(typed))
		}
		return text.Count(len(rows), "line") + " pasted." + left
	}
}
