CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tsugiban
LINT_VERSION := v2.15.0
LINT_HOME := $(CACHE)/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_HOME)/golangci-lint

# The packages in which goroutines meet.
CONCURRENT := ./engine/usi ./app/internal/userdata ./app/internal/matepanel ./tsume/... ./app/internal/background/... ./app/internal/practice/... ./cmd/tsugi

.PHONY: run test check interop needs-run needs-test

run: needs-run
	@echo "Starting Tsugiban. The first build takes a few minutes."
	go run . $(FILE)

test: check
	CGO_ENABLED=0 go build -o /dev/null ./cmd/tsugi
	go test ./...
	go test -race $(CONCURRENT)
	go test -race -run Threads ./engine/mate

check: needs-test $(LINT)
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "Run gofmt on:" $$unformatted; exit 1; }
	go vet ./...
	$(LINT) run ./...

# Has other programs' libraries read what Tsugiban writes. It needs Node.js.
interop:
	npm install --silent --prefix $(CACHE)/interop tsshogi@2.2.0 json-kifu-format@5.5.0
	TSUGIBAN_INTEROP=$(CACHE)/interop go test ./kifio -count=1 -run TestOtherProgramsReadOurFiles -v

needs-run needs-test:
	@sh packaging/needs.sh $(@:needs-%=%)

$(LINT): | needs-test
	@echo "Installing golangci-lint $(LINT_VERSION) in $(LINT_HOME)"
	GOBIN=$(LINT_HOME) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
