package decode

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

// syntaxFault words the parser's complaint. The parser names the character at which
// it gave up; the writer needs the slip that led there, which may be lines before.
func syntaxFault(text string, err error) Fault {
	fault := Fault{Line: 1, Cause: strings.TrimPrefix(err.Error(), "toml: ")}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		fault.Line, _ = bad.Position()
		fault.Key = strings.Join(bad.Key(), ".")
	}
	if cause := howSaved(text); cause != "" {
		return Fault{Line: fault.Line, Cause: cause}
	}
	s := newSource(text, fault.Line)
	found := cmp.Or(s.givenTwice(fault.Cause), earliest(s.inQuotes(), s.outsideQuotes()), s.unmatchedBracket(), s.missingComma())
	if found.cause != "" {
		fault.Line, fault.Cause = lineAt(text, found.at), found.cause
	}
	return fault
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

// howSaved names a way of saving that makes a file unreadable.
func howSaved(text string) string {
	switch {
	case strings.HasPrefix(text, `{\rtf`), strings.HasPrefix(text, "PK\x03\x04"):
		return "this is a word processor's document; save it as plain text"
	case strings.Contains(text, "\x00"):
		return "the file seems to be saved as UTF-16 or UTF-32; save it as UTF-8"
	case !utf8.ValidString(text):
		return "the file is saved in an old encoding, such as ANSI, that spoils its accents and dashes; save it as UTF-8"
	case strings.Contains(text, "\r") && !strings.Contains(text, "\n"):
		return "its lines end in the old Mac way; save it with Unix or Windows line endings"
	}
	return ""
}

// slip is a likely cause, at an offset in the file.
type slip struct {
	at    int
	cause string
}

func earliest(a, b slip) slip {
	if a.cause == "" || b.cause != "" && b.at < a.at {
		return b
	}
	return a
}

// source is a file that does not parse.
type source struct {
	text string
	// bare is the text with its comments blanked, and each quoted text turned into as many quotation marks.
	bare string
	// from and to bound the line at which the parser gave up, and quoted has the bounds of its texts.
	from, to int
	quoted   [][]int
}

var textOrComment = regexp.MustCompile(`(?s)"""(?:\\.|.)*?(?:"{3,5}|$)|'''.*?(?:'{3,5}|$)|"(?:\\[^\n]|[^"\n])*"?|'[^'\n]*'?|#[^\n]*`)

func newSource(text string, line int) source {
	s, bare := source{text: text}, []byte(text)
	for l := range strings.Lines(text) {
		if s.from, s.to, line = s.to, s.to+len(l), line-1; line == 0 {
			break
		}
	}
	s.to = s.from + len(strings.TrimRight(text[s.from:s.to], "\n"))
	for _, span := range textOrComment.FindAllStringIndex(text, -1) {
		filler := `"`
		if text[span[0]] == '#' {
			filler = " "
		} else if span[0] <= s.to && span[1] > s.from {
			s.quoted = append(s.quoted, span)
		}
		copy(bare[span[0]:], strings.Repeat(filler, span[1]-span[0]))
	}
	s.bare = string(bare)
	return s
}

const (
	curlyQuotes  = "“”„‘’«»"
	curlyCause   = `a curly quotation mark cannot begin or end a text; type a straight one, "`
	unclosedText = "a text lacks its closing quotation mark"
)

var (
	// runsOn matches what follows a text that has ended too soon.
	runsOn  = regexp.MustCompile(`^(\s*[^\s,\]}#="']|["']|\s*[,\]}][^="']*\pL[^="']*["'][\s,\]}]*(#|$|\w+\s*=))`)
	nextKey = regexp.MustCompile(`^\s+\w+\s*=`)
	// swallowed matches a text that has run on to the opening mark of the next.
	swallowed = regexp.MustCompile(`(=\s*\[?|,\s*)["']+$`)
	inchMark  = regexp.MustCompile(`[0-9½¼¾] ?"$`)
	badEscape = regexp.MustCompile(`^"(\\[btnfre"\\\n ]|\\x[[:xdigit:]]{2}|\\[uU][[:xdigit:]]{4}|[^\\])*\\([^btnfre"\\\n xuU]|[xuU][^[:xdigit:]])`)
)

func (s source) inQuotes() slip {
	for _, span := range s.quoted {
		if found := s.inText(span[0], span[1]); found.cause != "" {
			return found
		}
	}
	return slip{}
}

func (s source) inText(from, to int) slip {
	text, after, here := s.text[from:to], s.text[min(to, s.to):s.to], max(from, s.from)
	mark := text[:1]
	if strings.HasPrefix(text, strings.Repeat(mark, 3)) {
		mark = text[:3]
	}
	closed := len(text) >= 2*len(mark) && strings.HasSuffix(text, mark)
	switch {
	case badEscape.MatchString(text):
		return slip{here, `a backslash inside "…" is special; write \\ for one, or put the text in '…'`}
	case closed && (!runsOn.MatchString(after) || nextKey.MatchString(after)):
		return slip{}
	case !closed || swallowed.MatchString(text):
		return slip{from, unclosed(text, mark)}
	case mark == `"` && inchMark.MatchString(text):
		return slip{here, `an inch mark ends the text early; write it as \", or put the whole text in """…"""`}
	case mark == `'`:
		return slip{here, `an apostrophe ends the text early; put the text in "…" instead`}
	}
	return slip{here, `a quotation mark ends the text early; write it as \", or put the whole text in """…"""`}
}

