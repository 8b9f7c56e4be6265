// Package missions is the screen for choosing a scenario and making ready to play it.
package missions

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/script"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/floorplan"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// A route's item is a scenario, a mission, a mission's map, or the form for one's own.
const (
	mapSuffix = "/map"
	ownItem   = "/own"
)

type missions struct {
	host    screen.Host
	content fyne.CanvasObject

	// mission is "" for a scenario of the player's own; scenario is "" for a mission's map.
	mission, scenario string

	tabs    *widgets.Tabs
	strip   *widgets.List[*widgets.Chip]
	top     fyne.CanvasObject
	about   *widgets.Button
	abandon *widgets.Button
	pages   *fyne.Container
	// The pages are built when first wanted.
	prepare *prepare
	own     *own
	plan    *floorplan.Pane
}

// New builds the screen.
func New(host screen.Host) screen.Screen {
	m := &missions{host: host, strip: widgets.NewList(paint.Flow(), widgets.NewChip), pages: paint.Inset(0, 0)}
	m.tabs = widgets.NewTabs(func(i int) {
		item := ownItem
		if all := m.session().Run.Library.Missions; i < len(all) {
			item = all[i].ID
		}
		m.goTo(item)()
	})
	m.about = widgets.NewButton("The orders", m.showOrders).WithIcon(theme.IconBook).Quiet().Small()
	m.abandon = widgets.NewButton("Abandon", m.confirmAbandon).Danger().Quiet().Small()
	m.top = paint.Row(paint.Grow(m.strip), m.about)
	m.content = paint.Inset(paint.Margin, paint.Gap, paint.Column(paint.Row(paint.Grow(m.tabs), m.abandon), m.top, paint.Grow(m.pages)))
	m.choose("")
	return m
}

func (m *missions) Content() fyne.CanvasObject { return m.content }

func (m *missions) session() *rangers.Rules { return m.host.Campaign().Rangers() }

func (m *missions) goTo(item string) func() {
	return func() { m.host.Go(screen.Route{Page: screen.Missions, Item: item}) }
}

// Visit opens a scenario, a mission, the form for one's own, or else whatever comes next.
func (m *missions) Visit(item string) {
	m.choose(item)
	m.Refresh()
}

func (m *missions) choose(item string) {
	s := m.session()
	library := s.Run.Library
	item, wantsMap := strings.CutSuffix(item, mapSuffix)
	mission := library.Mission(item)
	m.mission, m.scenario = "", ""
	switch def := library.Scenarios[item]; {
	case item == ownItem:
		return
	case def != nil:
		m.mission, m.scenario = def.Mission, def.ID
		return
	case mission == nil:
		mission = s.Guide.NextMission()
	}
	if mission == nil {
		return
	}
	m.mission = mission.ID
	if open := s.Run.Missions().Open(mission); len(open) > 0 && !wantsMap && (mission.Plan == nil || mission.Room(open[0]) == nil) {
		m.scenario = open[0]
	}
}

func (m *missions) Refresh() {
	s := m.session()
	mission := s.Run.Library.Mission(m.mission)
	m.showTabs(s)
	paint.SetVisible(m.abandon, s.Company.OnMission && s.Run.Game == nil)
	paint.SetVisible(m.top, mission != nil && m.scenario != "")
	if mission != nil {
		m.showStrip(s, mission)
	}
	var page fyne.CanvasObject
	switch def := s.Run.Library.Scenarios[m.scenario]; {
	case def != nil:
		if m.prepare == nil {
			m.prepare = newPrepare(m.host)
		}
		page = m.prepare.show(def)
	case mission != nil && mission.Plan != nil:
		if m.plan == nil {
			m.plan = floorplan.New(m.host, func(id string) { m.goTo(id)() })
		}
		m.plan.Show(mission.ID)
		page = m.plan.Content()
	case mission == nil:
		if m.own == nil {
			m.own = newOwn(m.host)
		}
		page = m.own.show()
	}
	m.turnTo(page)
}

func (m *missions) turnTo(page fyne.CanvasObject) {
	if page != nil && !slices.Contains(m.pages.Objects, page) {
		m.pages.Add(page)
	}
	for _, other := range m.pages.Objects {
		paint.SetVisible(other, other == page)
	}
}

func (m *missions) showTabs(s *rangers.Rules) {
	var names []string
	selected := len(s.Run.Library.Missions)
	for i, mission := range s.Run.Library.Missions {
		name := mission.Title
		switch {
		case mission == s.Run.Missions().Current():
			name += " (under way)"
		case slices.Contains(s.Company.Career.Missions, mission.ID):
			name += " (done)"
		}
		if names = append(names, name); mission.ID == m.mission {
			selected = i
		}
	}
	m.tabs.SetNames(append(names, "Your own")...)
	m.tabs.Select(selected)
}

// showStrip lists a mission's scenarios. With a plan, the rooms are found there instead.
func (m *missions) showStrip(s *rangers.Rules, mission *script.Mission) {
	type stop struct {
		widgets.Choice
		item string
	}
	var stops []stop
	if mission.Plan != nil {
		stops = append(stops, stop{widgets.Choice{Title: "The map", Icon: theme.IconMissions, Selected: m.scenario == ""}, mission.ID + mapSuffix})
	}
	open := s.Run.Missions().Open(mission)
	for _, def := range s.Run.Missions().Known(mission) {
		if mission.Plan != nil && def.ID != m.scenario && mission.Room(def.ID) != nil {
			continue
		}
		choice := widgets.Choice{Title: def.Title, Selected: def.ID == m.scenario, Icon: theme.IconLock}
		switch {
		case slices.Contains(open, def.ID):
			choice.Title, choice.Icon = def.Title+" (next)", theme.IconNext
		case mission == s.Run.Missions().Current() && slices.Contains(s.Run.Mission.Played, def.ID):
			choice.Title, choice.Icon = def.Title+" (played)", theme.IconStar
		}
		stops = append(stops, stop{choice, def.ID})
	}
	widgets.Fill(m.strip, stops, func(chip *widgets.Chip, s stop) { chip.Set(s.Choice, m.goTo(s.item)) })
}

func (m *missions) showOrders() {
	mission := m.session().Run.Library.Mission(m.mission)
	content := []fyne.CanvasObject{widgets.Story(strings.TrimSpace(mission.Briefing)), widgets.Strong(mission.Advice)}
	if len(mission.Miniatures) > 0 {
		content = append(content, widgets.Labelled("Miniatures for the whole mission", widgets.Body(strings.Join(mission.Miniatures, "; "))))
	}
	if mission.Page > 0 {
		content = append(content, widgets.Muted(fmt.Sprintf("Page %d", mission.Page)))
	}
	widgets.NewDialog(m.host.Window(), mission.Title, 600, content...).Open()
}

func (m *missions) confirmAbandon() {
	widgets.Confirm(m.host.Window(), "Abandon the mission?",
		"The company goes home to heal, recruit and resupply. Guests leave, and the mission starts from its beginning next time.",
		"Abandon it", func() error { return m.host.Do(aftermath.AbandonMission{}) })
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
	case m.scenario != "":
		m.prepare.begin.Press()
	case m.mission == "":
		m.own.begin.Press()
	}
}
