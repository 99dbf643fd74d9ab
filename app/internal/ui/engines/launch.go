package engines

import (
	"context"
	"regexp"
	"strings"

	"tsugiban/app/internal/store"
	"tsugiban/engine"
	"tsugiban/engine/usi"
)

// Launch starts an engine and waits until it is ready, with the user's options
// set. It is not for the UI thread. The caller must Close the engine.
func Launch(ctx context.Context, e store.Engine) (*usi.Engine, error) {
	running, err := connect(ctx, e)
	if err != nil {
		return nil, err
	}
	if err := running.Prepare(ctx, e.Options); err != nil {
		return nil, err
	}
	return running, nil
}

func connect(ctx context.Context, e store.Engine) (*usi.Engine, error) {
	if e.Builtin {
		return engine.StartBuiltin(ctx)
	}
	return usi.Start(ctx, string(e.Path), splitArguments(e.Arguments)...)
}

// splitArguments parts text at spaces outside double quotes. Nothing else is
// special, so a Windows path stays as it is.
func splitArguments(text string) []string {
	arguments := argument.FindAllString(text, -1)
	for i, a := range arguments {
		arguments[i] = strings.ReplaceAll(a, `"`, "")
	}
	return arguments
}

var argument = regexp.MustCompile(`(?:"[^"]*"?|[^\s"])+`)
