package widgets_test

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/persistence/shelftest"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Torches is a row of torches to light.
type Torches struct {
	widgets.Control
	lit    int
	picked func(lit int)
}

func NewTorches(picked func(lit int)) *Torches {
	t := &Torches{picked: picked}
	t.Init(t, t.paint)
	return t
}

func (t *Torches) Set(lit int) { paint.Update(t, &t.lit, lit) }

func (t *Torches) paint(p *paint.Pen, box paint.Box) fyne.Size {
	const count = 5
	c, side := theme.Colors(), theme.Scaled(30)
	flow := paint.FlowOfBoxes(box, side)
	for n := 1; n <= count; n++ {
		at, ink := flow.Next(side), c.Muted
		p.Frame(at, c.Raised, c.Edge, paint.Radius)
		if n <= t.lit {
			ink = c.Accent
			p.Outline(at, ink, 3, paint.Radius)
		}
		p.Centred(at, strconv.Itoa(n), theme.Strong, ink)
		p.Spot("Torch "+strconv.Itoa(n), at, func() { t.picked(n) })
	}
	return fyne.NewSize(count*(side+paint.Tight), flow.Taken())
}

func TestTorchesAnswerTheMouseAndTheKeyboard(t *testing.T) {
	screentest.NewApp(t)
	var torches *Torches
	torches = NewTorches(func(lit int) { torches.Set(lit) })
	player := screentest.Open(t, paint.Column(torches))
	if player.Tap("Torch 4"); torches.lit != 4 {
		t.Errorf("a click lit %d", torches.lit)
	}
	if player.Press(fyne.KeyTab, fyne.KeyRight, fyne.KeyReturn); torches.lit != 2 {
		t.Errorf("the keys lit %d", torches.lit)
	}
	player.Shot("torches")
}

func TestTheGuideQuotesThisFile(t *testing.T) {
	read := func(path string) string {
		return strings.ReplaceAll(string(shelftest.Must(os.ReadFile(path))), "\r", "")
	}
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read("../../docs/drawing.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("the guide has no recipe")
	}
	for _, block := range blocks {
		if !strings.Contains(read("recipe_test.go"), block[1]) {
			t.Errorf("this is not compiled here:\n%s", block[1])
		}
	}
}
