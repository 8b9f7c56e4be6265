package page

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// The paths. The first four are panes of the table, which a tablet shows together.
const (
	bandPath      = "/"
	enemiesPath   = "/enemies"
	tryPath       = "/try"
	storyPath     = "/story"
	rollPath      = "/roll"
	morePath      = "/more"
	sheetPath     = "/sheet"
	referencePath = "/reference"
	notePath      = "/note"
	briefingPath  = "/briefing"
	seatsPath     = "/seats"
)

// page builds the screen at one address.
type page struct {
	Scene
	at address
	// table is nil between games, and while sides plan.
	table  *sheet.Table
	prompt *sheet.Prompt
	// awaited names whom the prompt waits for, unless it is for him.
	awaited          string
	playing, rangers bool
}

func newPage(s Scene, at address) *page {
	p := &page{
		Scene: s, at: at, table: s.View.Table(), prompt: s.View.Prompt(), awaited: s.Player.Awaits(s.View),
		playing: s.View.Stage() == sheet.Playing, rangers: s.View.Takes(play.Attack{}),
	}
	if at.path == "" || at.path == enemiesPath && !p.playing {
		p.at.path = bandPath
	}
	return p
}

// screen is all that the templates show.
type screen struct {
	Campaign, Sight string
	Title, Subtitle string
	Trail           []step
	// Table is set where the panes are the table's. Side is the story, or nil.
	Table   bool
	Columns [][]pane
	Side    *pane
	Card    *card
	// Waiting stands for a card that is not on show, or for somebody else's question.
	Waiting *control
	// Undone is the news of somebody else's undo.
	Undone     string
	Latest     []line
	Turn, Tabs []control
}

type pane struct {
	ID     string
	Shown  bool
	Blocks []block
}

// step is a phase of the turn, or one of the stages after a game.
type step struct {
	Name      string
	Now, Done bool
}

func trail(names []string, now int) (steps []step) {
	for i, name := range names {
		steps = append(steps, step{name, i == now, i < now})
	}
	return steps
}

func (p *page) atTable() bool {
	return slices.Contains([]string{bandPath, enemiesPath, tryPath, storyPath}, p.at.path)
}

func (p *page) screen() (*screen, error) {
	s := &screen{Campaign: p.Record.Name(), Sight: p.Sight, Title: p.Record.Name(), Subtitle: p.View.Game.Title}
	blocks, found := map[string]func() []block{
		rollPath: p.freeRolls, morePath: p.more, sheetPath: p.sheets, referencePath: p.reference,
		notePath: p.note, briefingPath: p.briefing, seatsPath: p.seats,
	}[p.at.path]
	switch {
	case !found && !p.atTable():
		return nil, ErrNotFound
	case !p.Player.Seated():
		s.Columns = [][]pane{{{"seats", true, p.seats()}}}
		return s, nil
	case found:
		s.Columns = [][]pane{{{p.at.path[1:] + p.at.get("kind"), true, blocks()}}}
	default:
		p.addTable(s)
	}
	s.Undone = p.Undone
	p.addHeading(s)
	p.addCard(s)
	p.addMoments(s)
	if s.Card == nil && p.at.path != storyPath && (s.Table || p.at.path == rollPath) {
		s.Latest = p.latest()
	}
	return s, nil
}

// addMoments puts the latest step's moments where the player is looking: on a question's card, or else on the one pane that a phone shows.
func (p *page) addMoments(s *screen) {
	if !s.Table {
		return
	}
	moments := slice.Map(p.Record.Moments(), func(m sheet.Moment) block {
		return block{Heading: string(m.Kind), Title: m.Title, Text: strings.TrimSpace(m.Story + " " + strings.Join(m.Consequences, " "))}
	})
	if s.Card != nil && s.Card.Fold != "" {
		s.Card.Moments = moments
		return
	}
	for _, column := range s.Columns {
		if i := slices.IndexFunc(column, func(in pane) bool { return in.Shown }); i >= 0 {
			column[i].Blocks = append(moments, column[i].Blocks...)
			return
		}
	}
	s.Side.Blocks = append(s.Side.Blocks, moments...) // the story is read from its foot
}

func (p *page) addTable(s *screen) {
	at := func(id, path string, blocks []block) pane { return pane{id, p.at.path == path, blocks} }
	s.Table, s.Side = true, new(at("story", storyPath, p.story()))
	s.Columns = [][]pane{{at("band", bandPath, p.band())}, {}}
	if p.playing {
		s.Columns[1] = []pane{at("enemies", enemiesPath, p.enemies()), at("try", tryPath, p.things())}
	} else {
		s.Columns[1] = []pane{at("report", tryPath, p.report())}
	}
}

