package pdf

// A grey runs from black to white.
type grey int

const (
	black grey = 0
	dark  grey = 80
	mid   grey = 140
	light grey = 200
	pale  grey = 236
	white grey = 255
	none  grey = -1
)

type style struct {
	face *face
	size float64
	grey grey
}

var (
	titleStyle   = style{display, 25, black}
	headingStyle = style{display, 11, black}
	bodyStyle    = style{regular, 9, black}
	strongStyle  = style{bold, 9, black}
	storyStyle   = style{italic, 9.5, black}
	asideStyle   = style{italic, 8, dark}
	labelStyle   = style{bold, 7.5, black}
	fineStyle    = style{regular, 6.5, dark}
)

func (s style) sized(size float64) style { return style{s.face, size, s.grey} }
func (s style) in(g grey) style          { return style{s.face, s.size, g} }
func (s style) of(text string) span {
	return span{style{s.face.orTextFace(text), s.size, s.grey}, text}
}

func (s style) leading() float64 { return s.size * point * 1.22 }

// A span is a run of text in one style.
type span struct {
	style
	text string
}

func (s span) width() float64 {
	safe, _ := s.face.printable(s.text)
	total := 0.0
	for _, r := range safe {
		ems, _ := s.face.advance(r)
		total += ems
	}
	return total * s.size * point
}

// within shrinks a span until it fits a width.
func (s span) within(width float64) span {
	if natural := s.width(); natural > width {
		s.size *= width / natural
	}
	return s
}

// An ink says how a shape is filled and outlined.
type ink struct {
	fill, stroke grey
	weight       float64
	dash         []float64
}

func filled(g grey) ink                  { return ink{fill: g, stroke: none} }
func stroked(g grey, weight float64) ink { return ink{fill: none, stroke: g, weight: weight} }

func (i ink) over(fill grey) ink {
	i.fill = fill
	return i
}

func (i ink) dashed(dash ...float64) ink {
	i.dash = dash
	return i
}

var (
	frameInk  = stroked(black, 0.35)
	boxInk    = stroked(black, 0.2)
	pencilInk = stroked(light, 0.18)
)
