package library

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc64"
	"io/fs"
	"math/bits"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"modernc.org/sqlite"

	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/kifio/record"
)

// indexVersion changes with the schema, and with whatever a game's row is worked out by. An index of another is made again.
// Its lower part follows the table of openings by itself.
var indexVersion = 3<<24 | int(opening.Checksum()>>8)

// A game's row is that of one source. SQLite checks nothing that it reads, so a file's row holds the sum of the checksums
// of its games, and the stamp is the sum of those of all files. A row that is changed, lost or added upsets one of the sums.
const schema = `
CREATE TABLE files (id INTEGER PRIMARY KEY, path BLOB NOT NULL, size INTEGER NOT NULL, modified INTEGER NOT NULL, fault TEXT NOT NULL, games INTEGER NOT NULL);
CREATE TABLE games (file INTEGER NOT NULL, number INTEGER NOT NULL, id INTEGER NOT NULL, is_problem INTEGER NOT NULL, result INTEGER NOT NULL,
	content INTEGER NOT NULL, start BLOB, moves BLOB, accuracies BLOB, texts BLOB NOT NULL, PRIMARY KEY (file, number)) WITHOUT ROWID;
CREATE TABLE state (stamp INTEGER NOT NULL, whole INTEGER NOT NULL);
INSERT INTO state VALUES (0, 0);`

// wholeMark is the state's whole once a scan has come to its end. A flipped bit could make a 1 of a 0.
const wholeMark = 0x57484f4c45

var crcTable = sync.OnceValue(func() *crc64.Table { return crc64.MakeTable(crc64.ECMA) })

// checksum covers the fields of a row.
func checksum(numbers []int64, blobs ...[]byte) uint64 {
	fixed := make([]byte, 0, 80)
	for _, number := range numbers {
		fixed = binary.AppendVarint(fixed, number)
	}
	for _, blob := range blobs {
		fixed = binary.AppendUvarint(fixed, uint64(len(blob)))
	}
	sum := crc64.Update(0, crcTable(), fixed)
	for _, blob := range blobs {
		sum = crc64.Update(sum, crcTable(), blob)
	}
	// Mixing keeps like changes to two rows from cancelling in a sum.
	high, low := bits.Mul64(sum, 0x9e3779b97f4a7c15)
	return high ^ low
}

var errStale = errors.New("the index is damaged, or of another version")

// withDatabase calls use with the database. If that is damaged or of another version, it is made anew, and use is called again.
func (l *Library) withDatabase(ctx context.Context, use func(*sql.DB) error) error {
	err := l.tryDatabase(ctx, use)
	if !isDamage(err) {
		return err
	}
	if err := l.removeDatabase(ctx); err != nil {
		return err
	}
	return l.tryDatabase(ctx, use)
}

func (l *Library) removeDatabase(ctx context.Context) error {
	unlock, err := l.lock(ctx, "schema")
	if err != nil {
		return err
	}
	defer unlock()
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Remove(l.path("index.db" + suffix)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// isDamage takes any of SQLite's errors for damage, unless it tells of another program or of the system.
// A flipped bit in a header or in the schema can give almost any.
func isDamage(err error) bool {
	const busy, locked, interrupted, full, cannotOpen, lockProtocol = 5, 6, 9, 13, 14, 15
	failure, isSQLite := errors.AsType[*sqlite.Error](err)
	return errors.Is(err, errStale) || isSQLite && !slices.Contains([]int{busy, locked, interrupted, full, cannotOpen, lockProtocol}, failure.Code()&0xff)
}

func (l *Library) tryDatabase(ctx context.Context, use func(*sql.DB) error) error {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(l.path("index.db")), "/")}
	address.RawQuery = "_pragma=busy_timeout(30000)&_pragma=synchronous(NORMAL)&_pragma=cell_size_check(1)"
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
	return []*string{&g.Players[0], &g.Players[1], &g.playerKeys[0], &g.playerKeys[1], &g.Date, &g.Time, &g.Event, &g.Place, &g.Style, &g.names[0], &g.names[1], &g.names[2]}
}

// gameRow is a game as the database holds it, but for its file.
type gameRow struct {
	number, id, isProblem, result, content int64
	start, moves, accuracies, texts        sql.RawBytes
}

const insertGame = "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"

// arguments returns those of insertGame.
func (r *gameRow) arguments(file int64) []any {
	return []any{file, r.number, r.id, r.isProblem, r.result, r.content, []byte(r.start), []byte(r.moves), []byte(r.accuracies), []byte(r.texts)}
}

