package e2e

import (
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bayespad/build/site"
)

// subPath shows that the site needs no particular place on its host.
const subPath = "/courses/ai/"

var dist, address string

func TestMain(m *testing.M) {
	if err := withSite(m); err != nil {
		log.Fatal(err)
	}
}

func withSite(m *testing.M) (err error) {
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
	defer chromiums.stop()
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
