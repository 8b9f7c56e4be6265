package settings

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/slice"
	"rangerbook/pdf"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

type textSize struct {
	name string
	zoom int
	fits bool // grows with the window
}

const large, largest = 12, 25

var textSizes = []textSize{
	{name: "Fit the window", fits: true}, {name: "Small", zoom: -10}, {name: "Normal"}, {name: "Large", zoom: large}, {name: "Largest", zoom: largest},
}

func zoomFor(window fyne.Size) int {
	switch {
	case window.Width >= 1800 && window.Height >= 960:
		return largest
	case window.Width >= 1480 && window.Height >= 840:
		return large
	}
	return 0
}

// Show opens the settings. Each takes effect as it is picked.
func Show(host screen.Host, prefs Prefs, playing bool) {
	choose := func(key, value string) {
		prefs.set(key, value)
		prefs.Restyle(host.Window().Canvas())
	}
	light := []bool{false, true}
	variant := widgets.NewSegments(slices.Index(light, prefs.light()), func(i int) { choose(keyLight, strconv.FormatBool(light[i])) }, "Ink", "Parchment")
	names := slice.Map(textSizes, func(size textSize) string { return size.name })
	size := widgets.NewSegments(prefs.textSize(), func(i int) { choose(keyText, names[i]) }, names...)
	dialog := widgets.NewDialog(host.Window(), "Settings", 500,
		widgets.Labelled("Theme", variant), widgets.Labelled("Text size", size), widgets.Labelled("Paper", PaperChoice(prefs)))
	if playing && host.View().Takes(camp.SetHouseRules{}) {
		dialog.AddAtLeft(widgets.NewButton("Edition…", func() {
			dialog.Close()
			ShowEdition(host)
		}))
		dialog.AddAtLeft(widgets.NewButton("House rules…", func() {
			dialog.Close()
			ShowHouseRules(host)
		}))
	}
	dialog.Open()
}

// PaperChoice picks the paper to print on.
func PaperChoice(prefs Prefs) fyne.CanvasObject {
	papers := []pdf.Paper{pdf.A4, pdf.Letter}
	return widgets.NewSegments(slices.Index(papers, prefs.Paper()), func(i int) { prefs.SetPaper(papers[i]) }, "A4", "Letter")
}