func (r *gameRow) checksum() uint64 {
	return checksum([]int64{r.number, r.id, r.isProblem, r.result, r.content}, r.start, r.moves, r.accuracies, r.texts)
}

func (g *Game) row(number int) gameRow {
	r := gameRow{number: int64(number), id: int64(g.id), result: int64(g.Result), content: g.content, moves: encodeMoves(g.Moves)}
	if g.isProblem {
		r.isProblem = 1
	}
	if g.start != nil {
		r.start = []byte(g.start.SFEN())
	}
	if g.Accuracies != [2][4]float32{} {
		r.accuracies, _ = binary.Append(nil, binary.LittleEndian, g.Accuracies)
	}
	for _, text := range g.texts() {
		r.texts = append(binary.AppendUvarint(r.texts, uint64(len(*text))), *text...)
	}
	return r
}

// readGames returns the game of each source, or errStale unless they are just those that were stored.
func readGames(ctx context.Context, tx *sql.Tx, files map[int64]file) (games []*Game, err error) {
	rows, err := tx.QueryContext(ctx, "SELECT file, number, id, is_problem, result, content, start, moves, accuracies, texts FROM games")
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	shared := map[string]string{} // Names and dates repeat, so each is kept once.
	sums := make(map[int64]uint64, len(files))
	var fileID int64
	var r gameRow
	for rows.Next() {
		if err := rows.Scan(&fileID, &r.number, &r.id, &r.isProblem, &r.result, &r.content, &r.start, &r.moves, &r.accuracies, &r.texts); err != nil {
			return nil, cmp.Or(ctx.Err(), errStale)
		}
		sums[fileID] += r.checksum()
		f, isKnown := files[fileID]
		g := &Game{
			Sources: []Source{{f.path, int(r.number)}}, Result: record.Result(r.result), Moves: make([]board.Move, len(r.moves)/2),
			id: uint64(r.id), content: r.content, isProblem: r.isProblem != 0,
		}
		for i := range g.Moves {
			g.Moves[i] = board.Move(binary.LittleEndian.Uint16(r.moves[2*i:]))
		}
		_, _ = binary.Decode(r.accuracies, binary.LittleEndian, &g.Accuracies) // Most games have none.
		if !isKnown || g.restore(r.start, r.texts, shared) != nil {
			return nil, errStale
		}
		games = append(games, g)
	}
	for id, f := range files {
		if sums[id] != f.games {
			return nil, cmp.Or(rows.Err(), errStale)
		}
	}
	return games, rows.Err()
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
	// fault is why it, or the first of its games that failed, could not be read, as encodeError gives it.
	fault string
	// games is the sum of the checksums of its games.
	games uint64
}

func (f file) checksum() uint64 {
	return checksum([]int64{f.size, f.modified, int64(f.games)}, []byte(f.path), []byte(f.fault))
}

// readFiles returns the files by their ids, or errStale unless they are just those that were stored.
func readFiles(ctx context.Context, tx *sql.Tx) (s state, files map[int64]file, err error) {
	s, err = stateOf(ctx, tx)
	if err != nil {
		return s, nil, err
	}
	rows, err := tx.QueryContext(ctx, "SELECT id, path, size, modified, fault, games FROM files")
	if err != nil {
		return s, nil, err
	}
	defer func() { _ = rows.Close() }()
	files, sum := map[int64]file{}, uint64(0)
	for rows.Next() {
		var id, games int64
		var f file
		err := rows.Scan(&id, &f.path, &f.size, &f.modified, &f.fault, &games)
		if _, isTaken := files[id]; err != nil || isTaken || id <= 0 {
			return s, nil, cmp.Or(ctx.Err(), errStale)
		}
		f.games = uint64(games)
		files[id], sum = f, sum+f.checksum()
	}
	if sum != s.stamp {
		return s, nil, cmp.Or(rows.Err(), errStale)
	}
	return s, files, rows.Err()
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
	// stamp is the sum of the checksums of all files.
	stamp uint64
	// isWhole is set once a scan has come to its end.
	isWhole bool
}

// querier is a database or a transaction.
type querier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func stateOf(ctx context.Context, db querier) (s state, err error) {
	var stamp, whole int64
	err = db.QueryRowContext(ctx, "SELECT stamp, whole FROM state").Scan(&stamp, &whole)
	if _, isSQLite := errors.AsType[*sqlite.Error](err); err != nil && !isSQLite {
		err = cmp.Or(ctx.Err(), errStale)
	}
	return state{uint64(stamp), whole == wholeMark}, err
}
