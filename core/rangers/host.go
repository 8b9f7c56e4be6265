package rangers

import (
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

type host struct{ *Session }

func (host) Profile(string) (scenario.Figure, bool)                    { return scenario.Figure{}, false }
func (host) Phases() []scenario.Phase                                  { return nil }
func (host) Stat(*scenario.Figure, string) float64                     { return 0 }
func (host) Holds(*scenario.Figure, string) bool                       { return false }
func (host) Chance(*scenario.Figure, *scenario.Effect) scenario.Chance { return scenario.Chance{} }
func (h host) Task(kind string) (scenario.Task, bool) {
	task, ok := h.tasks[kind]
	return task, ok
}

func playCommands() []Command { return nil }

func (s *Session) conditionParts(*Hero, string) []stat.Part { return nil }

func (s *Session) conditions(*Hero) []sheet.Entry { return nil }
