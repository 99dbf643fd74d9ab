LINT_VERSION := v2.15.0
LINT_HOME := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tsugiban/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_HOME)/golangci-lint

# The packages in which goroutines meet.
CONCURRENT := ./tsume/... ./app/internal/background/... ./app/internal/practice/...

.PHONY: run test check needs-run needs-test

run: needs-run
	@echo "Starting Tsugiban. The first build takes a few minutes."
	go run . $(FILE)

test: check
	CGO_ENABLED=0 go build -o /dev/null ./cmd/tsugi
	go test ./...
	go test -race $(CONCURRENT)

check: needs-test $(LINT)
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "Run gofmt on:" $$unformatted; exit 1; }
	go vet ./...
	$(LINT) run ./...

needs-run needs-test:
	@sh packaging/needs.sh $(@:needs-%=%)

$(LINT): | needs-test
	@echo "Installing golangci-lint $(LINT_VERSION) in $(LINT_HOME)"
	GOBIN=$(LINT_HOME) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
