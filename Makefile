# SIMD assembly needs Go 1.27. Any Go from 1.21 on fetches this toolchain by itself.
export GOTOOLCHAIN := go1.27.3

LINT_VERSION := v2.15.0
LINT := .cache/bin/golangci-lint-$(LINT_VERSION)/golangci-lint
BIN := node_modules/.bin
INSTALLED := node_modules/.package-lock.json
WASM := GOOS=js GOARCH=wasm
NODE_TEST := node --import tsx --test --test-reporter=spec
# The collector stops the world, so only the runtime needs write barriers. Stack buffers for slices add 16 KiB.
GCFLAGS := -wb=false -d=variablemakethreshold=0
# In these packages, inlining adds much to the download and little to the speed.
COMPACT := mixture internal/mixsheet internal/gmm fault hmm format trace denoise classify topic markov structure binning \
	estimate internal/record internal/trellis internal/worksheet internal/graphsheet internal/learnsheet \
	internal/paramsheet internal/dynamics internal/formula montecarlo
LINK := -trimpath -buildvcs=false -ldflags='-s -w -X runtime.godebugDefault=gcstoptheworld=1' \
	-gcflags='all=$(GCFLAGS)' -gcflags=runtime= -gcflags=internal/runtime/...= \
	$(foreach package,$(COMPACT),-gcflags='pgmkit/engine/$(package)=$(GCFLAGS) -l')
MAIN ?= ./wasm
LINKED ?= dist/linked.wasm
PACKAGES ?= ./...

.PHONY: run link build package site generate format test test-all test-installs lint test-go test-wasm test-node test-browser bench clean

run: site
	@$(BIN)/tsx www/scripts/serve.ts

link:
	@$(WASM) go build $(LINK) -o $(LINKED) $(MAIN)

build: $(INSTALLED) link
	$(BIN)/tsx wasm/scripts/finish-module.ts
	$(BIN)/tsx wasm/scripts/build.ts
	$(BIN)/tsx www/scripts/build-elements.ts
	$(BIN)/tsx www/scripts/build-exercises.ts
	$(BIN)/tsx wasm/scripts/write-notices.ts

package: build
	@$(BIN)/tsx wasm/scripts/write-package.ts

site: build
	$(BIN)/tsx www/scripts/build.ts

# Rewrites the assembly, the TypeScript types and docs/reference.md.
generate:
	go generate ./...

format: $(INSTALLED)
	go fmt ./...
	$(BIN)/biome check --write

test: lint test-go test-wasm test-node test-browser

test-all: test test-installs

lint: $(LINT) $(INSTALLED)
	$(LINT) run $(PACKAGES)
	$(WASM) $(LINT) run $(PACKAGES)
	$(BIN)/biome ci --error-on-warnings --colors=off
	$(BIN)/tsc

test-go:
	go test $(PACKAGES) $(TESTFLAGS)

# The WebAssembly test runner has room for only 8 KB of arguments and environment, so it starts with an empty one.
test-wasm:
	$(WASM) go test -exec="env -i $$(node -p process.execPath) --stack-size=8192 $$(go env GOROOT)/lib/wasm/wasm_exec_node.js" $(PACKAGES) $(TESTFLAGS)

test-node: build
	$(NODE_TEST) wasm/test/*.test.ts

test-browser: site
	$(BIN)/tsx www/scripts/install-browser.ts chromium
	$(NODE_TEST) www/test/*.test.ts www/test/*/*.test.ts

test-installs: build
	$(BIN)/tsx www/scripts/install-browser.ts chromium firefox
	$(NODE_TEST) wasm/test/installs/*.test.ts

bench: site
	NETWORKS='$(NETWORKS)' DATA='$(DATA)' ONLY='$(ONLY)' $(BIN)/tsx wasm/bench/main.ts

clean:
	rm -rf dist www/dist .cache

$(INSTALLED): package-lock.json
	npm ci --include=dev --ignore-scripts --no-audit --no-fund
	@touch $@

$(LINT):
	GOBIN='$(CURDIR)/$(@D)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
