package mapart

import (
	"image/color"

	"rangerbook/core/sheet"
)

// Light is what the plan is seen by.
type Light int

// Moonlight suits the dark theme, and daylight the parchment one.
const (
	Moonlight Light = iota
	Daylight
)

// tint is a colour by each light, as 0xRRGGBB.
type tint [2]uint32

func (t tint) by(light Light, opacity float64) color.NRGBA {
	return color.NRGBA{R: uint8(t[light] >> 16), G: uint8(t[light] >> 8), B: uint8(t[light]), A: uint8(opacity * 0xff)}
}

var (
	country = tint{0x111b2e, 0xe6d8b6}
	ink     = tint{0x070b14, 0x33261a}
	engrave = tint{0x8496b8, 0x5c4a30} // fine lines that must show against the country
	silver  = tint{0xe6ebf3, 0xfffaf0}
	torch   = tint{0xffa552, 0xffb13d}
	fog     = tint{0x0a1020, 0xb9ab8c}
	trail   = tint{0xffb066, 0xa3300e}
	halo    = tint{0x0b111d, 0xfff8ea}

	// contrast makes up for shading that shows less on dark colours.
	contrast = [2]float64{1.9, 1}
)

// material is how the features of one role are painted.
type material struct {
	color   tint
	texture texture
	outline float64 // in the plan's units
	height  float64 // how far its shadow falls
	// joins makes neighbouring features one mass, with no lines between them.
	joins bool
}

var materials = map[sheet.Role]material{
	sheet.RoleGround: {color: tint{0x1e2d40, 0xd9d2a6}, texture: soil, outline: 0.16, height: 1.6, joins: true},
	sheet.RolePath:   {color: tint{0x323b4c, 0xe6d3a5}, texture: soil, joins: true},
	sheet.RoleFloor:  {color: tint{0x414f6b, 0xf6edd8}, texture: courses(3, 2.1, 0.17), outline: 0.08, joins: true},
	sheet.RoleBoards: {color: tint{0x4c4a58, 0xe9cf9f}, texture: courses(9, 1.25, 0.2), height: 1.6, joins: true},
	sheet.RoleHole:   {color: tint{0x080c16, 0x3d3024}, texture: smooth, joins: true},
	sheet.RoleWall:   {color: tint{0x9dabc4, 0x8a7a62}, texture: courses(2, 1, 0.16), outline: 0.28, height: 1, joins: true},
	sheet.RoleWater:  {color: tint{0x1f5580, 0x8db8c6}, texture: ripples, outline: 0.16, joins: true},
	sheet.RoleRubble: {color: tint{0x74829d, 0xb5a68a}, texture: soil, outline: 0.15, height: 0.3},
	sheet.RoleStairs: {color: tint{0x8795b0, 0xfbf5e6}, texture: smooth, outline: 0.16},
	sheet.RoleTree:   {color: tint{0x6f7f78, 0x574a2e}, texture: smooth, height: 0.7, joins: true},
	sheet.RoleProp:   {color: tint{0x86705c, 0xc79c62}, texture: soil, outline: 0.16, height: 0.35},
	sheet.RoleDoor:   {color: tint{0xb9824f, 0x9a5a26}, texture: smooth, outline: 0.14},
	sheet.RoleDetail: {color: tint{0xb8c4da, 0x6b5b44}, texture: smooth},
}

func materialOf(role sheet.Role) material {
	if m, known := materials[role]; known {
		return m
	}
	return materials[sheet.RoleDetail]
}
