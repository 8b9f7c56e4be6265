package page

import (
	"maps"
	"net/url"
	"slices"
	"strconv"

	"rangerbook/core/slice"
)

// address is where a phone is. Its query holds the open card and every half-made
// choice, so the host remembers nothing, and a pushed page loses nothing.
type address struct {
	path  string
	query url.Values
}

func (a address) String() string {
	if len(a.query) == 0 {
		return a.path
	}
	return a.path + "?" + a.query.Encode()
}

func (a address) get(key string) string    { return a.query.Get(key) }
func (a address) list(key string) []string { return a.query[key] }
func (a address) has(key string) bool      { return a.query.Has(key) }

// or is a key's value, or the usual one if the address has none.
func (a address) or(key, usual string) string {
	if a.has(key) {
		return a.get(key)
	}
	return usual
}

// number is held to a range, and is the usual one if the address has none.
func (a address) number(key string, usual, least, most int) int {
	n, err := strconv.Atoi(a.get(key))
	if err != nil {
		n = usual
	}
	return max(least, min(n, most))
}

// with replaces a key's values. With none it drops the key.
func (a address) with(key string, values ...string) address {
	query := url.Values{}
	maps.Copy(query, a.query)
	if query[key] = values; len(values) == 0 {
		delete(query, key)
	}
	return address{a.path, query}
}

func (a address) withNumber(key string, n int) address { return a.with(key, strconv.Itoa(n)) }

func (a address) toggled(key, value string) address {
	if slices.Contains(a.list(key), value) {
		return a.with(key, slice.WithoutOne(a.list(key), value)...)
	}
	return a.with(key, append(slices.Clone(a.list(key)), value)...)
}

// closed is the same page with no card open. What was folded away stays so.
func (a address) closed() address { return address{path: a.path}.with("fold", a.list("fold")...) }

func (a address) opening(card, id string) address {
	return a.closed().with("open", card).with("id", id)
}

// about keeps the choices that were made for one question, and drops any other's.
func (a address) about(question string) address {
	if a.get("for") == question {
		return a
	}
	return address{path: a.path}.with("told", a.list("told")...).with("for", question)
}