func unclosed(text, mark string) string {
	switch {
	case len(mark) > 1:
		return "the text that begins here with " + mark + " is never closed"
	case strings.ContainsAny(text, "”“"):
		return curlyCause
	}
	return unclosedText + `; one that runs over several lines goes in """…"""`
}

// strayMarks are slips that show in what is left of a line without its texts and comments.
var strayMarks = []struct {
	pattern *regexp.Regexp
	cause   string
}{
	{regexp.MustCompile(`[` + curlyQuotes + `]`), curlyCause},
	{regexp.MustCompile(`[\x{a0}\x{2000}-\x{200f}\x{202f}\x{2060}\x{3000}\x{feff}]`), "there is a no-break space or an invisible character on this line; retype its spaces"},
	{regexp.MustCompile("^\\s*```"), "a line of backticks only marks code on a web page; delete it, and the one at the end"},
	{regexp.MustCompile(`[–—−]\d`), "a minus is typed as a plain hyphen, -"},
	{regexp.MustCompile(`^\s*(//|;|--)`), "a comment begins with #"},
	{regexp.MustCompile(`(^|[{,])\s*[\w"-]+\s*:`), "a key is followed by =, not by a colon"},
	{regexp.MustCompile(`(^|[{,])\s*\w+( +\w+)+\s*=`), "a key has no spaces in it; join its words with _"},
	{regexp.MustCompile(`=\s*([,}]|$)`), "the value is missing after ="},
	{regexp.MustCompile(`=\s*(True|TRUE|False|FALSE|(?i:yes|no))\s*([,}]|$)`), "write true or false, in lower case"},
	{regexp.MustCompile(`=\s*[\d.]+"`), "a number takes no inch mark"},
	{regexp.MustCompile(`=\s*[+-]?0\d+\s*([,}]|$)`), "a number cannot begin with 0"},
	{regexp.MustCompile(`=\s*[+-]?\d+\s*,\s*\d`), "a list goes in square brackets, as [1, 2], and a fraction takes a point, as 1.5"},
	{regexp.MustCompile(`^\s*\w+\s*=\s*"+\s*,\s*"`), `a list goes in square brackets, as ["a", "b"]`},
	{regexp.MustCompile(`=[\s\[]*(\d+d\d|([^\P{L}tf]|t[^r]|tr[^u]|tru[^e]|f[^a]|fa[^l]|fal[^s]))`), `text goes in quotation marks, as "this"`},
	{regexp.MustCompile(`^\s*\pL[^=]*$`), `this line is neither key = value nor a [heading]; a comment begins with #`},
}

func (s source) outsideQuotes() (first slip) {
	for _, stray := range strayMarks {
		if span := stray.pattern.FindStringIndex(s.bare[s.from:s.to]); span != nil {
			first = earliest(first, slip{s.from + span[0], stray.cause})
		}
	}
	return first
}

var alreadyDefined = regexp.MustCompile(`already (exists|defined)`)

func (s source) givenTwice(complaint string) slip {
	line := strings.TrimSpace(s.bare[s.from:s.to])
	switch {
	case !alreadyDefined.MatchString(complaint):
		return slip{}
	case strings.HasPrefix(line, "["):
		return slip{s.from, "this heading is used already; each of several entries takes double brackets, as [[card]], and a file has one [scenario] at most"}
	}
	return slip{s.from, "this key is given twice under one heading; a new entry needs its own, such as [[card]]"}
}

// unmatchedBracket finds the first bracket without a partner, if it could have stopped the parser.
func (s source) unmatchedBracket() slip {
	partner := map[byte]byte{'[': ']', '{': '}'}
	var open []int
	for at := range len(s.bare) {
		c := s.bare[at]
		if partner[c] != 0 {
			open = append(open, at)
		} else if c == ']' || c == '}' {
			if len(open) == 0 {
				return s.notAfterLine(slip{at, fmt.Sprintf("this %c closes nothing; there is one too many, or an opening bracket is missing", c)})
			}
			if partner[s.bare[open[len(open)-1]]] != c {
				break
			}
			open = open[:len(open)-1]
		}
	}
	if len(open) == 0 {
		return slip{}
	}
	at := open[len(open)-1]
	return s.notAfterLine(slip{at, fmt.Sprintf("a %c on this line lacks its closing %c", s.bare[at], partner[s.bare[at]])})
}

func (s source) notAfterLine(found slip) slip {
	if found.at > s.to {
		return slip{}
	}
	return found
}

var (
	// sideBySide matches two values, or a value and a key, on one line.
	sideBySide = regexp.MustCompile(`["\d\]}]\s+["\w{]|}{`)
	endsAValue = regexp.MustCompile(`["\w\]}]\s*$`)
	spareComma = regexp.MustCompile(`,\s*,|^[^\[\]{}]*=.*,\s*$`)
)

func (s source) missingComma() slip {
	before, line := s.bare[:s.from], s.bare[s.from:s.to]
	inside := strings.Count(before, "[")+strings.Count(before, "{") > strings.Count(before, "]")+strings.Count(before, "}")
	switch {
	case inside && endsAValue.MatchString(before):
		return slip{len(strings.TrimRight(before, " \t\n")) - 1, "a comma is missing at the end of this line"}
	case sideBySide.MatchString(line) && (inside || strings.ContainsAny(line, "[{")):
		return slip{s.from, "a comma is missing between two things on this line"}
	case spareComma.MatchString(line):
		return slip{s.from, "there is a comma too many on this line"}
	}
	return slip{}
}
