package review

import (
	"os"
	"path/filepath"

	"tsugiban/assets/release"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// SaveCopy writes a reviewed record to a new file, whose path is stem + ".kifu" unless that is
// taken. If that folder cannot be written, the file goes among the games in the data folder.
func SaveCopy(r *record.Record, stem string) (path string, err error) {
	data, _, err := kifio.Write(r, kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8})
	if err != nil {
		return "", err
	}
	if path, err = writeNew(stem, data); err == nil {
		return path, nil
	}
	folder, err := release.GamesFolder()
	if err == nil {
		err = os.MkdirAll(folder, 0o750)
	}
	if err != nil {
		return "", err
	}
	return writeNew(filepath.Join(folder, filepath.Base(stem)), data)
}

func writeNew(stem string, data []byte) (path string, err error) {
	if path, err = kifio.UnusedPath(stem, ".kifu"); err == nil {
		err = kifio.ReplaceFile(path, data)
	}
	if err != nil {
		return "", err
	}
	return path, nil
}
