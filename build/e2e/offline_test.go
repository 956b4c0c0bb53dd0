package e2e

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	cdppage "github.com/chromedp/cdproto/page"

	"bayespad/app/pagetest"
	"bayespad/build/gallery"
)

// nextRelease renames every file that is named by its content, as a release that changed them all would.
func nextRelease(t *testing.T, site fs.FS) fs.FS {
	hashed := regexp.MustCompile(`-[0-9a-f]{10}\.|"id":"`)
	next := fstest.MapFS{}
	entries, _ := fs.ReadDir(site, ".")
	for _, entry := range entries {
		content, err := fs.ReadFile(site, entry.Name())
		if err != nil {
			t.Fatal(err)
		}
		if entry.Name() == "index.html" || entry.Name() == "offline.js" {
			content = hashed.ReplaceAll(content, []byte("${0}next."))
		}
		next[hashed.ReplaceAllString(entry.Name(), "${0}next.")] = &fstest.MapFile{Data: content}
	}
	return next
}

func TestOfflineAndANewRelease(t *testing.T) {
	t.Parallel()
	zipped, err := zip.OpenReader(filepath.Join(dist, "bayespad-site.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = zipped.Close() }()
	first := http.FileServerFS(zipped)
	next := http.FileServerFS(nextRelease(t, zipped))
	var released atomic.Bool
	server := serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("If-Modified-Since")
		if released.Load() {
			next.ServeHTTP(w, r)
		} else {
			first.ServeHTTP(w, r)
		}
	}))
	defer server.Close()

	p := follow(t, server.URL+subPath)
	p.waitFor("navigator.serviceWorker.controller")
	p.addNodeByButton("mine")

	released.Store(true)
	p.reload()
	p.waitFor(`(await caches.keys()).length === 2 && await navigator.serviceWorker.ready.then((r) => !r.installing && !r.waiting)`)
	server.Close()
	p.reload()
	p.wantCount(node("mine"), 1)
	p.visit(server.URL + subPath + "#example=digits")
	p.want(css(".status"), "digits-train.csv")
	p.click(button("Help"), button("Estimators"))
	p.want(group("Help"), "Dirichlet")
	for _, file := range evaluate[[]string](p, `performance.getEntriesByType("resource").map((r) => r.name)`) {
		if !strings.Contains(file, ".next.") && !strings.HasSuffix(file, ".woff2") {
			t.Errorf("%s is from the old release", file)
		}
	}
}

func TestTheSiteCanBeInstalled(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.waitFor("navigator.serviceWorker.controller")
	for _, problem := range call(p, cdppage.GetInstallabilityErrors, struct{}{}).InstallabilityErrors {
		if problem.ErrorID != "in-incognito" {
			t.Errorf("it cannot be installed: %s", problem.ErrorID)
		}
	}
}

func TestAReturnDoesNotUnpackTheProgramAgain(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	// The decoder is the only wasm that is instantiated from bytes.
	p.beforeLoad(`{ const { instantiate } = WebAssembly; window.unpacks = false;
		WebAssembly.instantiate = (source, imports) => (unpacks ||= source instanceof ArrayBuffer, instantiate(source, imports)) }`)
	p.visit(address)
	p.waitFor("unpacks && navigator.serviceWorker.controller")
	p.reload()
	p.addNode("mine", point{140, 160})
	if evaluate[bool](p, "unpacks") {
		t.Error("the return unpacked the module")
	}
}

func TestSingleFile(t *testing.T) {
	t.Parallel()
	file := "file://" + filepath.Join(dist, "bayespad.html")
	p := follow(t, file)
	names, err := gallery.Names(example(""))
	p.must(err)
	for _, name := range names {
		p.visit(file + "#example=" + name)
		p.want(css(".app"), pagetest.ExampleFigures[name])
	}
	p.click(button("Open"), button("New project"))
	p.upload(writeFile(t, "pets.csv", pets))
	p.reload()
	p.click(button("Share"))
	p.want(group("Share"), "works only here")
	p.fill("Public address", address)
	follow(t, p.link()).want(group("P(pet)"), "0.400 2/5")
}
