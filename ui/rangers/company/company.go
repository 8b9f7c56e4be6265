// Package company is the Company screen: the rangers and their companions, and
// the pages that build, recruit, equip and correct them.
package company

import (
	"fyne.io/fyne/v2"

	rangerscompany "rangerbook/core/rangers/company"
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

// view is a page of the screen. The first four are its tabs; the others fill it.
type view int

const (
	bandView view = iota
	recruitView
	itemsView
	customView
	builderView
	veteranView
)

type company struct {
	host   parts.Host
	view   view
	chosen string // a ranger's id

	content       *fyne.Container
	tabbed, stage *fyne.Container
	header        *header
	pages         map[view]screen.Screen
}

// New builds the screen. Each of its pages is built on its first visit.
func New(host screen.Host) screen.Screen {
	c := &company{host: parts.Host{Host: host}, stage: paint.Inset(0, 0), pages: map[view]screen.Screen{}}
	c.header = newHeader(c)
	c.tabbed = paint.Inset(paint.Margin, 10, paint.Spaced(10, c.header.content, paint.Grow(c.stage)))
	c.content = paint.Inset(0, 0, c.tabbed)
	return c
}

func (c *company) Content() fyne.CanvasObject { return c.content }

func (c *company) Refresh() {
	if c.ranger() == nil && c.view < customView {
		c.view = bandView
		if len(c.host.Session().Company.Heroes) == 0 {
			c.view = builderView
		}
	}
	current := c.page(c.view)
	for _, page := range c.pages {
		paint.SetVisible(page.Content(), page == current)
	}
	paint.SetVisible(c.tabbed, c.view < builderView)
	c.header.refresh()
	current.Refresh()
}

// Visit implements screen.Visitor.
func (c *company) Visit(item string) {
	s := c.host.Session()
	switch h := s.Company.Hero(item); {
	case item == screen.ItemBuilder:
		c.buildNew()
	case item == screen.ItemBand:
		c.showBand("")
	case item == screen.ItemVeteran:
		c.show(veteranView)
	case item == screen.ItemRecruit:
		if step := s.Guide.NextStep(); step.Kind == rangersview.NextRecruit {
			c.chosen = step.Item
		}
		c.show(recruitView)
	case h != nil:
		c.showBand(s.Company.RangerOf(h).ID)
		c.page(bandView).(*band).reveal(h.ID)
	}
}

// TypedKey has Enter take the next step.
func (c *company) TypedKey(e *fyne.KeyEvent) {
	if widgets.IsEnter(e) && widgets.Showing(c.content, c.header.next) {
		c.header.next.Press()
	}
}

// ranger is the one whose band is on show, or nil if there are none.
func (c *company) ranger() *rangerscompany.Hero {
	all := c.host.Session().Company.Rangers()
	for _, ranger := range all {
		if ranger.ID == c.chosen {
			return ranger
		}
	}
	if len(all) == 0 {
		return nil
	}
	return all[0]
}

func (c *company) show(v view) {
	c.view = v
	c.Refresh()
	screen.Settle(c.host.Window().Canvas())
	if name, asked := widgets.Find[*widgets.Field](c.content); asked {
		widgets.Focus(name)
	}
}

// showBand turns to a ranger's cards, or with no id to those last on show.
func (c *company) showBand(ranger string) {
	if ranger != "" {
		c.chosen = ranger
	}
	c.show(bandView)
	widgets.IgnoreDoubleClick()
}

func (c *company) builder() *builder.Builder { return c.page(builderView).(*builder.Builder) }

func (c *company) buildNew() {
	c.builder().Begin()
	c.show(builderView)
}

func (c *company) page(v view) screen.Screen {
	if c.pages[v] == nil {
		c.pages[v] = c.newPage(v)
		parent := c.stage
		if v >= builderView {
			parent = c.content
		}
		parent.Add(c.pages[v].Content())
	}
	return c.pages[v]
}

func (c *company) newPage(v view) screen.Screen {
	switch v {
	case recruitView:
		return recruiting.New(c.host, c.ranger)
	case itemsView:
		return items.New(c.host)
	case customView:
		return custom.New(c.host)
	case builderView:
		return builder.New(c.host, builder.Exits{Done: c.showBand, FromPaper: func() { c.show(veteranView) }})
	case veteranView:
		return veteran.New(c.host, c.showBand)
	default:
		return newBand(c)
	}
}
