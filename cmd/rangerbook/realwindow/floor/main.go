// Floor is the least that a Fyne window can be, which the speed goals are
// measured against. Any key changes its one label.
package main

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.New().NewWindow("Rangerbook floor")
	label, presses := widget.NewLabel("Floor"), 0
	window.Canvas().SetOnTypedRune(func(rune) {
		presses++
		label.SetText(strconv.Itoa(presses * 1111))
	})
	window.SetContent(label)
	window.Resize(fyne.NewSize(1100, 700))
	window.ShowAndRun()
}
