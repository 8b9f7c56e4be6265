// Package missions is the screen for choosing a scenario and making ready to play it.
package missions

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/printout"
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/floorplan"
	"rangerbook/ui/rangers/patrols"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// A route's item is a scenario, a mission, a mission's map, a past mission's log, a new patrol, or the form for one's own.
const (
	mapSuffix  = "/map"
	logPrefix  = "/log/"
	ownItem    = "/own"
	patrolItem = "/patrol"
)

// place is what the screen has on show.
type place struct {
	// mission is "" for a scenario of the player's own; scenario is "" for a mission's map.
	mission, scenario string
	log               int // the number of a past mission, to show in place of either
	newPatrol         bool
}

type missions struct {
	host    screen.Host
	content fyne.CanvasObject

	place
	chosenAt string // how far play had come when the place was chosen
	logs     []sheet.MissionLog
	logsAt   int64 // their revision

	tabs                  *widgets.Tabs
	strip                 *widgets.List[*widgets.Chip]
	top                   fyne.CanvasObject
	about, print, abandon *widgets.Button
	pages                 *fyne.Container
	// The pages are built when first wanted.
	prepare *prepare
	own     *own
	plan    *floorplan.Pane
	patrols *patrols.Page
}

// New builds the screen.
func New(host screen.Host) screen.Screen {
	m := &missions{host: host, strip: widgets.NewChips(), pages: paint.Inset(0, 0)}
	m.tabs = widgets.NewTabs(func(i int) { m.goTo(m.tabItem(i))() })
	m.about = widgets.NewButton("The orders", nil).WithIcon(theme.IconBook).Quiet().Small()
	m.print = widgets.NewButton("", nil).WithIcon(theme.IconPrint).Quiet().Small()
	m.abandon = widgets.NewButton("Abandon", nil).Danger().Quiet().Small()
	m.top = paint.Row(paint.Grow(m.strip), m.print, m.about)
	m.content = paint.Inset(paint.Margin, paint.Gap, paint.Column(paint.Row(paint.Grow(m.tabs), m.abandon), m.top, paint.Grow(m.pages)))
	return m
}

func (m *missions) Content() fyne.CanvasObject { return m.content }

func (m *missions) view() view.Missions { return m.host.View().Rangers().Missions() }

func (m *missions) goTo(item string) func() {
	return func() { m.host.Go(screen.Route{Page: screen.Missions, Item: item}) }
}

// tabItem opens a mission that is done at its latest log.
func (m *missions) tabItem(tab int) string {
	all := m.view().All()
	if tab >= len(all) {
		return []string{patrolItem, ownItem}[tab-len(all)]
	}
	if logs := m.logsOf(all[tab].ID); len(logs) > 0 && logs[len(logs)-1].Finished && !all[tab].UnderWay {
		return logItem(logs[len(logs)-1])
	}
	return all[tab].ID
}

func logItem(log sheet.MissionLog) string { return logPrefix + strconv.Itoa(log.Number) }

// past lists the missions that are over.
func (m *missions) past() []sheet.MissionLog {
	if record := m.host.Record(); record.Revision() != m.logsAt {
		logs, _ := record.MissionLogs() // the Journal says why, if the record cannot be read
		m.logs, m.logsAt = slices.DeleteFunc(logs, func(log sheet.MissionLog) bool { return log.Number == 0 }), record.Revision()
	}
	return m.logs
}

func (m *missions) logsOf(mission string) []sheet.MissionLog {
	return slice.Filter(m.past(), func(log sheet.MissionLog) bool { return log.ID == mission })
}

// Visit opens a route's item. With none it stays where the player left it,
// unless play has moved on since: then it opens whatever comes next.
func (m *missions) Visit(item string) {
	if item != "" || m.chosenAt != m.view().Progress() {
		m.choose(item)
		m.Refresh()
	}
}

func (m *missions) choose(item string) {
	m.place, m.chosenAt = place{newPatrol: item == patrolItem}, m.view().Progress()
	if m.plan != nil {
		m.plan.Reset()
	}
	if i := slices.IndexFunc(m.past(), func(log sheet.MissionLog) bool { return logItem(log) == item }); i >= 0 {
		m.mission, m.log = m.past()[i].ID, i+1
	} else if item != ownItem && !m.newPatrol {
		id, wantsMap := strings.CutSuffix(item, mapSuffix)
		if m.mission, m.scenario = m.view().Find(id); wantsMap {
			m.scenario = ""
		}
	}
}

