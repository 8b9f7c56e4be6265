package resources

import _ "embed"

// The fonts are shipped unmodified, because Gentium's licence reserves its
// name. The bytes are shared: clone them for a library that writes into them.
var (
	//go:embed fonts/GentiumBookPlus-Regular.ttf
	FontRegular []byte
	//go:embed fonts/GentiumBookPlus-Bold.ttf
	FontBold []byte
	//go:embed fonts/GentiumBookPlus-Italic.ttf
	FontItalic []byte
	// FontDisplay is for headings. Its digits are old-style, so set numbers in FontBold.
	//go:embed fonts/Vollkorn-Bold.ttf
	FontDisplay []byte
)

// The fonts' licences, which must travel with them.
var (
	//go:embed fonts/Gentium-OFL.txt
	GentiumLicence string
	//go:embed fonts/Vollkorn-OFL.txt
	VollkornLicence string
)
