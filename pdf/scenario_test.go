package pdf_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/pdf"
)

func TestTheAidHoldsTheWholeBrief(t *testing.T) {
	out := printAndRead(t, sheet.Document{Brief: brief()}, pdf.A4)
	out.mustSay(t, "The Drowned Mill", "Low Water · p. 40", "6 bog rats", "Clue (A, B)", "Run the stream",
		"dragged into the stream", "ends after turn 10", "Red ace to red 5", "Swimmer", "Mill Troll 4 +4 +0 14 +2 16",
		"Water never slows it", "+10 The wheel is stopped", "Everyone heals fully")
	got := 0
	for _, side := range []float64{9, 8, 7, 6, 5.2} {
		got += out.count(side, side)
	}
	if got < 16*1+2*16 {
		t.Errorf("%d Health boxes, want enough for sixteen rats and two trolls", got)
	}
}

func TestCardsAreShownOnTheirTurnsOnly(t *testing.T) {
	page := printAndRead(t, sheet.Document{Brief: brief()}, pdf.A4).pages[0]
	var turns []string
	for i, b := range page.boxes {
		if b.measures(3.6, 5) {
			turns = append(turns, page.textIn(page.boxes[i-1]))
		}
	}
	if got := strings.Join(turns, " "); got != "1 3 5 7 9" {
		t.Errorf("cards on turns %s", got)
	}
}

func TestTheDiagramIsToScale(t *testing.T) {
	page := printAndRead(t, sheet.Document{Brief: brief()}, pdf.A4).pages[0]
	table := page.boxes[0]
	inch := (table.right - table.left) / 36
	marker := page.boxes[1]
	x, y := ((marker.left+marker.right)/2-table.left)/inch, (table.top-(marker.top+marker.bottom)/2)/inch
	if depth := (table.top - table.bottom) / inch; math.Abs(depth-24)+math.Abs(x-4)+math.Abs(y-17) > 0.05 {
		t.Errorf(`a table %.2f" deep with marker A at %.2f, %.2f`, depth, x, y)
	}
}

func TestTheRulerCountsFromTheEdgeThatTheLegendDoes(t *testing.T) {
	aid := brief()
	aid.Diagram.FromNearEdge = true
	page := printAndRead(t, sheet.Document{Brief: aid}, pdf.A4).pages[0]
	table := page.boxes[0]
	six := page.runs[slices.IndexFunc(page.runs, func(r run) bool { return r.text == `6"` && r.right < table.left })]
	if inches := ((six.top+six.bottom)/2 - table.bottom) / (table.right - table.left) * 36; math.Abs(inches-6) > 0.5 {
		t.Errorf(`6" stands %.1f" from the near edge`, inches)
	}
}

func TestAWordyScenarioStillTakesOneSheet(t *testing.T) {
	aid := brief()
	aid.Rules, aid.Enemies, aid.Plan = slices.Repeat(aid.Rules, 50), slices.Repeat(aid.Enemies, 4), plan()
	out := printAndRead(t, sheet.Document{Brief: aid}, pdf.Letter)
	out.mustBeTidy(t)
	if len(out.pages) != 2 {
		t.Errorf("%d pages", len(out.pages))
	}
}

func TestTheMapSaysWhereThePartyMayGo(t *testing.T) {
	printAndRead(t, sheet.Document{Brief: &sheet.Brief{Title: "Hall", Plan: plan()}}, pdf.A4).
		mustSay(t, "Ground floor", "A Gate Explored", "B Hall Open to enter", "C Crypt Reached from the hall")
}

func TestAPlanWithWildNumbersStillPrints(t *testing.T) {
	wild := plan()
	wild.Levels[0].Features = []sheet.Feature{
		{Role: sheet.RoleWater, At: geom.Point{5, 5}, Radius: 1e12, Steps: math.MaxInt},
		{Role: sheet.RoleWater, Rect: [4]float64{0, 1e300, 5, 5}},
		{Role: "lava"},
	}
	printAndRead(t, sheet.Document{Brief: &sheet.Brief{Title: "Hall", Plan: wild}}, pdf.A4).mustSay(t, "Ground floor")
}
