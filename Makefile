CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tsugiban
LINT_VERSION := v2.15.0
LINT_HOME := $(CACHE)/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_HOME)/golangci-lint
FYNE_VERSION := v1.7.4
FYNE_HOME := $(CACHE)/fyne-$(FYNE_VERSION)
FYNE := $(FYNE_HOME)/fyne

# The packages below the window in which goroutines meet.
CONCURRENT := ./engine/review/... ./engine/usi ./kifio/library ./tsume/... ./cmd/tsugi

# The detector slows the engine's search tenfold, so only the test of its own threads watches it.
RACE := -race -gcflags=tsugiban/engine/internal/...=-race=false

# These tests check bundled data on one goroutine, and run once, without the detector.
DATA_CHECKS := 'AdviceIsSound|StartersAreSound|ShowsNoCook|AreWholeBoards|ExercisesIsProved|ProblemsIsSound|AreVariedAnd|ReadBackExactly'

# The window's packages, but for the tests that drive the built program. They run once, under the detector.
WINDOW = $(filter-out %/realwindow,$(shell go list ./app/...))

# The packages that, with their tests, need neither cgo nor the toolkit.
PORTABLE = $(shell sh packaging/portable.sh)

NEEDS := needs-run needs-test needs-package needs-package-windows needs-test-windows

.PHONY: run test check test-windows interop package package-windows $(NEEDS)

run: needs-run
	@echo "Starting Tsugiban. The first build takes a few minutes."
	go run . $(FILE)

test: check
	CGO_ENABLED=0 go build -o /dev/null ./cmd/tsugi
	go test $(filter-out $(WINDOW),$(shell go list ./...))
	go test $(RACE) -skip $(DATA_CHECKS) $(CONCURRENT)
	go test -run $(DATA_CHECKS) ./app/internal/export/diagram
	go test $(RACE) -tags migrated_fynedo -skip $(DATA_CHECKS) $(WINDOW)
	go test -race -run Threads ./engine/mate ./engine/internal/search
	@if command -v qemu-aarch64 >/dev/null; then set -x; GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64 -run 'Vectors|Updates|EveryPath' ./engine/internal/nnue ./engine/internal/policy ./kifio/picture/internal/cnn; fi

check: needs-test $(LINT)
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "Run gofmt on:" $$unformatted; exit 1; }
	go vet ./...
	CGO_ENABLED=0 GOOS=windows go vet $(PORTABLE)
	CGO_ENABLED=0 GOOS=darwin go vet $(PORTABLE)
	$(LINT) run ./...

# Runs the portable packages' tests as Windows programs, under Wine.
test-windows: needs-test-windows
	@WINEPREFIX=$(CACHE)/wine sh packaging/windows/test.sh $(PORTABLE)

package: needs-package $(FYNE)
	@sh packaging/package.sh $$(go env GOHOSTOS) $(FYNE)

package-windows: needs-package-windows $(FYNE)
	@CC=x86_64-w64-mingw32-gcc GOARCH=amd64 sh packaging/package.sh windows $(FYNE)

# Has other programs' libraries read what Tsugiban writes. It needs Node.js.
interop:
	npm install --silent --prefix $(CACHE)/interop tsshogi@2.2.0 json-kifu-format@5.5.0
	TSUGIBAN_INTEROP=$(CACHE)/interop go test ./kifio -count=1 -run TestOtherProgramsReadOurFiles -v

$(NEEDS):
	@sh packaging/needs.sh $(@:needs-%=%)

$(LINT): | needs-test
	@echo "Installing golangci-lint $(LINT_VERSION) in $(LINT_HOME)"
	GOBIN=$(LINT_HOME) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(FYNE):
	@echo "Installing the fyne command $(FYNE_VERSION) in $(FYNE_HOME)"
	CGO_ENABLED=0 GOBIN=$(FYNE_HOME) go install fyne.io/tools/cmd/fyne@$(FYNE_VERSION)
