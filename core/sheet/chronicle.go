package sheet

import (
	"slices"
	"strings"
)

// Chronicle is a campaign's story, game by game.
type Chronicle struct {
	Prologue []Line    `json:"prologue,omitempty"` // what came before the first game
	Chapters []Chapter `json:"chapters,omitempty"`
	Careers  []Career  `json:"careers,omitempty"`
	Fallen   []Loss    `json:"fallen,omitempty"`
}

// Chapter is one game and everything up to the start of the next.
type Chapter struct {
	Number int     `json:"number"`
	Title  string  `json:"title"`
	Lines  []Line  `json:"lines,omitempty"`
	Report *Report `json:"report,omitempty"` // nil until the game is finished
}

// Career is one ranger's line on the growth chart. It has at least one milestone.
type Career struct {
	ID         string      `json:"id"`
	Name       string      `json:"name"`
	Milestones []Milestone `json:"milestones"`
}

// Milestone is where a ranger stood after one game.
type Milestone struct {
	Game  int `json:"game"`
	Level int `json:"level"`
	XP    int `json:"xp"`
}

// Loss is a name on the roll of the fallen, with the game in which it was written.
type Loss struct {
	Fallen
	Game  int    `json:"game"`
	Title string `json:"title"`
}

// NewChronicle sorts a journal into chapters. A LineChapter opens each game,
// and the reports close them in order.
func NewChronicle(lines []Line, reports []Report) Chronicle {
	var c Chronicle
	for _, line := range lines {
		switch {
		case line.Kind == LineChapter:
			c.Chapters = append(c.Chapters, Chapter{Title: line.Text})
		case len(c.Chapters) == 0:
			c.Prologue = append(c.Prologue, line)
		default:
			last := &c.Chapters[len(c.Chapters)-1]
			last.Lines = append(last.Lines, line)
		}
	}
	c.close(slices.Clone(reports))
	for _, report := range reports {
		c.tally(report)
	}
	return c
}

// close pairs chapters with reports. While there are chapters to spare, one that
// does not name the next report's game is taken to have been left unfinished.
func (c *Chronicle) close(reports []Report) {
	for len(c.Chapters) < len(reports) {
		c.Chapters = append(c.Chapters, Chapter{})
	}
	number := 0
	for i := range c.Chapters {
		chapter := &c.Chapters[i]
		chapter.Number = number + 1
		if len(reports) == 0 {
			continue
		}
		if len(c.Chapters)-i > len(reports) && !strings.Contains(chapter.Title, reports[0].Title) {
			continue
		}
		number = reports[0].Number
		chapter.Number, chapter.Title, chapter.Report = number, reports[0].Title, &reports[0]
		reports = reports[1:]
	}
}

func (c *Chronicle) tally(report Report) {
	for _, growth := range report.Growth {
		i := slices.IndexFunc(c.Careers, func(known Career) bool { return known.ID == growth.ID })
		if i < 0 {
			i = len(c.Careers)
			c.Careers = append(c.Careers, Career{ID: growth.ID})
		}
		career := &c.Careers[i]
		career.Name = growth.Name
		career.Milestones = append(career.Milestones, Milestone{report.Number, growth.Level, growth.XP})
	}
	for _, fallen := range report.Fallen {
		c.Fallen = append(c.Fallen, Loss{fallen, report.Number, report.Title})
	}
}

// Latest is where the ranger stands after his last game.
func (c Career) Latest() Milestone { return c.Milestones[len(c.Milestones)-1] }

// Extent is the last game and the most XP that a growth chart must find room for.
func (c Chronicle) Extent() (games, xp int) {
	for _, career := range c.Careers {
		for _, m := range career.Milestones {
			games, xp = max(games, m.Game), max(xp, m.XP)
		}
	}
	return games, xp
}
