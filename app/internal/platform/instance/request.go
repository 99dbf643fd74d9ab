package instance

import (
	"bufio"
	"errors"
	"io"
	"path/filepath"
	"strings"
)

// A request is the greeting, then the paths, then an empty string, with a NUL
// after each. A path may hold any other byte.
const (
	greeting        = "tsugiban open 1"
	acknowledgement = "opened"
	// largestRequest is in bytes, and is more than a command line holds.
	largestRequest = 4 << 20
)

var errBadRequest = errors.New("not a list of absolute paths")

// encodeRequest makes the paths absolute, and leaves out empty ones.
func encodeRequest(paths []string) ([]byte, error) {
	request := []byte(greeting + "\x00")
	for _, path := range paths {
		if path == "" {
			continue
		}
		absolute, err := filepath.Abs(path)
		if err != nil || strings.Contains(absolute, "\x00") {
			return nil, errBadRequest
		}
		request = append(append(request, absolute...), 0)
	}
	return append(request, 0), nil
}

func readRequest(r io.Reader) (paths []string, err error) {
	fields := bufio.NewReader(io.LimitReader(r, largestRequest))
	first, _ := fields.ReadString(0)
	if first != greeting+"\x00" {
		return nil, errBadRequest
	}
	for {
		field, err := fields.ReadString(0)
		path := strings.TrimSuffix(field, "\x00")
		switch {
		case err != nil:
			return nil, err
		case path == "":
			return paths, nil
		case !filepath.IsAbs(path):
			return nil, errBadRequest
		}
		paths = append(paths, path)
	}
}
