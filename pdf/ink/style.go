package ink

// A Grey runs from black to white.
type Grey int

const (
	Black Grey = 0
	Dark  Grey = 80
	Mid   Grey = 140
	Light Grey = 200
	Pale  Grey = 236
	White Grey = 255
	None  Grey = -1
)

type Style struct {
	face *face
	Size float64
	grey Grey
}

var (
	Title   = Style{display, 25, Black}
	Heading = Style{display, 11, Black}
	Body    = Style{regular, 9, Black}
	Strong  = Style{bold, 9, Black}
	Story   = Style{italic, 9.5, Black}
	Aside   = Style{italic, 8, Dark}
	Label   = Style{bold, 7.5, Black}
	Fine    = Style{regular, 6.5, Dark}
)

func (s Style) Sized(size float64) Style { return Style{s.face, size, s.grey} }
func (s Style) In(g Grey) Style          { return Style{s.face, s.Size, g} }
func (s Style) Of(text string) Span {
	return Span{Style{s.face.orTextFace(text), s.Size, s.grey}, text}
}

func (s Style) Leading() float64 { return s.Size * point * 1.22 }

// A Span is a run of text in one style.
type Span struct {
	Style
	Text string
}

// With is other text in the same style.
func (s Span) With(text string) Span { return Span{s.Style, text} }

func (s Span) Width() float64 {
	safe, lacking := s.face.printable(s.Text)
	if len(lacking) > 0 {
		return s.face.shape(s.Text).ems * s.Size * point
	}
	return s.face.measure(safe) * s.Size * point
}

// Within shrinks a span until it fits a width.
func (s Span) Within(width float64) Span {
	if natural := s.Width(); natural > width {
		s.Size *= width / natural
	}
	return s
}

// An Ink says how a shape is filled and outlined.
type Ink struct {
	Fill, Stroke Grey
	weight       float64
	dash         []float64
}

func Filled(g Grey) Ink                  { return Ink{Fill: g, Stroke: None} }
func Stroked(g Grey, weight float64) Ink { return Ink{Fill: None, Stroke: g, weight: weight} }

func (i Ink) Over(fill Grey) Ink {
	i.Fill = fill
	return i
}

func (i Ink) Dashed(dash ...float64) Ink {
	i.dash = dash
	return i
}

var (
	Frame  = Stroked(Black, 0.35)
	Thin   = Stroked(Black, 0.2)
	Pencil = Stroked(Light, 0.18)
)
