package workshop

import (
	"cmp"
	"slices"
	"strconv"

	"rangerbook/core/geom"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/form"
)

// Place is a page of a draft: a tab of one of its files, or a definition. With neither, it is about the pack itself.
type Place struct {
	Part string `json:"part,omitempty"`
	Tab  Tab    `json:"tab,omitempty"`
	Kind string `json:"kind,omitempty"`
	ID   string `json:"id,omitempty"`
}

// Tab is one subject of a mission or a scenario, by the name that players see.
type Tab string

// The tabs.
const (
	Mission Tab = "Mission"
	Story   Tab = "Story"
	SetUp   Tab = "Set-up"
	Deck    Tab = "Deck"
	Clues   Tab = "Clues"
	ToTry   Tab = "To try"
	Timed   Tab = "Timed"
	XP      Tab = "XP"
	More    Tab = "More"
)

func tabsOf(part *pack.Part) (tabs []Tab) {
	if part.Mission != nil {
		tabs = append(tabs, Mission)
	}
	if part.Scenario != nil {
		tabs = append(tabs, Story, SetUp)
	}
	return append(tabs, Deck, Clues, ToTry, Timed, XP, More)
}

// hasPages is false for a file of definitions alone.
func hasPages(part *pack.Part) bool {
	return part.Mission != nil || part.Scenario != nil || holdsPlay(part)
}

func holdsPlay(part *pack.Part) bool {
	return len(part.Blocks())+len(part.Tables)+len(part.Conducts)+len(part.Statuses)+len(part.Powers) > 0
}

// Page is all that one place shows. Whatever on it makes a change is for use within an Edit.
type Page struct {
	Place Place
	Title string
	Tabs  []Entry
	// Faults are those that belong to no one thing on it.
	Faults     []string
	Blocks     []*Block
	Definition *Definition
}

// Entry is a way to a place.
type Entry struct {
	Place  Place
	Name   string
	Lead   string // a scenario's number
	Faults int
}

// Block is a panel of a page. It shows whichever of these it has, in this order.
type Block struct {
	Name, Hint string
	// Half is set for one that can share its line with the next.
	Half      bool
	Faults    []string
	Fields    []*Field
	Sentences *form.Section
	Diagram   *Diagram
	Columns   []Column
	Rows      []*Row
	// Add takes what is typed under the rows, and Prompt asks for it. Paste takes many rows, and says what it made of them.
	Prompt  string
	Add     func(typed string)
	Paste   func(pasted string) (news string)
	Actions []Action

	at string
}

// Field is a text with a label.
type Field struct {
	Label, Hint, Text string
	// Lines is how many it shows.
	Lines  int
	Set    func(string)
	Faults []string

	at string
}

// Diagram is a scenario's set-up, or nil until one is drawn.
type Diagram struct {
	Shown *geom.Diagram
	Set   func(*geom.Diagram)
}

// Column heads the lead, a cell or what happens, and takes its share of the width.
// One with no share is as wide as a card's name or a range.
type Column struct {
	Name  string
	Share float32
}

// Row is a line of a grid. It has a Lead or Happens if the others do.
type Row struct {
	Name    string
	Lead    *form.Section
	Cells   []form.Piece
	Happens *form.Section
	Menu    []Action
	Faults  []string

	at []string
}

// Action is a change that takes one click.
type Action struct {
	Label string
	Do    func()
	// Removes marks one that takes something away.
	Removes bool
}

// Outline lists the missions with their scenarios, then whatever else there is.
func (d *Draft) Outline() (all []Entry) {
	missions := missionParts(d.source)
	if len(missions) != 1 {
		all = append(all, Entry{Name: d.Title()})
	}
	var listed []*pack.Part
	add := func(part *pack.Part, lead string) {
		if hasPages(part) && !slices.Contains(listed, part) {
			listed = append(listed, part)
			all = append(all, Entry{Place: Place{Part: part.Name, Tab: tabsOf(part)[0]}, Name: titleOf(part), Lead: lead})
		}
	}
	for _, mission := range missions {
		add(mission, "")
		for i, part := range scenariosOf(d.source, mission.Mission) {
			add(part, strconv.Itoa(i+1))
		}
	}
	for _, part := range d.source.Parts {
		add(part, "")
	}
	defs := d.definitions()
	slices.SortStableFunc(defs, func(a, b camp.Define) int {
		return slices.Index(Kinds, companyview.Kind(a.Kind())) - slices.Index(Kinds, companyview.Kind(b.Kind()))
	})
	for _, def := range defs {
		all = append(all, Entry{Place: placeOf(def), Name: cmp.Or(def.About().Name, "Unnamed")})
	}
	for i, entry := range all {
		all[i].Faults = d.countFaults(entry.Place.Holds)
	}
	return all
}

// Holds reports whether another place is the same but for its tab.
func (p Place) Holds(other Place) bool {
	p.Tab = other.Tab
	return p == other
}

func (d *Draft) firstPlace() Place {
	if missions := missionParts(d.source); len(missions) == 1 {
		return Place{Part: missions[0].Name, Tab: Mission}
	}
	return Place{}
}

// Page is the page at the draft's Place, or its first if that has gone.
func (d *Draft) Page() *Page {
	def, definer := d.defined(d.Place)
	part := partNamed(d.source, d.Place.Part)
	if definer == nil && (part == nil || !hasPages(part)) {
		d.Place = d.firstPlace()
		part = partNamed(d.source, d.Place.Part)
	}
	page := &Page{Title: d.Title()}
	switch {
	case definer != nil:
		page.Title, page.Definition = cmp.Or(def.About().Name, "Unnamed"), d.definitionPage(def)
	case part != nil:
		d.partPage(page, part)
	default:
		page.Blocks = d.packBlocks()
	}
	page.Place = d.Place
	page.showFaults(d.check())
	return page
}

func (d *Draft) partPage(page *Page, part *pack.Part) {
	tabs := tabsOf(part)
	if !slices.Contains(tabs, d.Place.Tab) {
		d.Place.Tab = tabs[0]
	}
	// A newcomer would take an empty mission's tabs for those of its first scenario.
	if d.Place.Tab == Mission && part.Scenario == nil && !holdsPlay(part) {
		tabs = tabs[:1]
	}
	for _, tab := range tabs {
		at := Place{Part: part.Name, Tab: tab}
		page.Tabs = append(page.Tabs, Entry{Place: at, Name: string(tab), Faults: d.countFaults(func(p Place) bool { return p == at })})
	}
	b := builder{names{d, part}, form.NewScript(d.Content(), names{d, part})}
	page.Title, page.Blocks = titleOf(part), map[Tab]func() []*Block{
		Mission: b.mission, Story: b.story, SetUp: b.setUp, Deck: b.deck, Clues: b.clues, ToTry: b.toTry, Timed: b.timed, XP: b.xp, More: b.more,
	}[d.Place.Tab]()
}

// builder makes the blocks of one file's pages.
type builder struct {
	names
	words *form.Script
}
