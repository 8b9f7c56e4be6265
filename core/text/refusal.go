package text

import "fmt"

// refusal is an error that is a whole sentence for the player.
type refusal string

func (r refusal) Error() string { return string(r) }

// Refuse words an error for the player.
func Refuse(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

// Reason is an error's words, or nothing if there is no error.
func Reason(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
