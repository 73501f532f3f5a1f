/** The reports on replays and boards. */
import { EngineError } from '../src/engine/types';
import {
  bytesOf,
  entriesOf,
  hasField,
  optionsOf,
  reporterOf,
  textOf,
  wrongType,
} from './arguments';
import type { Entries, LibraryModule, Reader } from './calls';
import { newInstance, withEngine } from './engine';
import { Game } from './game';
import type { Bytes, ClicksOptions, FileOptions, StatsOptions } from './options';
import type { Board, FewestClicks, Inspection, Level, Review } from './results';

/** A file's bytes, a game, a board, or text such as a share link. Text is never taken for a path. */
export type FileInput = Bytes | Game | Board | string;

/** A file with the name that results give it. */
export interface NamedFile {
  file: string;
  bytes: FileInput;
}

interface Source {
  bytes: Uint8Array;
  entries: Entries;
  /** The input, if it is text that looks like the name of a file. */
  apparentName: string | null;
}

type Report<Result> = (wasm: LibraryModule, reader: Reader) => Result;

function decoderOf(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw EngineError.of('unsupported', `"${encoding}" is no encoding that TextDecoder knows`);
  }
}

function fileOf(input: unknown): Uint8Array {
  if (input instanceof Game) return input.record();
  return bytesOf('the file', hasField(input, 'mine_cells') ? JSON.stringify(input) : input);
}

/** One line that ends in an extension. */
const FILE_NAME = /^[^\n#]+\.[a-z-]{3,}$/i;

function sourceOf(input: unknown, options?: FileOptions): Source {
  const copy = optionsOf(options);
  const entries = entriesOf(copy);
  if (copy.encoding != null) decoderOf(textOf('encoding', copy.encoding));
  const apparentName = typeof input === 'string' && FILE_NAME.test(input) ? input : null;
  return { entries, bytes: fileOf(input), apparentName };
}

function decodeNames(
  wasm: LibraryModule,
  reader: Reader,
  names: Uint8Array,
  encoding: string,
): void {
  const [decoder, end] = [decoderOf(encoding), names.indexOf(0)];
  const [player, program] = [names.subarray(0, end), names.subarray(end + 1)];
  wasm.call('reader_set_names', reader, decoder.decode(player), decoder.decode(program));
}

/** A link may look like a name too, so only text that the engine refuses is called one. */
function readNext(wasm: LibraryModule, reader: Reader, { apparentName }: Source) {
  try {
    return wasm.call('reader_next', reader);
  } catch (error) {
    if (!apparentName || !(error instanceof EngineError)) throw error;
    throw EngineError.of('not_a_record', `${apparentName} is the name of a file; pass its bytes`);
  }
}

/** Calls `visit` when each game has been read. */
function readGames(
  wasm: LibraryModule,
  source: Source,
  visit: (reader: Reader, isLast: boolean) => void,
): void {
  wasm.using('reader', wasm.call('reader_new', source.bytes, false, source.entries), (reader) => {
    for (;;) {
      const { json, data } = readNext(wasm, reader, source);
      if (json.game === null) return;
      if (json.encoding) decodeNames(wasm, reader, data, json.encoding);
      visit(reader, json.is_last);
    }
  });
}

function reportAll<Result>(source: Source, report: Report<Result>, isOnlyOne = false): Result[] {
  const results: Result[] = [];
  withEngine((wasm) =>
    readGames(wasm, source, (reader, isLast) => {
      if (isOnlyOne && !isLast)
        throw EngineError.of('unsupported', 'the file holds several games, not one');
      results.push(report(wasm, reader));
    }),
  );
  return results;
}

function reportOne<Result>(source: Source, report: Report<Result>): Result {
  const [result] = reportAll(source, report, true);
  if (!result) throw EngineError.of('not_a_record', 'the file holds no game');
  return result;
}

const inspection: Report<Inspection> = (wasm, reader) => wasm.call('reader_inspect', reader).json;
const verdicts: Report<Review> = (wasm, reader) => wasm.call('reader_review', reader).json;

function clicksJob(input: unknown, options?: ClicksOptions): [Source, Report<FewestClicks>] {
  const { effort, ...rest } = optionsOf(options);
  const entries = entriesOf({ effort });
  return [
    sourceOf(input, rest),
    (wasm, reader) => wasm.call('reader_clicks', reader, entries).json,
  ];
}

/** The figures of one replay or board, in any format, as `demine inspect` gives them. */
export function inspect(input: FileInput, options?: FileOptions): Inspection {
  return reportOne(sourceOf(input, options), inspection);
}

/** As `inspect`, for each game of a file such as a history. */
export function inspectAll(input: FileInput, options?: FileOptions): Inspection[] {
  return reportAll(sourceOf(input, options), inspection);
}

/** A verdict on each move of one replay, as `demine review` gives them. */
export function review(input: FileInput, options?: FileOptions): Review {
  return reportOne(sourceOf(input, options), verdicts);
}

/** As `review`, for each game of a file. */
export function reviewAll(input: FileInput, options?: FileOptions): Review[] {
  return reportAll(sourceOf(input, options), verdicts);
}

/** The fewest clicks that clear one board, and those that its player wasted. */
export function clicks(input: FileInput, options?: ClicksOptions): FewestClicks {
  return reportOne(...clicksJob(input, options));
}

/** As `clicks`, for each game of a file. */
export function clicksAll(input: FileInput, options?: ClicksOptions): FewestClicks[] {
  return reportAll(...clicksJob(input, options));
}

const isNamed = (file: unknown): file is NamedFile => hasField(file, 'bytes');

function namingErrors(name: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    throw new EngineError({ ...error.fields, error: `${name}: ${error.message}` });
  }
}

/**
 * The statistics of the games in some files, for each set of rules, as `demine stats` gives them.
 * It takes one file at a time, so `files` may be a generator.
 */
export function stats(files: Iterable<FileInput | NamedFile>, options?: StatsOptions): Level[] {
  if (typeof files !== 'object' || ArrayBuffer.isView(files) || !files?.[Symbol.iterator])
    throw wrongType('the files', 'a list', files);
  const { on_warning, encoding, ...rest } = optionsOf(options);
  const report = reporterOf(on_warning);
  // The caller's iterator runs while the collection is held, so that has an instance to itself.
  const wasm = newInstance();
  const collection = wasm.call('collection_new', entriesOf(rest)).handle;
  let count = 0;
  for (const given of files) {
    count++;
    const { file, bytes } = isNamed(given) ? given : { file: null, bytes: given };
    const source = sourceOf(bytes, { file, encoding });
    namingErrors(file ?? `file ${count}`, () =>
      readGames(wasm, source, (reader) => wasm.call('collection_add', collection, reader)),
    );
  }
  const { json, data } = wasm.call('collection_stats', collection);
  report(data);
  return json.levels;
}
