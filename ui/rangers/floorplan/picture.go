package floorplan

import (
	"image"

	"rangerbook/core/sheet"
	"rangerbook/ui/rangers/floorplan/mapart"
	"rangerbook/ui/theme"
)

// picture paints a plan on demand, and keeps the ruins for as long as it can:
// they cost several times as much as the progress that goes over them.
type picture struct {
	ruins *image.RGBA
	light mapart.Light
}

func (p *picture) paint(plan *sheet.Plan, width, height int) image.Image {
	if plan == nil || width <= 0 || height <= 0 {
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	layout, light := mapart.Fit(plan, float64(width), float64(height)), themeLight()
	if p.ruins == nil || p.ruins.Rect.Size() != image.Pt(width, height) || p.light != light {
		p.ruins, p.light = mapart.Ruins(plan, layout, light), light
	}
	return mapart.Progress(p.ruins, plan, layout, light)
}

func themeLight() mapart.Light {
	if c := theme.Colors(); c.Page.G > c.Text.G {
		return mapart.Daylight
	}
	return mapart.Moonlight
}
