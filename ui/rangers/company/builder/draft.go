package builder

import (
	"maps"
	"slices"

	"rangerbook/core/rangers/catalog"

	"rangerbook/ui/draft"
	"rangerbook/ui/rangers/company/parts"
)

func (b *Builder) parts() draft.Parts {
	unnamed := func() catalog.Build {
		build := b.build
		build.Name = ""
		return build
	}
	return draft.Parts{
		"name":      draft.Text(b.name),
		"lent name": draft.Value(&b.lentName),
		"build":     draft.Via(unnamed, func(build catalog.Build) { b.build = b.stillOffered(build) }),
		"own": draft.Via(func() *catalog.Build { return b.own }, func(own *catalog.Build) {
			if b.own = own; own != nil {
				*own = b.stillOffered(*own)
			}
		}),
	}
}

// stillOffered gives back the points spent on content that has since gone.
func (b *Builder) stillOffered(build catalog.Build) catalog.Build {
	taken := map[catalog.BuildPart][]string{
		catalog.PartAbility: build.Abilities, catalog.PartSpell: build.Spells, catalog.PartItem: build.Items,
		catalog.PartSkill: slices.Collect(maps.Keys(build.Skills)),
	}
	for part, ids := range taken {
		offered := parts.Among(b.host.Session().Camp.Builder.Choices(catalog.Build{}, part))
		for _, id := range slices.DeleteFunc(slices.Clone(ids), offered) {
			for range build.Count(part, id) {
				build = build.Without(part, id)
			}
		}
	}
	return build
}
