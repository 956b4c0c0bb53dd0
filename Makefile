GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_MODULES := web/node_modules/.package-lock.json
# Naming the folders keeps Go out of web/node_modules.
PACKAGES := ./app/... ./bayes/... ./build/...
WASM := GOOS=js GOARCH=wasm
# The benchmark needs BIF files from the bnlearn repository, and a conda environment with the other libraries and a current Node.
NETWORKS ?= $(or $(BAYESPAD_CORPUS),../shared/corpus)/networks
PEERS ?= .tools/peers
# Property tests draw the same cases on every run, unless RAPID_SEED is set.
export RAPID_SEED ?= 1

.PHONY: run dist test lint browser screenshots bench

run: $(NODE_MODULES)
	go run ./build serve $(ADDRESS)

dist: $(NODE_MODULES)
	go run ./build dist
	go build -o dist/ ./app/cmd/bayespad

test: $(NODE_MODULES) browser
	go test -count=1 -timeout=30m $(PACKAGES)

lint: $(NODE_MODULES) $(GOLANGCI)
	go vet $(PACKAGES)
	$(WASM) go vet ./app/... ./bayes/...
	$(GOLANGCI) run $(PACKAGES)
	$(WASM) $(GOLANGCI) run ./app ./app/browser
	cd web && npx biome ci --error-on-warnings && npx tsc

screenshots: $(NODE_MODULES) browser
	BAYESPAD_SCREENSHOTS=$(CURDIR)/docs/images go test -count=1 ./build/e2e -run TestScreenshots

bench: $(NODE_MODULES) browser | $(PEERS)
	go run ./build/bench $(NETWORKS) $(PEERS)
	BAYESPAD_NETWORKS=$(abspath $(NETWORKS)) go test ./build/e2e -run '^$$' -bench . -benchtime 1x -timeout 30m

$(PEERS):
	micromamba create -y -p $(abspath $@) -c conda-forge "nodejs>=24" pyagrum hmmlearn scikit-learn pandas openpyxl r-bnlearn r-data.table

browser:
	@sh build/find-browser.sh --install >/dev/null

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(GOLANGCI):
	GOBIN=$(CURDIR)/$(dir $@) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
