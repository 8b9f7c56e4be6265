package paint

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"rangerbook/ui/theme"
)

const ellipsis = "…"

// Slack forgives the rounding of a box to whole pixels.
const Slack = 1

var oneLine = strings.NewReplacer("\r", "", "\n", " ", "\t", " ")

// cut shortens text to one line of the given width.
func cut(text string, style theme.Style, width float32) string {
	text = oneLine.Replace(text)
	if text == "" || style.Width(text) <= width+Slack {
		return text
	}
	return strings.TrimRight(text[:fitting(text, style, width-style.Width(ellipsis))], " ") + ellipsis
}

// telling is how many letters of a word are enough to know it by.
const telling = 5

// Abridge shortens text to a width, and leaves no stub: a word that would keep too few letters
// goes altogether. It is empty if that leaves nothing.
func Abridge(text string, style theme.Style, width float32) string {
	if style.Width(text) <= width+Slack {
		return text
	}
	end := fitting(text, style, width-style.Width(ellipsis))
	whole := strings.TrimRightFunc(text[:end], func(r rune) bool { return !unicode.IsSpace(r) })
	if next, _ := utf8.DecodeRuneInString(text[end:]); unicode.IsLetter(next) && utf8.RuneCountInString(text[len(whole):end]) < telling {
		end = len(whole)
	}
	if kept := strings.TrimRight(text[:end], " \u00a0·,"); kept != "" {
		return kept + ellipsis
	}
	return ""
}

// LeastWidth is the room in which Abridge is sure to leave something of a text.
func LeastWidth(text string, style theme.Style) float32 {
	return min(style.Width(text), style.Width(fmt.Sprintf("%.*s", telling, text))+style.Width(ellipsis)+Slack)
}

// fitting is the length in bytes of the longest start of text that fits the width.
func fitting(text string, style theme.Style, width float32) int {
	for i, r := range text {
		if width -= style.Width(string(r)); width < 0 {
			return i
		}
	}
	return len(text)
}

// Wrap breaks text into lines, between words where it can. The first line is
// shorter by indent, and is left empty if its first word does not fit.
func Wrap(text string, style theme.Style, width, indent float32) []string {
	if text == "" {
		return nil
	}
	width = max(width, 2*style.LineHeight()) // room for the widest letter
	var lines []string
	for paragraph := range strings.Lines(text) {
		line := ""
		for word := range strings.FieldsFuncSeq(paragraph, breaks) {
			if joined := strings.TrimPrefix(line+" "+word, " "); indent+style.Width(joined) <= width+Slack {
				line = joined
				continue
			}
			if line != "" || indent > 0 {
				lines = append(lines, line)
			}
			for n := fitting(word, style, width+Slack); n > 0 && n < len(word); n = fitting(word, style, width+Slack) {
				n = lastJoint(word[:n])
				lines, word = append(lines, word[:n]), word[n:]
			}
			line, indent = word, 0
		}
		lines, indent = append(lines, line), 0
	}
	return lines
}

func breaks(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' }

// lastJoint is where to break the part that fits of too long a word: after its last hyphen or
// no-break space, or else at its end.
func lastJoint(part string) int {
	at := strings.LastIndexAny(part, "-\u00a0")
	if at <= 0 {
		return len(part)
	}
	_, size := utf8.DecodeRuneInString(part[at:])
	return at + size
}
