package library

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"modernc.org/sqlite"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// indexVersion changes with the schema, and with whatever a game's row is worked out by. An index of another is made again.
const indexVersion = 1

// A game's row is that of one source. Stamp is random, and changes whenever the games do.
const schema = `
CREATE TABLE files (id INTEGER PRIMARY KEY, path BLOB NOT NULL, size INTEGER NOT NULL, modified INTEGER NOT NULL, fault TEXT NOT NULL);
CREATE TABLE games (file INTEGER NOT NULL, number INTEGER NOT NULL, id INTEGER NOT NULL, is_problem INTEGER NOT NULL, result INTEGER NOT NULL,
	start TEXT NOT NULL, moves BLOB, accuracies BLOB, texts BLOB NOT NULL, PRIMARY KEY (file, number)) WITHOUT ROWID;
CREATE TABLE state (stamp INTEGER NOT NULL, is_whole INTEGER NOT NULL);
INSERT INTO state VALUES (0, 0);`

var errStale = errors.New("the index is damaged, or of another version")

// withDatabase calls use with the database. If that is damaged or of another version, it is made anew, and use is called again.
func (l *Library) withDatabase(ctx context.Context, use func(*sql.DB) error) error {
	err := l.tryDatabase(ctx, use)
	if !isDamage(err) {
		return err
	}
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Remove(l.path("index.db" + suffix)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return l.tryDatabase(ctx, use)
}

func isDamage(err error) bool {
	const generic, corrupt, notADatabase = 1, 11, 26
	failure, isSQLite := errors.AsType[*sqlite.Error](err)
	return errors.Is(err, errStale) || isSQLite && slices.Contains([]int{generic, corrupt, notADatabase}, failure.Code()&0xff)
}

func (l *Library) tryDatabase(ctx context.Context, use func(*sql.DB) error) error {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(l.path("index.db")), "/")}
	address.RawQuery = "_pragma=busy_timeout(30000)&_pragma=synchronous(NORMAL)"
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	db.SetMaxOpenConns(1)
	if err := l.prepare(ctx, db); err != nil {
		return err
	}
	return use(db)
}

// prepare makes the tables of a new database, one program at a time.
func (l *Library) prepare(ctx context.Context, db *sql.DB) error {
	unlock, err := l.lock(ctx, "schema")
	if err != nil {
		return err
	}
	defer unlock()
	var version int
	err = db.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version)
	switch {
	case err != nil, version == indexVersion:
		return err
	case version != 0:
		return errStale
	}
	_, err = db.ExecContext(ctx, fmt.Sprintf("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; BEGIN; %s PRAGMA user_version = %d; COMMIT;", schema, indexVersion))
	return err
}

// texts returns the game's fields that are stored together.
func (g *Game) texts() []*string {
	return []*string{&g.Players[0], &g.Players[1], &g.playerKeys[0], &g.playerKeys[1], &g.Date, &g.Event, &g.Place, &g.Style, &g.names[0], &g.names[1], &g.names[2]}
}

const insertGame = "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"

// row returns the arguments of insertGame.
func (g *Game) row(file int64) []any {
	var start string
	var accuracies, texts []byte
	if g.start != nil {
		start = g.start.SFEN()
	}
	if g.Accuracies != [2][4]float32{} {
		accuracies, _ = binary.Append(nil, binary.LittleEndian, g.Accuracies)
	}
	for _, text := range g.texts() {
		texts = append(binary.AppendUvarint(texts, uint64(len(*text))), *text...)
	}
	return []any{file, g.Sources[0].Number, int64(g.id), g.isProblem, int(g.Result), start, encodeMoves(g.Moves), accuracies, texts}
}

// readGames calls visit with the game of each source, in the order in which they were indexed.
func readGames(ctx context.Context, tx *sql.Tx, files map[int64]file, visit func(*Game)) error {
	rows, err := tx.QueryContext(ctx, "SELECT * FROM games")
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	shared := map[string]string{} // Names and dates repeat, so each is kept once.
	for rows.Next() {
		var fileID, number, id, result int64
		var start, moves, accuracies, texts sql.RawBytes
		g := &Game{}
		if err := rows.Scan(&fileID, &number, &id, &g.isProblem, &result, &start, &moves, &accuracies, &texts); err != nil {
			return errors.Join(errStale, err)
		}
		g.Sources, g.id, g.Result, g.Moves = []Source{{files[fileID].path, int(number)}}, uint64(id), record.Result(result&3), make([]board.Move, len(moves)/2)
		for i := range g.Moves {
			g.Moves[i] = board.Move(binary.LittleEndian.Uint16(moves[2*i:]))
		}
		_, _ = binary.Decode(accuracies, binary.LittleEndian, &g.Accuracies) // Most games have none.
		if err := g.restore(start, texts, shared); err != nil {
			return err
		}
		visit(g)
	}
	return rows.Err()
}

func (g *Game) restore(start, texts []byte, shared map[string]string) error {
	for _, field := range g.texts() {
		length, n := binary.Uvarint(texts)
		if n <= 0 || length > uint64(len(texts)-n) {
			return errStale
		}
		text, known := shared[string(texts[n:n+int(length)])]
		if !known {
			text = string(texts[n : n+int(length)])
			shared[text] = text
		}
		*field, texts = text, texts[n+int(length):]
	}
	if len(start) > 0 {
		p, err := board.ParseLooseSFEN(string(start))
		if err != nil {
			return errStale
		}
		g.start = &p
	}
	return nil
}

// file is a record file as it was when it was read.
type file struct {
	path           string
	size, modified int64
	// fault is why it, or the first of its games that failed, could not be read.
	fault string
}

func readFiles(ctx context.Context, tx *sql.Tx) (map[int64]file, error) {
	rows, err := tx.QueryContext(ctx, "SELECT * FROM files")
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	files := map[int64]file{}
	for rows.Next() {
		var id int64
		var f file
		if err := rows.Scan(&id, &f.path, &f.size, &f.modified, &f.fault); err != nil {
			return nil, errors.Join(errStale, err)
		}
		files[id] = f
	}
	return files, rows.Err()
}

// inTransaction commits unless do fails.
func inTransaction(ctx context.Context, db *sql.DB, do func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := do(tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

// state is the database's one row about itself.
type state struct {
	stamp int64
	// isWhole is set once a scan has come to its end.
	isWhole bool
}

// querier is a database or a transaction.
type querier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func stateOf(ctx context.Context, db querier) (s state, err error) {
	err = db.QueryRowContext(ctx, "SELECT * FROM state").Scan(&s.stamp, &s.isWhole)
	if errors.Is(err, sql.ErrNoRows) {
		err = errStale
	}
	return s, err
}
