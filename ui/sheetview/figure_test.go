package sheetview_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/sheetview"
)

func TestStatOpensToItsSources(t *testing.T) {
	screentest.NewApp(t)
	player := screentest.Open(t, paint.Column(card(sheetview.Glance, ranger("Mira"))))
	player.Press(fyne.KeyTab, fyne.KeyRight, fyne.KeyReturn)
	player.Sees("Fight +4/+3", "base +4", "Crushed Arm -1")
}

func TestNameOnACardOpensItsArticle(t *testing.T) {
	screentest.NewApp(t)
	opened := ""
	c := sheetview.NewFigureCard(sheetview.Summary, func(article string) { opened = article })
	c.Set(ranger("Mira"))
	screentest.Open(t, paint.Column(c)).Tap("Dash")
	if opened != "ability/dash" {
		t.Errorf("opened %q", opened)
	}
}
