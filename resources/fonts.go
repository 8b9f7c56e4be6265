package resources

import _ "embed"

// The fonts are Gentium Book Plus and Vollkorn, cut down and renamed by
// fonts/subset.py. The bytes are shared: clone them for a library that writes into them.
var (
	//go:embed fonts/RangerbookText-Regular.ttf
	FontRegular []byte
	//go:embed fonts/RangerbookText-Bold.ttf
	FontBold []byte
	//go:embed fonts/RangerbookText-Italic.ttf
	FontItalic []byte
	// FontDisplay is for headings. Its digits are old-style, so set numbers in FontBold.
	//go:embed fonts/RangerbookDisplay-Bold.ttf
	FontDisplay []byte
)
