//go:build cgo || windows

package filedialog

import (
	"errors"
	"runtime"

	"github.com/sqweek/dialog"
)

func showOne(r Request) (path string, err error) {
	if runtime.GOOS == "darwin" {
		r = r.forCocoa()
	}
	builder := dialog.File().Title(r.Title).SetStartDir(r.Folder)
	for _, filter := range r.Filters {
		builder.Filter(filter.Name, filter.Extensions...)
	}
	switch {
	case r.WholeFolder:
		path, err = dialog.Directory().Title(r.Title).SetStartDir(r.Folder).Browse()
	case r.Save:
		path, err = builder.SetStartFile(r.Name).Save()
	default:
		path, err = builder.Load()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