func (m *missions) Refresh() {
	// An undo can take away the end of a mission, and with it the log.
	if m.chosenAt == "" || m.log > len(m.past()) {
		m.choose(m.mission)
	}
	// And it can take the party back out of a room.
	if _, found := m.view().Find(m.scenario); found == "" {
		m.scenario = ""
	}
	mission := m.showTabs()
	m.about.OnTapped, m.abandon.OnTapped = func() { m.showOrders(mission) }, func() { m.confirmAbandon(mission, m.giveUp) }
	paint.SetVisible(m.abandon, m.log == 0 && m.view().CanAbandon(mission.ID))
	m.showPrint(mission)
	paint.SetVisible(m.about, hasOrders(mission))
	paint.SetVisible(m.top, mission.ID != "" && m.scenario != "" || mission.HasMap || len(m.logsOf(mission.ID)) > 0)
	m.showStrip(mission)
	m.turnTo(m.page(mission))
}

// showPrint leaves a scenario's aid to its own page.
func (m *missions) showPrint(mission view.Mission) {
	label, what := "Print the map", printout.AidFor(mission.ID)
	if m.log > 0 {
		label, what = "Print the log", printout.LogOf(m.log)
	}
	m.print.Set(label, "", func() { m.host.Print(string(what)) })
	paint.SetVisible(m.print, m.log > 0 || mission.HasMap && m.scenario == "")
}

// Showing implements screen.Briefer.
func (m *missions) Showing() string {
	if m.scenario == "" && m.log == 0 && slices.ContainsFunc(m.view().All(), func(other view.Mission) bool { return other.ID == m.mission && other.HasMap }) {
		return m.mission
	}
	return m.scenario
}

func (m *missions) page(mission view.Mission) fyne.CanvasObject {
	switch scenario, found := m.view().Scenario(m.scenario); {
	case m.newPatrol:
		return m.patrolPage()
	case m.log > 0:
		return m.survey(m.view().Recall(m.past()[m.log-1]), nil)
	case found:
		if m.prepare == nil {
			m.prepare = newPrepare(m.host)
		}
		return m.prepare.show(scenario, m.waysOut(mission))
	case mission.HasMap:
		return m.survey(m.view().Survey(mission.ID), m.waysOut(mission))
	case mission.ID == "":
		if m.own == nil {
			m.own = newOwn(m.host)
		}
		return m.own.show()
	}
	return nil
}

func (m *missions) patrolPage() fyne.CanvasObject {
	if m.patrols == nil {
		var err error
		if m.patrols, err = patrols.New(m.host); err != nil {
			m.host.Caution(text.Sentence(err))
			return nil
		}
	}
	return m.patrols.Show(m.past())
}

func (m *missions) survey(s view.Survey, waysOut []widgets.Action) fyne.CanvasObject {
	if m.plan == nil {
		m.plan = floorplan.New(m.host, func(id string) { m.goTo(id)() })
	}
	m.plan.Offer(waysOut)
	m.plan.Show(s)
	return m.plan.Content()
}

func (m *missions) turnTo(page fyne.CanvasObject) {
	if page != nil && !slices.Contains(m.pages.Objects, page) {
		m.pages.Add(page)
	}
	for _, other := range m.pages.Objects {
		paint.SetVisible(other, other == page)
	}
}

// showTabs gives the mission on the open tab, which for the player's own has no ID.
func (m *missions) showTabs() (open view.Mission) {
	var names []string
	all := m.view().All()
	selected := len(all) + 1
	if m.newPatrol {
		selected = len(all)
	}
	for i, mission := range all {
		name := mission.Title
		switch {
		case mission.UnderWay:
			name += " (under way)"
		case mission.Done:
			name += " (done)"
		}
		if names = append(names, name); mission.ID == m.mission {
			selected, open = i, mission
		}
	}
	m.tabs.SetNames(append(names, "New patrol", "Your own")...)
	m.tabs.Select(selected)
	return open
}

