package rangers

// Build is how a new ranger's build points are spent, and what he sets out with.
type Build struct {
	Name      string         `toml:"name" json:"name,omitempty"`
	Stats     []string       `toml:"stats" json:"stats,omitempty"`
	Abilities []string       `toml:"abilities" json:"abilities,omitempty"`
	Spells    []string       `toml:"spells" json:"spells,omitempty"`
	Points    Points         `toml:"points" json:"points,omitzero"`
	Skills    map[string]int `toml:"skills" json:"skills,omitempty"`
	Items     []string       `toml:"items" json:"items,omitempty"`
}

// Points are the build points put into skills and into recruitment.
type Points struct {
	Skills      int `toml:"skills" json:"skills,omitempty"`
	Recruitment int `toml:"recruitment" json:"recruitment,omitempty"`
}
