//go:build !js

package worker

// ExpectData does nothing outside wasm, where garbage is collected on other cores.
func ExpectData(int64) {}
