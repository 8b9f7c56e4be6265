package slice

import (
	"slices"
	"testing"
)

func TestTheListThatIsGivenIsLeftAsItWas(t *testing.T) {
	given := []int{2, 1, 2, 3}
	for name, c := range map[string]struct{ got, want []int }{
		"Without":    {Without(given, 2), []int{1, 3}},
		"WithoutOne": {WithoutOne(given, 2), []int{1, 2, 3}},
		"Distinct":   {Distinct(given), []int{2, 1, 3}},
		"SortedSet":  {SortedSet(given), []int{1, 2, 3}},
		"given":      {given, []int{2, 1, 2, 3}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s is %v, want %v", name, c.got, c.want)
		}
	}
}

func TestAnEmptiedListIsNil(t *testing.T) {
	list := []int{1}
	if RemoveAt(&list, 0); list != nil {
		t.Errorf("got %#v", list)
	}
}