// showStrip lists a mission's logs, then its scenarios. With a map, the rooms are found there instead.
func (m *missions) showStrip(mission view.Mission) {
	var stops []widgets.Action
	add := func(title string, icon theme.Icon, selected bool, item string) {
		stops = append(stops, widgets.Action{Choice: widgets.Choice{Title: title, Icon: icon, Selected: selected}, Do: m.goTo(item)})
	}
	for _, log := range m.logsOf(mission.ID) {
		add(log.Standing, theme.IconJournal, log.Number == m.log, logItem(log))
	}
	if title := "The map"; mission.HasMap {
		if len(stops) > 0 && !mission.UnderWay {
			title = "Play it again"
		}
		add(title, theme.IconMissions, m.scenario == "" && m.log == 0, mission.ID+mapSuffix)
	}
	for _, stop := range mission.Stops {
		if selected := stop.ID == m.scenario; selected || !stop.OnMap || stop.ID == m.view().Entered() {
			remark, icon := standingOf(stop, mission)
			add(stop.Title+remark, icon, selected, stop.ID)
		}
	}
	widgets.Fill(m.strip, stops, (*widgets.Chip).Offer)
}

func standingOf(stop view.Stop, mission view.Mission) (remark string, icon theme.Icon) {
	switch {
	case stop.OnTable:
		return " (in play)", theme.IconDie
	case stop.Open && mission.Done && !mission.UnderWay:
		return " (play again)", theme.IconNext
	case stop.Open:
		return " (next)", theme.IconNext
	case stop.Played:
		return " (played)", theme.IconStar
	}
	return "", theme.IconLock
}

func hasOrders(mission view.Mission) bool {
	return strings.TrimSpace(mission.Briefing+mission.Advice) != "" || len(mission.Miniatures) > 0 || mission.Page > 0
}

func (m *missions) showOrders(mission view.Mission) {
	content := []fyne.CanvasObject{widgets.Story(strings.TrimSpace(mission.Briefing)), widgets.Strong(mission.Advice)}
	if len(mission.Miniatures) > 0 {
		content = append(content, widgets.Labelled("Miniatures for the whole mission", widgets.Body(strings.Join(slice.Map(mission.Miniatures, text.UpperFirst), "\n"))))
	}
	if mission.Page > 0 {
		content = append(content, widgets.Muted(sheet.Cite("Page ", mission.Page, mission.Book)))
	}
	widgets.NewDialog(m.host.Window(), mission.Title, 600, content...).Open()
}

// waysOut offers to go on with the mission that stands in the way of the one on show, or to give it up.
func (m *missions) waysOut(shown view.Mission) []widgets.Action {
	for _, other := range m.view().All() {
		if other.UnderWay && shown.ID != "" && other.ID != shown.ID && m.view().CanAbandon(other.ID) {
			abandon := func() error { return m.host.Do(aftermath.AbandonMission{}) }
			return []widgets.Action{
				widgets.Titled("Go on with "+other.Title, m.goTo(other.ID)),
				widgets.Titled("Abandon "+other.Title, func() { m.confirmAbandon(other, abandon) }),
			}
		}
	}
	return nil
}

func (m *missions) confirmAbandon(mission view.Mission, abandon func() error) {
	widgets.Confirm(m.host.Window(), "Abandon "+cmp.Or(mission.Title, "your own mission")+"?",
		"The company goes home to heal, recruit and resupply. Guests leave, and the mission starts from its beginning next time. Its log stays on its tab.",
		"Abandon it", abandon)
}

// giveUp shows the log that the mission leaves, where a clean map would look like a loss.
func (m *missions) giveUp() error {
	had := len(m.past())
	err := m.host.Do(aftermath.AbandonMission{})
	if logs := m.past(); len(logs) > had {
		m.host.LeadOn(screen.Route{Page: screen.Missions, Item: logItem(logs[had])})
	}
	return err
}

// TypedRune has a letter choose a room on the map.
func (m *missions) TypedRune(r rune) {
	if m.plan != nil && m.plan.Content().Visible() {
		m.plan.TypedRune(r)
	}
}

// TypedKey has Enter begin the scenario on show.
func (m *missions) TypedKey(e *fyne.KeyEvent) {
	switch {
	case !widgets.IsEnter(e):
	case m.newPatrol:
		m.patrols.Take()
	case m.scenario != "":
		m.prepare.begin.Press()
	case m.mission == "":
		m.own.begin.Press()
	}
}
