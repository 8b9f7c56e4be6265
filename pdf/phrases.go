package pdf

import (
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

const separator = " · "

// phrase joins the parts that have anything in them.
func phrase(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), between)
}

func factsPhrase(facts []sheet.Fact) string {
	return sheet.Dotted(slice.Map(facts, func(f sheet.Fact) string {
		if f.Value == "" {
			f.Value = "_____"
		}
		return phrase("\u00a0", f.Label, f.Value)
	})...)
}

// pageRef cites the rule book.
func pageRef(page int, book string) string { return sheet.Cite("p.\u00a0", page, book) }
