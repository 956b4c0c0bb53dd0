package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

// TestScreenshots takes the pictures of the manual, for make screenshots.
func TestScreenshots(t *testing.T) {
	folder := os.Getenv("BAYESPAD_SCREENSHOTS")
	if folder == "" {
		folder = t.TempDir()
	}
	p := open(t, "")
	p.upload(example("tennis.csv"))
	p.click(button("Naïve Bayes"), button("Dismiss"))
	p.want(group("P(outlook | play)"), "0.222 2/9")
	p.screenshot(filepath.Join(folder, "tables.png"))
}
