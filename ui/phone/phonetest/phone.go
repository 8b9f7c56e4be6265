package phonetest

import (
	"bufio"
	"crypto/rand"
	"encoding/json"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/seat"
	"rangerbook/persistence/shelftest"
)

// Phone makes the requests that a browser would.
type Phone struct {
	// Site is the link without its path.
	Site string
	// Heard, if set, is given every response, headers and all.
	Heard func(from, response string)

	t      testing.TB
	client *http.Client
}

// Reply is a response, read whole.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

// Stranger is a phone that knows where the host is, and nothing else.
func Stranger(t testing.TB, link string) *Phone {
	site, _, _ := strings.Cut(link, "/join/")
	// A kept connection would not outlive a restart.
	return &Phone{Site: site, t: t, client: &http.Client{Timeout: 2 * time.Minute, Jar: shelftest.Must(cookiejar.New(nil)), Transport: &http.Transport{DisableKeepAlives: true}}}
}

// Join opens a link, and takes any seats.
func Join(t testing.TB, link string, seats ...string) *Phone {
	t.Helper()
	p := Stranger(t, link)
	shelftest.Same(t, "the status on joining", p.Get(strings.TrimPrefix(link, p.Site)).Status, http.StatusOK)
	if len(seats) > 0 {
		shelftest.Same(t, "the refusal of a seat", p.Sit(seats...).Refusal, "")
	}
	return p
}

// Request is one to change before it is sent.
func (p *Phone) Request(method, path, body string) *http.Request {
	r := shelftest.Must(http.NewRequestWithContext(p.t.Context(), method, p.Site+path, strings.NewReader(body)))
	if method == http.MethodPost {
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		r.Header.Set("Origin", p.Site)
	}
	return r
}

// Send makes a request.
func (p *Phone) Send(r *http.Request) Reply {
	p.t.Helper()
	response, err := p.client.Do(r)
	shelftest.OK(p.t, err)
	defer response.Body.Close()
	reply := Reply{response.StatusCode, response.Header, string(shelftest.Must(io.ReadAll(response.Body)))}
	if p.Heard != nil {
		var head strings.Builder
		shelftest.OK(p.t, response.Header.Write(&head))
		p.Heard(r.URL.RequestURI(), head.String()+reply.Body)
	}
	return reply
}

// Get asks for a page or a file.
func (p *Phone) Get(path string) Reply {
	p.t.Helper()
	return p.Send(p.Request(http.MethodGet, path, ""))
}

// Post sends a body, and reads what came of it.
func (p *Phone) Post(path, body string) (outcome seat.Outcome) {
	p.t.Helper()
	reply := p.Send(p.Request(http.MethodPost, path, body))
	shelftest.Same(p.t, "the status of "+reply.Body, reply.Status, http.StatusOK)
	shelftest.OK(p.t, json.Unmarshal([]byte(reply.Body), &outcome))
	return outcome
}

// Everyone stands for all the seats.
const Everyone = "*"

// Sit asks for seats.
func (p *Phone) Sit(seats ...string) seat.Outcome {
	p.t.Helper()
	if len(seats) == 1 && seats[0] == Everyone {
		return p.Post("/sit", "all=1")
	}
	return p.Post("/sit", url.Values{"seat": seats}.Encode())
}

var sight = regexp.MustCompile(`\d+-\d+-\d+-\d+-[0-9a-f]+-[0-9a-f]+-[0-9a-f]+`)

// TapOn is the body of a new tap on a page. Without a command it is an undo.
func TapOn(page string, c campaign.Command) string {
	form := url.Values{"tap": {rand.Text()}, "sight": {sight.FindString(page)}}
	if c == nil {
		form.Set("undo", "1")
	} else {
		form.Set("command", string(shelftest.Must(campaign.EncodeCommand(c))))
	}
	return form.Encode()
}

// Do looks at the first page, and taps.
func (p *Phone) Do(c campaign.Command) seat.Outcome {
	p.t.Helper()
	return p.Post("/do", TapOn(p.Get("/").Body, c))
}

var links = regexp.MustCompile(`(?:href|data-go)="(/[^"#]*)`)

// Browse follows links from some pages, the nearest first, and lists the addresses that it has been to.
func (p *Phone) Browse(most int, from ...string) []string {
	p.t.Helper()
	found := slices.Clone(from)
	for i := 0; i < min(len(found), most); i++ {
		reply := p.Get(found[i])
		shelftest.Same(p.t, "the status of "+found[i], reply.Status, http.StatusOK)
		for _, match := range links.FindAllStringSubmatch(reply.Body, -1) {
			if link := html.UnescapeString(match[1]); !slices.Contains(found, link) && !strings.HasPrefix(link, "/assets/") {
				found = append(found, link)
			}
		}
	}
	return found[:min(len(found), most)]
}

// Stream is an open page.
type Stream struct {
	phone *Phone
	lines *bufio.Reader
}

// Watch opens a page's event stream until the test ends.
func (p *Phone) Watch(at string) *Stream {
	p.t.Helper()
	response, err := p.client.Do(p.Request(http.MethodGet, "/events?at="+url.QueryEscape(at), ""))
	shelftest.OK(p.t, err)
	shelftest.Same(p.t, "the stream's status", response.StatusCode, http.StatusOK)
	p.t.Cleanup(func() { _ = response.Body.Close() })
	return &Stream{p, bufio.NewReader(response.Body)}
}

// Next waits for an event that is no ping. Its name is empty once the stream has ended.
func (s *Stream) Next() (name, data string) {
	var lines []string
	for {
		line, err := s.lines.ReadString('\n')
		switch field, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": "); {
		case err != nil:
			return "", ""
		case field == "event":
			name, lines = value, nil
		case field == "data":
			lines = append(lines, value)
		case field == "" && name != "ping":
			if data = strings.Join(lines, "\n"); s.phone.Heard != nil {
				s.phone.Heard("the stream", data)
			}
			return name, data
		}
	}
}

// Await reads pages until one has some words.
func (s *Stream) Await(words string) string {
	s.phone.t.Helper()
	for {
		name, page := s.Next()
		shelftest.Same(s.phone.t, "the event while waiting for "+words, name, "page")
		if strings.Contains(page, words) {
			return page
		}
	}
}
