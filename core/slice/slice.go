// Package slice has the two walks over a list that the standard library lacks.
package slice

import "slices"

// Map makes something of each value. No values give nil.
func Map[T, U any](values []T, of func(T) U) []U {
	all := slices.Grow([]U(nil), len(values))
	for _, value := range values {
		all = append(all, of(value))
	}
	return all
}

// Filter is a copy with only the values to keep.
func Filter[T any](values []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(value T) bool { return !keep(value) })
}