func (p *page) addHeading(s *screen) {
	title := "Between games"
	switch t := p.table; {
	case p.takesTurns():
		s.Title, title, s.Trail = t.TurnName(), t.Title, trail(t.Phases, slices.Index(t.Phases, t.Phase))
	case p.playing:
		s.Title, title = p.brief().Title, ""
	case t != nil:
		if s.Title, title = "After the game", t.Title; p.rangers {
			s.Trail = trail(p.View.Rangers().Guide.Stages())
		}
	}
	s.Subtitle = sheet.Dotted(p.Player.Name(p.View), title)
}

func (p *page) takesTurns() bool {
	return p.playing && p.table != nil && (p.rangers || p.View.Warband().Game().Turns)
}

// brief is that of the game in hand, which can always be had.
func (p *page) brief() sheet.Brief {
	brief, _ := p.View.NextBrief()
	return brief
}

// addCard shows the card that he has opened, or else the one that play brings.
func (p *page) addCard(s *screen) {
	due, folded := p.dueCard(), address{}
	if s.Card = p.openCard(); due != nil {
		folded = folded.with("fold", due.ID)
		if s.Card == nil && s.Table && p.at.get("fold") != due.ID {
			s.Card, due.Fold = due, address{p.at.path, folded.query}.String()
		}
	}
	if s.Card == nil && s.Table {
		s.Card = p.toldCard()
	}
	held := p.prompt != nil && !p.prompt.Optional
	switch {
	case held && p.awaited != "":
		s.Waiting = new(link("Waiting for "+p.awaited, address{path: storyPath}).noted(p.prompt.Title, "").pictured("hourglass").as("others"))
	case due != nil && s.Card != due && (s.Card == nil && s.Table || held):
		s.Waiting = new(link(due.Title, p.back()).noted("Show", "").pictured("die").as("yours"))
	}
	s.Turn, s.Tabs = p.turnButtons(), p.tabs(folded)
}

// back is the table, with nothing folded away.
func (p *page) back() address {
	if p.atTable() {
		return address{path: p.at.path}
	}
	return address{path: bandPath}
}

// told is the table, with all that happens from now on.
func (p *page) told() address { return p.back().withNumber("told", p.Record.JournalLength()) }

func (p *page) turnButtons() []control {
	if !p.atTable() {
		return nil
	}
	buttons := []control{p.undoButton()}
	switch t := p.table; {
	case p.takesTurns():
		if len(t.Phases) > 2 {
			buttons = append(buttons, p.send(t.NextPhase, p.back()))
		}
		buttons = append(buttons, p.send(t.EndTurn, p.told()).as(primary))
	case p.playing && t != nil && len(t.Things) > 0: // a battle's one action, which ends it
		buttons = append(buttons, p.send(t.Things[0].Tries()[0], p.told()).as(primary))
	}
	return buttons
}

func (p *page) tabs(folded address) []control {
	tab := func(label, icon, path, class string) control {
		c := link(label, address{path, folded.query}).pictured(icon).as(class)
		c.On = p.at.path == path
		return c
	}
	whole, more := link("Table", address{path: bandPath}).pictured("swords").as("wide"), tab("More", "menu", morePath, "")
	whole.On = p.atTable()
	tabs := []control{whole, tab("Band", "company", bandPath, "narrow")}
	if p.playing {
		tabs = append(tabs, tab("Enemies", "swords", enemiesPath, "narrow"), tab("Try", "star", tryPath, "narrow"))
	} else {
		tabs = append(tabs, tab("Report", "after", tryPath, "narrow"))
	}
	more.On = !whole.On && p.at.path != rollPath
	return append(tabs, tab("Story", "journal", storyPath, "narrow"), tab("Roll", "die", rollPath, ""), more)
}

func (p *page) more() []block {
	to := func(label, detail, icon, path string) control {
		return link(label, address{path: path}).noted("", detail).pictured(icon)
	}
	blocks := section("", rows, []control{
		to("Your sheet", "Stats, gear and portraits", "company", sheetPath),
		to("Reference", "Rules, spells, creatures and items", "book", referencePath),
		to("Write a note", "It goes into the journal", "pencil", notePath),
		to("Briefing", "The set-up and special rules", "missions", briefingPath),
		to("Change whom you play", cmp.Or(p.Player.Name(p.View), "Nobody"), "settings", seatsPath),
	})
	if !p.takesTurns() {
		return blocks
	}
	return append(blocks, section("This game", rows, []control{
		p.send(p.table.Draw(), p.told()).pictured("card"), p.send(p.table.EndGame, p.told()).pictured("after"),
	})...)
}
