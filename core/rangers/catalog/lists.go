package catalog

import "slices"

// WithoutOne is a copy of ids less one copy of id.
func WithoutOne(ids []string, id string) []string {
	if i := slices.Index(ids, id); i >= 0 {
		return slices.Concat(ids[:i], ids[i+1:])
	}
	return ids
}

func Occurrences(ids []string, id string) int {
	n := 0
	for _, other := range ids {
		if other == id {
			n++
		}
	}
	return n
}

// Without deletes every copy of id, in place.
func Without(ids []string, id string) []string {
	return slices.DeleteFunc(ids, func(other string) bool { return other == id })
}
