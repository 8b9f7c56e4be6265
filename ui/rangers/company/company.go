// Package company is the Company screen: the rangers and their companions, and
// the pages that build, recruit, equip and correct them.
package company

import (
	"fyne.io/fyne/v2"

	rangersview "rangerbook/core/rangers/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/builder"
	"rangerbook/ui/rangers/company/custom"
	"rangerbook/ui/rangers/company/items"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/rangers/company/recruiting"
	"rangerbook/ui/rangers/company/veteran"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// pageID is a page of the screen. The first four are its tabs; the others fill it.
type pageID int

const (
	bandPage pageID = iota
	recruitPage
	itemsPage
	customPage
	builderPage
	veteranPage
)

type company struct {
	host    parts.Host
	showing pageID
	chosen  string // a ranger's id

	content       *fyne.Container
	tabbed, stage *fyne.Container
	header        *header
	pages         map[pageID]screen.Screen
}

// New builds the screen. Each of its pages is built on its first visit.
func New(host screen.Host) screen.Screen {
	c := &company{host: parts.Host{Host: host}, stage: paint.Inset(0, 0), pages: map[pageID]screen.Screen{}}
	c.header = newHeader(c)
	c.tabbed = paint.Inset(paint.Margin, 10, paint.Spaced(10, c.header.content, paint.Grow(c.stage)))
	c.content = paint.Inset(0, 0, c.tabbed)
	return c
}

func (c *company) Content() fyne.CanvasObject { return c.content }

func (c *company) Refresh() {
	if c.ranger() == "" && c.showing < customPage {
		c.showing = bandPage
		if c.host.Company().Bands.Empty() {
			c.showing = builderPage
		}
	}
	current := c.page(c.showing)
	for _, page := range c.pages {
		paint.SetVisible(page.Content(), page == current)
	}
	paint.SetVisible(c.tabbed, c.showing < builderPage)
	c.header.refresh()
	current.Refresh()
}

// Visit implements screen.Visitor.
func (c *company) Visit(item string) {
	switch ranger := c.host.Company().Bands.RangerOf(item); {
	case item == screen.ItemBuilder:
		c.buildNew()
	case item == screen.ItemBand:
		c.showBand("")
	case item == screen.ItemVeteran:
		c.show(veteranPage)
	case item == screen.ItemRecruit:
		if step := c.host.View().Rangers().Guide.NextStep(); step.Kind == rangersview.NextRecruit {
			c.chosen = step.Item
		}
		c.show(recruitPage)
	case ranger != "":
		c.showBand(ranger)
		c.page(bandPage).(*band).reveal(item)
	}
}

// TypedKey has Enter take the next step.
func (c *company) TypedKey(e *fyne.KeyEvent) {
	if widgets.IsEnter(e) && widgets.Showing(c.content, c.header.next) {
		c.header.next.Press()
	}
}

// ranger is the id of the one whose band is on show, or empty if there are none.
func (c *company) ranger() string {
	switch all := c.host.Company().Bands.Rangers(); {
	case parts.Among(all)(c.chosen):
		return c.chosen
	case len(all) > 0:
		return all[0].ID
	}
	return ""
}

func (c *company) show(v pageID) {
	c.showing = v
	c.Refresh()
	screen.Settle(c.host.Window().Canvas())
	// A search is left for the player to begin, since its field would swallow Enter.
	if name, asked := widgets.Find[*widgets.Field](c.content); c.showing == builderPage {
		c.builder().AskName()
	} else if asked && c.showing != recruitPage {
		widgets.Focus(name)
	}
}

// showBand turns to a ranger's cards, or with no id to those last on show.
func (c *company) showBand(ranger string) {
	if ranger != "" {
		c.chosen = ranger
	}
	c.show(bandPage)
	widgets.IgnoreDoubleClick()
}

func (c *company) builder() *builder.Builder { return c.page(builderPage).(*builder.Builder) }

func (c *company) buildNew() {
	c.builder().Begin()
	c.show(builderPage)
}

func (c *company) page(v pageID) screen.Screen {
	if c.pages[v] == nil {
		c.pages[v] = c.newPage(v)
		parent := c.stage
		if v >= builderPage {
			parent = c.content
		}
		parent.Add(c.pages[v].Content())
	}
	return c.pages[v]
}

func (c *company) newPage(v pageID) screen.Screen {
	switch v {
	case recruitPage:
		return recruiting.New(c.host, c.ranger)
	case itemsPage:
		return items.New(c.host)
	case customPage:
		return custom.New(c.host)
	case builderPage:
		return builder.New(c.host, builder.Exits{Done: c.showBand, FromPaper: func() { c.show(veteranPage) }, ToCustom: func() { c.show(customPage) }})
	case veteranPage:
		return veteran.New(c.host, c.showBand)
	default:
		return newBand(c)
	}
}
