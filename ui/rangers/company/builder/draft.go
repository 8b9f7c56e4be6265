package builder

import (
	"maps"
	"slices"

	"rangerbook/core/rangers"
	"rangerbook/ui/draft"
	"rangerbook/ui/rangers/company/parts"
)

func (b *Builder) parts() draft.Parts {
	unnamed := func() rangers.Build {
		build := b.build
		build.Name = ""
		return build
	}
	return draft.Parts{
		"name":      draft.Text(b.name),
		"lent name": draft.Value(&b.lentName),
		"build":     draft.Via(unnamed, func(build rangers.Build) { b.build = b.stillOffered(build) }),
		"own": draft.Via(func() *rangers.Build { return b.own }, func(own *rangers.Build) {
			if b.own = own; own != nil {
				*own = b.stillOffered(*own)
			}
		}),
	}
}

// stillOffered gives back the points spent on content that has since gone.
func (b *Builder) stillOffered(build rangers.Build) rangers.Build {
	taken := map[rangers.BuildPart][]string{
		rangers.PartAbility: build.Abilities, rangers.PartSpell: build.Spells, rangers.PartItem: build.Items,
		rangers.PartSkill: slices.Collect(maps.Keys(build.Skills)),
	}
	for part, ids := range taken {
		offered := parts.Among(b.host.Session().BuildChoices(rangers.Build{}, part))
		for _, id := range slices.DeleteFunc(slices.Clone(ids), offered) {
			for range build.Count(part, id) {
				build = build.Without(part, id)
			}
		}
	}
	return build
}
