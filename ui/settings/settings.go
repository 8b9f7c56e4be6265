package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/pdf"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

type textSize struct {
	name string
	zoom int
}

var textSizes = []textSize{{"Small", -10}, {"Normal", 0}, {"Large", 12}, {"Largest", 25}}

// Show opens the settings. Each takes effect as it is picked.
func Show(host screen.Host, prefs Prefs, playing bool) {
	look := prefs.Theme()
	apply := func() {
		prefs.setTheme(look)
		fyne.CurrentApp().Settings().SetTheme(look)
	}
	variant := widgets.NewSegments(indexOf(look.Light), func(i int) {
		look.Light = i == 1
		apply()
	}, "Ink", "Parchment")
	var names []string
	for _, size := range textSizes {
		names = append(names, size.name)
	}
	size := widgets.NewSegments(slices.IndexFunc(textSizes, func(s textSize) bool { return s.zoom == look.Zoom }), func(i int) {
		look.Zoom = textSizes[i].zoom
		apply()
	}, names...)
	dialog := widgets.NewDialog(host.Window(), "Settings", 460,
		widgets.Labelled("Theme", variant), widgets.Labelled("Text size", size), widgets.Labelled("Paper", PaperChoice(prefs)))
	if playing && host.Campaign().Rangers() != nil {
		dialog.Aside(widgets.NewButton("House rules…", func() {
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

func indexOf(second bool) int {
	if second {
		return 1
	}
	return 0
}
