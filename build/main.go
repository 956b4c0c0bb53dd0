// Command build builds and serves the site. Run it from the project's root, as
// the Makefile does.
//
//	go run ./build dist
//	go run ./build serve [ADDRESS]
//	go run ./build wasm
package main

import (
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"slices"
	"time"

	"bayespad/build/site"
	"bayespad/build/wasm"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	switch {
	case slices.Equal(args, []string{"dist"}):
		return site.Build(".", "dist", site.Smallest)
	case slices.Equal(args, []string{"wasm"}):
		return wasm.Build("./app/cmd/bayespad", "dist/bayespad.wasm")
	case len(args) > 0 && args[0] == "serve":
		return serve(args[1:])
	}
	return errors.New("usage: go run ./build dist | serve [ADDRESS] | wasm")
}

func serve(address []string) error {
	if err := site.Build(".", "dist", site.Debug); err != nil {
		return err
	}
	listener, err := listen(address)
	if err != nil {
		return err
	}
	fmt.Printf("Bayespad is at http://localhost:%d/ (Ctrl+C stops it)\n", listener.Addr().(*net.TCPAddr).Port)
	server := http.Server{Handler: http.FileServer(http.Dir("dist/site")), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

// listen takes the address given, else the usual port, else any that is free.
func listen(address []string) (net.Listener, error) {
	if len(address) > 0 {
		return net.Listen("tcp", address[0])
	}
	if listener, err := net.Listen("tcp", "127.0.0.1:8080"); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}
