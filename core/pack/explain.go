package pack

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"rangerbook/core/pack/decode"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
)

// located gives each fault in some files its line.
func located(err error, files []*file) error {
	faults, _ := errors.AsType[Faults](err)
	texts, outlines, parsedBytes := map[string]string{}, map[string]decode.Outline{}, 0
	for _, f := range files {
		texts[f.name] = f.text // a player's file comes after any built-in one of the same name
	}
	for i, fault := range faults {
		// Finding a line is slow, and the rest of a hopeless pack can wait.
		if _, parsed := outlines[fault.File]; !parsed && parsedBytes < MaxFileBytes {
			outlines[fault.File], parsedBytes = decode.NewOutline(texts[fault.File]), parsedBytes+len(texts[fault.File])
		}
		faults[i].Line = outlines[fault.File].Line(fault.Key, fault.Cause)
	}
	return err
}

// unknownID matches how the checker and each catalog word a reference to nothing.
var unknownID = regexp.MustCompile(`(?:there is no|nothing sets the) ([a-z, ]+) "([^"]+)"(; write it in lower case)?$`)

// suggest adds to each such fault the id that was probably meant.
func (k *checker) suggest() {
	for i, fault := range k.faults {
		match := unknownID.FindStringSubmatch(fault.Cause)
		if match == nil {
			continue
		}
		var known []string
		for kind := range strings.FieldsSeq(strings.ReplaceAll(match[1], ",", "")) {
			known = append(known, k.idsOf(kind)...)
		}
		if hint := decode.Suggestion(match[2], slices.Values(known)); hint != "" && !slices.Contains(known, strings.ToLower(match[2])) {
			k.faults[i].Cause = strings.TrimSuffix(fault.Cause, match[3]) + hint
		}
	}
}

func (k *checker) idsOf(kind string) []string {
	switch kind {
	case "award":
		return idsIn(k.uses.awards)
	case "counter":
		return idsIn(k.uses.counters)
	case "scenario", "room":
		return idsIn(k.Library.Scenarios)
	case "script":
		return idsIn(k.Library.Scripts)
	case "status":
		return idsIn(k.Library.Statuses)
	case "table":
		return idsIn(k.Library.Tables)
	}
	return k.words.listed(kind)
}

func idsIn[T any](index map[string]T) []string { return slices.Collect(maps.Keys(index)) }

// rangersIDs lists the ids of a kind that the catalog has.
func (k *checker) rangersIDs(kind string) []string {
	c := k.Rangers
	return map[string][]string{
		"ability": knownIDs(c.Abilities), "spell": knownIDs(c.Spells), "skill": knownIDs(c.Skills), "item": knownIDs(c.Items),
		"companion": knownIDs(c.Companions), "creature": knownIDs(c.Creatures), "trait": knownIDs(c.Traits),
		"stat": catalog.StatIDs, "tag": idsIn(k.rangersTags()),
	}[kind]
}

func knownIDs[T catalog.Definition](index catalog.Index[T]) []string {
	return slice.Map(index.Known(), func(def *T) string { return (*def).Info().ID })
}

// warbandIDs is rangersIDs for the other games.
func warbandIDs(defined map[definitionKey]bool, kind string) (ids []string) {
	for key := range defined {
		if key.kind == kind || key.kind == "profile" && kind == "creature" || key.kind == "check" && kind == "skill" {
			ids = append(ids, key.id)
		}
	}
	return ids
}
