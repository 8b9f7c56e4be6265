package resources

import _ "embed"

// The star icon. The PNG is the SVG rendered at 256 pixels.
var (
	//go:embed icon.svg
	IconSVG []byte
	//go:embed icon.png
	IconPNG []byte
)
