// Reads records with two other libraries, for TestOtherProgramsReadOurFiles.
// Standard input is a JSON array of jobs; standard output, the facts of each.
const fs = require("fs");
const tsshogi = require("tsshogi");
const { JKFPlayer } = require("json-kifu-format");

/** @typedef {{reader: string, format: string, text: string}} Job */
/** @typedef {{start?: string, lines?: string[], comments?: string[], error?: string}} Facts */

/** @type {(sfen: string) => string} */
const withoutNumber = (sfen) => sfen.split(" ").slice(0, 3).join(" ");

/** @type {(job: Job) => Facts} */
function readWithTsshogi({ format, text }) {
  const read = {
    KIF: tsshogi.importKIF, BOD: tsshogi.importKIF, KI2: tsshogi.importKI2,
    CSA: tsshogi.importCSA, "CSA V3.0": tsshogi.importCSA, JKF: tsshogi.importJKFString,
    USI: (line) => tsshogi.Record.newByUSI(line.trim()),
    SFEN: (line) => new tsshogi.Record(tsshogi.Position.newBySFEN(line.trim())),
  }[format];
  const record = read(text);
  if (record instanceof Error) throw record;
  const facts = { start: withoutNumber(record.initialPosition.sfen), lines: [], comments: [record.first.comment] };
  const pending = [[record.first.next, "", true]];
  for (const [node, before, main] of pending) {
    if (!node) continue;
    pending.push([node.branch, before, false]);
    if (!node.move.usi) continue;
    facts.lines.push(`${before} ${node.move.usi}`);
    if (main) facts.comments.push(node.comment);
    pending.push([node.next, facts.lines.at(-1), main]);
  }
  return facts;
}

/** @type {(job: Job) => Facts} */
function readWithJsonKifuFormat({ format, text }) {
  const player = JKFPlayer[`parse${format}`](text);
  const facts = { start: withoutNumber(player.shogi.toSFENString()), lines: [], comments: [] };
  const square = ({ x, y }) => x + " abcdefghi"[y];
  const letters = { FU: "P", KY: "L", KE: "N", GI: "S", KI: "G", KA: "B", HI: "R" };
  // It keeps every ' line of CSA, with the * that marks a comment.
  const own = (lines) => (format === "CSA" ? lines.filter((l) => l[0] === "*").map((l) => l.slice(1)) : lines);
  const pending = [[player.kifu.moves, ""]];
  for (let [entries, path] of pending) {
    for (const [i, { move, forks, comments = [] }] of entries.entries()) {
      for (const fork of forks ?? []) pending.push([fork, path]);
      if (entries === player.kifu.moves && (move || i === 0)) facts.comments.push(...own(comments));
      if (!move) continue;
      path += ` ${move.from ? square(move.from) : letters[move.piece] + "*"}${square(move.to)}${move.promote ? "+" : ""}`;
      facts.lines.push(path);
    }
  }
  // Its SFEN has the pieces in hand in another order.
  facts.start = withoutNumber(tsshogi.Position.newBySFEN(facts.start + " 1").sfen);
  return facts;
}

/** @type {(job: Job) => Facts} */
function read(job) {
  try {
    return job.reader === "tsshogi" ? readWithTsshogi(job) : readWithJsonKifuFormat(job);
  } catch (error) {
    return { error: String(error.message ?? error).slice(0, 200) };
  }
}

process.stdout.write(JSON.stringify(JSON.parse(fs.readFileSync(0, "utf8")).map(read)));
