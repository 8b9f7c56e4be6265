// Package builder is where a ranger is made: the choices at the left, and the
// points and the sheet that they give always at the right.
package builder

import (
	"cmp"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers"
	"rangerbook/core/sheet"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Exits are the ways out of the builder.
type Exits struct {
	Done      func(ranger string) // the ranger's id, or none if nothing was made
	FromPaper func()
}

// Builder keeps its draft until the ranger is made, wherever the player goes meanwhile.
type Builder struct {
	host  parts.Host
	exits Exits

	build      catalog.Build
	own        *catalog.Build // what a ready-made build displaced, if the player had begun one
	rebuilding string         // a ranger's id, or empty for a new one
	lentName   string         // the name that a ready-made build filled in

	content                     fyne.CanvasObject
	draft                       *draft.Draft
	title                       *widgets.Text
	tabs                        *widgets.Tabs
	ready                       *readyMade
	choices                     *choices
	points                      *pointsGauge
	name                        *widgets.Field
	preview                     *parts.Preview
	create, cancel, paper, back *widgets.Button
}

// New builds the page, with an empty draft.
func New(host parts.Host, exits Exits) *Builder {
	b := &Builder{
		host: host, exits: exits, title: widgets.Title(""), points: newPointsGauge(),
		name: widgets.NewField("The ranger's name"), preview: parts.NewPreview(host), draft: host.Drafts().New(),
	}
	b.ready, b.choices = newReadyMade(b.startFrom), newChoices(b.change)
	b.tabs = widgets.NewTabs(b.turnTo, tabNames()...)
	b.name.OnChanged = func(string) { b.change(b.build) }
	b.name.OnSubmitted = b.onNamed
	b.create = widgets.NewButton("", b.onCreate).Primary().WithIcon(theme.IconStar)
	b.cancel = widgets.NewButton("Cancel", func() { exits.Done("") })
	b.paper = widgets.NewButton("Bring one from paper", exits.FromPaper).WithIcon(theme.IconPencil).Quiet().Small()

	b.back = widgets.NewButton("Back to my own", b.onBack).WithIcon(theme.IconUndo).Small()

	left := paint.Column(paint.Row(paint.Grow(b.title), b.back, b.paper), b.draft, b.tabs, paint.Grow(b.ready.content, b.choices.content))
	right := paint.Column(b.points, b.name, paint.Grow(b.preview), paint.Row(b.cancel, paint.Grow(b.create)))
	b.content = paint.Inset(paint.Margin, paint.Wide, paint.Sides(left, right, 0.365, 350))
	b.load(catalog.Build{}, "", readyTab)
	return b
}

// Content implements screen.Screen.
func (b *Builder) Content() fyne.CanvasObject { return b.content }

// Begin turns to a new ranger, and to his draft if one was begun.
func (b *Builder) Begin() {
	tab := b.tabs.Selected()
	if b.rebuilding != "" {
		tab = readyTab
	}
	b.load(catalog.Build{}, "", tab)
}

// Reopen turns to the build that a ranger was made from.
func (b *Builder) Reopen(ranger string, build catalog.Build) { b.load(build, ranger, readyTab+1) }

func (b *Builder) load(build catalog.Build, rebuilding string, tab int) {
	b.draft.Close()
	b.build, b.rebuilding, b.lentName, b.own = build, rebuilding, "", nil
	b.name.Set(build.Name)
	b.tabs.Select(tab)
	b.draft.Open(draft.Form{Name: "build", Of: rebuilding, About: build.Name, Parts: b.parts(), Show: b.Refresh})
}

func (b *Builder) turnTo(int) {
	b.choices.scroll.ScrollToTop()
	b.change(b.build)
}

// startFrom takes a ready-made build, and its name unless the player has typed one.
func (b *Builder) startFrom(build catalog.Build) {
	if b.name.Text == "" || b.name.Text == b.lentName {
		b.lentName = build.Name
		b.name.Set(build.Name)
		b.name.TypedShortcut(&fyne.ShortcutSelectAll{}) // so that typing replaces it
	}
	if begun(b.build) && !b.ready.holds() {
		b.own = new(b.build)
	}
	b.change(build)
	widgets.Focus(b.name)
}

func begun(build catalog.Build) bool {
	return build.PointsSpent() > 0 || len(build.Items) > 0
}

func (b *Builder) onBack() {
	own := *b.own
	b.own = nil
	b.name.Set(own.Name)
	b.change(own)
}

func (b *Builder) change(build catalog.Build) {
	b.build = build
	b.Refresh()
	paint.Relayout(b.content)
}

// Refresh implements screen.Screen.
func (b *Builder) Refresh() {
	s := b.host.Session()
	ranger := s.Company.Hero(b.rebuilding)
	if ranger == nil {
		b.rebuilding = "" // his making was undone, so the draft is a new ranger's
	}
	b.build.Name = b.name.Text
	band := s.Sheets.PreviewBuild(b.build, b.rebuilding)
	b.points.set(b.build, s.Catalog.Rules.Build)
	var warnings []string
	if begun(b.build) {
		warnings = s.Camp.Builder.Warnings(b.build)
	}
	b.preview.Set(*band.Leader, warnings)
	b.showTab(s, band)

	title, action, closed := "Build a ranger", "Create the ranger", s.Roster.CanAddRanger()
	if ranger != nil {
		title, action = "Rebuild "+ranger.Name, "Keep the changes"
		_, closed = s.Camp.Builder.Reopen(ranger)
	}
	b.title.SetText(title)
	b.create.SetText(action)
	b.create.SetBlocked(widgets.Sentence(cmp.Or(closed, s.Camp.Builder.Check(b.build), s.Roster.CheckName(b.name.Text, ranger))))
	paint.SetVisible(b.back, b.own != nil && b.tabs.Selected() == readyTab)
	paint.SetVisible(b.paper, ranger == nil)
	paint.SetVisible(b.cancel, len(s.Company.Heroes) > 0)
}

func (b *Builder) showTab(s *rangers.Rules, band sheet.Band) {
	tab := b.tabs.Selected()
	paint.SetVisible(b.ready.content, tab == readyTab)
	paint.SetVisible(b.choices.content, tab != readyTab)
	if tab == readyTab {
		b.ready.set(s, b.build)
	} else {
		b.choices.set(s, b.build, steps[tab-1], band)
	}
}

// onNamed has Enter make a finished ranger, and lead on to the choices of any other.
func (b *Builder) onNamed(string) {
	if b.build.PointsLeft(b.host.Session().Catalog.Rules.Build) > 0 {
		widgets.Focus(b.tabs)
		return
	}
	b.create.Press()
}

func (b *Builder) onCreate() {
	var command campaign.Command = camp.CreateRanger{Build: b.build}
	if b.rebuilding != "" {
		command = camp.RebuildRanger{Ranger: b.rebuilding, Build: b.build}
	}
	if b.draft.Submit(func() error { return b.host.Do(command) }) != nil {
		return
	}
	all := b.host.Session().Company.Rangers()
	made := cmp.Or(b.rebuilding, all[len(all)-1].ID)
	b.load(catalog.Build{}, "", readyTab)
	b.exits.Done(made)
}
