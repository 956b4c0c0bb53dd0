package e2e

import (
	"context"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"bayespad/build/site"
)

// subPath shows that the site needs no particular place on its host.
const subPath = "/courses/ai/"

var (
	dist, address string
	chromium      context.Context
)

func TestMain(m *testing.M) {
	if err := withBrowser(m); err != nil {
		log.Fatal(err)
	}
}

func withBrowser(m *testing.M) (err error) {
	dist, err = os.MkdirTemp("", "bayespad")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dist) }()
	if err := site.Build("../..", dist, site.Quick); err != nil {
		return err
	}
	server := serve(http.FileServer(http.Dir(filepath.Join(dist, "site"))))
	defer server.Close()
	address = server.URL + subPath

	programs, err := findBrowser("chromium")
	if err != nil {
		return err
	}
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(programs[0]),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	}
	for flag := range strings.FieldsSeq("headless disable-gpu disable-quic no-first-run disable-background-networking " +
		"disable-component-update disable-sync disable-dev-shm-usage disable-renderer-backgrounding disable-background-timer-throttling") {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	chromium, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(chromium); err != nil {
		return err
	}
	m.Run()
	return nil
}

func serve(files http.Handler) *httptest.Server {
	return httptest.NewServer(http.StripPrefix(strings.TrimSuffix(subPath, "/"), files))
}

func example(name string) string {
	path, _ := filepath.Abs(filepath.Join("../../web/examples", name))
	return path
}

func writeFile(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
