package engines

import (
	"context"

	"tsugiban/engine"
	"tsugiban/engine/usi"
)

// AskBuiltin has a fresh built-in engine answer one request. It is slow.
func AskBuiltin(ctx context.Context, request usi.Request) (usi.Answer, error) {
	e, err := engine.StartBuiltin(ctx)
	if err != nil {
		return usi.Answer{}, err
	}
	defer e.Close()
	return e.Search(ctx, request)
}
