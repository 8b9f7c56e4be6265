package phone_test

import (
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/photo/phototest"
	"rangerbook/core/seat"
	"rangerbook/core/text"
	. "rangerbook/persistence/shelftest"
	"rangerbook/ui/phone/phonetest"
)

func TestWithoutTheSecretEveryRequestGetsTheSameAnswer(t *testing.T) {
	v := inVillage(t)
	stranger, link := phonetest.Stranger(t, v.Link()), strings.TrimPrefix(v.Link(), v.mira.Site)
	if secret := strings.TrimPrefix(link, "/join/"); 5*len(secret) < 128 {
		t.Fatalf("%d letters of base 32 are under 128 bits", len(secret))
	}
	want := stranger.Get("/no-such-page")
	Same(t, "the status", want.Status, http.StatusNotFound)
	for _, path := range []string{"/", "/story", "/events", "/assets/phone.css", "/do", "/sit", "/portrait", "/photo/0", "/join/", link[:len(link)-1], link + "A"} {
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			r := stranger.Request(method, path, "all=1")
			_, port, _ := net.SplitHostPort(v.address())
			r.AddCookie(&http.Cookie{Name: "rangerbook-" + port, Value: ""})
			got := stranger.Send(r)
			Same(t, method+" "+path, [2]any{got.Status, got.Body}, [2]any{want.Status, want.Body})
		}
	}
}

func TestAnotherHostOrOriginIsRefused(t *testing.T) {
	v := inVillage(t)
	page := v.mira.Get("/").Body
	for _, change := range []func(*http.Request){
		func(r *http.Request) { r.Host = "rebound.example"; r.Header.Set("Origin", "http://rebound.example") },
		func(r *http.Request) { r.Header.Set("Origin", "http://elsewhere.example") },
		func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:1") },
		func(r *http.Request) { r.Header.Set("Origin", "null") },
	} {
		for _, r := range []*http.Request{
			v.mira.Request(http.MethodPost, "/do", phonetest.TapOn(page, v.wound("Zombie 1"))),
			v.mira.Request(http.MethodGet, strings.TrimPrefix(v.Link(), v.mira.Site), ""),
		} {
			change(r)
			Same(t, "the status", v.mira.Send(r).Status, http.StatusForbidden)
		}
	}
	Same(t, "the zombie's Health", v.health("Zombie 1"), 6)
}

func TestEveryResponseHasTheContentPolicyAndTheCookieIsGuarded(t *testing.T) {
	v := inVillage(t)
	for _, path := range []string{"/", "/assets/phone.js", "/no-such-page"} {
		header := v.mira.Get(path).Header
		policy := header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s has %v", path, header)
		}
	}
	joined := Must(new(http.Transport).RoundTrip(v.mira.Request(http.MethodGet, strings.TrimPrefix(v.Link(), v.mira.Site), "")))
	defer joined.Body.Close()
	if cookie := joined.Cookies()[0]; !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || strings.Contains(v.Link(), cookie.Value) {
		t.Errorf("the cookie is %v", cookie)
	}
}

func TestWhatIsTooLargeOrMalformedIsRefused(t *testing.T) {
	v := inVillage(t)
	status := func(path, body string) int { return v.mira.Send(v.mira.Request(http.MethodPost, path, body)).Status }
	Same(t, "a long form", status("/do", strings.Repeat("a", 64<<10+1)), http.StatusRequestEntityTooLarge)
	Same(t, "a large photo", status("/portrait", strings.Repeat("a", 8<<20+1)), http.StatusRequestEntityTooLarge)
	Same(t, "a long address", v.mira.Get("/?"+strings.Repeat("a", 40<<10)).Status, http.StatusRequestHeaderFieldsTooLarge)
	Same(t, "a tap with no sight", status("/do", "tap=12345678&undo=1"), http.StatusBadRequest)
	Same(t, "a tap with no id", status("/do", "sight=1-1-0-0-0-0-0&undo=1"), http.StatusBadRequest)
}

func TestRatesAreLimitedForEachPhoneByItself(t *testing.T) {
	v := inVillage(t)
	bo, stranger := phonetest.Join(t, v.Link(), v.ids["Bo"]), phonetest.Stranger(t, v.Link())
	for who, p := range map[string]*phonetest.Phone{"Mira": v.mira, "a stranger": stranger} {
		for sent := 0; p.Get("/assets/none").Status != http.StatusTooManyRequests; sent++ {
			if sent > 2000 {
				t.Fatalf("%s was never slowed down", who)
			}
		}
	}
	Same(t, "Bo's status", bo.Get("/").Status, http.StatusOK)
	phonetest.Join(t, v.Link())
	v.Later(time.Second)
	Same(t, "Mira's status a second later", v.mira.Get("/").Status, http.StatusOK)
}

func TestPhonesAndTheirStreamsAreLimited(t *testing.T) {
	v := inVillage(t)
	oldest := v.mira.Watch("/")
	oldest.Next()
	for range 4 {
		v.mira.Watch("/")
	}
	name, _ := oldest.Next()
	Same(t, "the oldest stream's event", name, "")

	preview := phonetest.Join(t, v.Link())
	for range 11 {
		phonetest.Join(t, v.Link(), v.ids["Bo"])
	}
	Same(t, "the one that never sat down", preview.Get("/").Status, http.StatusNotFound)
	Same(t, "a thirteenth", preview.Get(strings.TrimPrefix(v.Link(), v.mira.Site)).Status, http.StatusForbidden)
}

