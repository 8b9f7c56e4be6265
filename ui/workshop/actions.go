package workshop

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
)

// actions are the ways to play and to share the open mission.
func (b *bench) actions() fyne.CanvasObject { return paint.Row() }
