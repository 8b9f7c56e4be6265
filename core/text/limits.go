package text

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Fits refuses a text of more than limit characters.
func Fits(what, s string, limit int) error {
	if length := utf8.RuneCountInString(s); length > limit {
		return refuse("%s can have %d characters at most, and this has %d.", what, limit, length)
	}
	return nil
}

// Within refuses a number that is out of its range.
func Within[N int | float64](what string, n, least, most N) error {
	if n >= least && n <= most {
		return nil
	}
	return refuse("%s must be from %d to %d.", what, int(least), int(most))
}

// UpTo refuses a count that is negative or above most, and quotes it back.
func UpTo(what string, n, most int) error {
	if n < 0 || n > most {
		return refuse("%s is from 0 to %d, not %d.", what, most, n)
	}
	return nil
}

func refuse(format string, args ...any) error {
	return errors.New(UpperFirst(fmt.Sprintf(format, args...)))
}

// WholeNumber reads what a player typed. Nothing at all is 0.
func WholeNumber(what, typed string) (int, error) {
	typed = strings.TrimSpace(typed)
	n, err := strconv.Atoi(typed)
	if err != nil && typed != "" {
		return 0, fmt.Errorf("%s must be a whole number, not “%.20s”", what, typed)
	}
	return n, nil
}