func TestARemovedPhoneCannotComeBack(t *testing.T) {
	v := inVillage(t)
	link, bo, stream := strings.TrimPrefix(v.Link(), v.mira.Site), phonetest.Join(t, v.Link(), v.ids["Bo"]), v.mira.Watch("/")
	stream.Next()
	v.Own(func() { OK(t, v.Server.Remove(1)) })
	name, _ := stream.Next()
	Same(t, "her last event", name, "gone")
	v.Restart()
	Same(t, "her page", v.mira.Get("/").Status, http.StatusGone)
	Same(t, "the old link", phonetest.Stranger(t, v.Link()).Get(link).Status, http.StatusNotFound)
	Same(t, "Bo plays on", bo.Do(v.wound("Bo")).Saved, true)
}

func TestAPhoneSendsOnlyPlayAndGetsNoFiles(t *testing.T) {
	v := inVillage(t)
	Same(t, "a pack", v.mira.Do(campaign.UsePack{Digest: "0"}).Refusal, text.Sentence(seat.ErrHostOnly))
	Same(t, "another's ranger", v.mira.Do(v.wound("Bo")).Saved, false)
	unseated := phonetest.Join(t, v.Link())
	Same(t, "an undo from no seat", unseated.Post("/do", phonetest.TapOn(v.mira.Get("/").Body, nil)).Saved, false)
	for _, path := range []string{"/rangerbook.db", "/assets/", "/assets/..%2ftemplates", "/assets/..%2f..%2frangerbook.db", "/photo/..%2frangerbook.db", "/phones/invitation-1.json"} {
		Same(t, path, v.mira.Get(path).Status, http.StatusNotFound)
	}
}

func TestPlayersTextStaysText(t *testing.T) {
	v := inVillage(t)
	stream := v.mira.Watch("/story")
	Same(t, "the refusal", v.mira.Do(campaign.Note{Text: "<script>boo</script>\r\revent: gone\n\nevent: gone\n\nthe end"}).Refusal, "")
	for _, page := range []string{stream.Await("the end"), v.mira.Get("/story").Body} {
		if strings.Contains(page, "<script>boo") || !strings.Contains(page, "&lt;script&gt;boo") {
			t.Errorf("the note is not text in %s", page)
		}
	}
}

func TestTheSecretIsInOneFileThatOnlyItsOwnerReads(t *testing.T) {
	v := inVillage(t)
	_, secret, _ := strings.Cut(v.Link(), "/join/")
	v.mira.Do(v.wound("Zombie 1"))
	Refused(t, v.Server.Own(t.Context(), func() error { panic("out of gnolls") }), "crash.log")
	v.Stop()
	OK(t, v.folder.BackUp())
	var holders []string
	for _, dir := range []string{v.folder.Dir(), v.Options.Dir} {
		OK(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
			if data, _ := os.ReadFile(path); strings.Contains(string(data), secret) { // a folder has none
				holders = append(holders, entry.Name())
				Same(t, "others can read it", runtime.GOOS != "windows" && Must(entry.Info()).Mode()&0o077 != 0, false)
			}
			return err
		}))
	}
	Same(t, "the files with the secret", strings.Join(holders, " "), "invitation-1.json")
}

func TestAPortraitIsTakenForOnesOwnAndServedOnlyInItsCampaign(t *testing.T) {
	v := inVillage(t)
	upload := func(figure string, file []byte) seat.Outcome {
		query := Must(url.ParseQuery(phonetest.TapOn(v.mira.Get("/").Body, nil)))
		query.Set("figure", v.ids[figure])
		return v.mira.Post("/portrait?"+query.Encode(), string(file))
	}
	camera := phototest.Camera(phototest.Scene(300, 200, 1), 6)
	Same(t, "Bo's portrait", upload("Bo", camera).Refusal, "You can give a portrait only to a figure of your own.")
	Same(t, "no picture", upload("Mira", []byte("<svg/>")).Refusal, "This is not a JPEG, PNG or WebP picture.")
	Same(t, "her own", upload("Mira", camera).Label, "A photo of Mira")
	var path string
	v.Own(func() { path = "/photo/" + string(v.ledger.View().Table().Piece(v.ids["Mira"]).Tile().Portrait.Photo) })
	served := v.mira.Get(path)
	Same(t, "its type", served.Header.Get("Content-Type"), "image/jpeg")
	Same(t, "it says where it was taken", strings.Contains(served.Body, phototest.Secret), false)

	others := Must(Open(t, v.folder.Dir()).Shelf.Open(1)).Album()
	foreign := Must(others.Keep(phototest.Portrait(t, 2)))
	Same(t, "naming another campaign's", v.mira.Do(campaign.SetPhoto{Figure: v.ids["Mira"], Photo: foreign}).Saved, false)
	Same(t, "another campaign's", v.mira.Get("/photo/"+string(foreign)).Status, http.StatusNotFound)
}
