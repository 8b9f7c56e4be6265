package page

import (
	"slices"

	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
)

// A Block is a strip of known height that is never divided.
type Block struct {
	Height float64
	Draw   func(p *ink.Pen, x, y float64) // nil for a space
	keep   bool                           // stays with the next block
}

// A Flow is blocks one under another. Pages and columns break between them.
type Flow []Block

func Drawing(height float64, draw func(p *ink.Pen, x, y float64)) Flow {
	return Flow{{Height: height, Draw: draw}}
}

func Space(height float64) Flow { return Flow{{Height: height}} }

func Join(flows ...Flow) Flow { return slices.Concat(flows...) }

// Spaced joins the flows that have anything in them, with a space between.
func Spaced(gap float64, flows ...Flow) Flow {
	var all Flow
	for _, f := range flows {
		if len(all) > 0 && len(f) > 0 {
			all = append(all, Block{Height: gap})
		}
		all = append(all, f...)
	}
	return all
}

func (f Flow) Height() float64 {
	total := 0.0
	for _, b := range f {
		total += b.Height
	}
	return total
}

func (f Flow) Draw(p *ink.Pen, x, y float64) {
	for _, b := range f {
		if b.Draw != nil {
			b.Draw(p, x, y)
		}
		y += b.Height
	}
}

// LeadingIn keeps the whole flow with whatever follows it.
func (f Flow) LeadingIn() Flow {
	for i := range f {
		f[i].keep = true
	}
	return f
}

// Together keeps a short flow in one piece, and a long one's opening.
func (f Flow) Together() Flow {
	const mostBlocks = 6
	f[:max(0, min(len(f)-1, mostBlocks))].LeadingIn()
	return f
}

// Unbroken keeps a flow in one piece, unless it is so tall as to leave a large gap.
func (f Flow) Unbroken() Flow {
	const tallest = 60
	if len(f) > 0 && f.Height() <= tallest {
		f[:len(f)-1].LeadingIn()
	}
	return f
}

func (f Flow) Indented(by float64) Flow {
	return slice.Map(f, func(b Block) Block {
		if draw := b.Draw; draw != nil {
			b.Draw = func(p *ink.Pen, x, y float64) { draw(p, x+by, y) }
		}
		return b
	})
}

// Marked adds a drawing, such as a bullet, at the top left corner of the flow.
func (f Flow) Marked(mark func(p *ink.Pen, x, y float64)) Flow {
	return Join(Drawing(0, mark).LeadingIn(), f)
}

// Take splits off as much as fits the room and ends at a fair place, which may be nothing.
func (f Flow) Take(room float64) (head, rest Flow) {
	const rounding = 1e-6
	end := 0
	for i, b := range f {
		if room -= b.Height; room < -rounding {
			break
		}
		if !b.keep || i == len(f)-1 {
			end = i + 1
		}
	}
	return f.cut(end)
}

// TakeSome is Take for when no more room is to be had: it always makes progress.
func (f Flow) TakeSome(room float64) (head, rest Flow) {
	if head, rest = f.Take(room); len(head) > 0 || len(f) == 0 {
		return head, rest
	}
	end := 1
	for end < len(f) && f[:end+1].Height() <= room {
		end++
	}
	return f.cut(end)
}

func (f Flow) cut(at int) (head, rest Flow) {
	head, rest = f[:at:at], f[at:]
	for len(rest) > 0 && rest[0].Draw == nil {
		rest = rest[1:]
	}
	return head, rest
}

// Beside sets flows side by side, each already indented to its place. They make
// one block, or several if they are too tall to be sure of fitting a page.
func Beside(flows ...Flow) Flow {
	const tallest = 150
	var rows Flow
	flows = slices.Clone(flows)
	for slices.ContainsFunc(flows, func(f Flow) bool { return len(f) > 0 }) {
		heads := make([]Flow, len(flows))
		for i := range flows {
			heads[i], flows[i] = flows[i].TakeSome(tallest)
		}
		rows = append(rows, Block{Height: slices.Max(slice.Map(heads, Flow.Height)), Draw: func(p *ink.Pen, x, y float64) {
			for _, head := range heads {
				head.Draw(p, x, y)
			}
		}})
	}
	return rows
}
