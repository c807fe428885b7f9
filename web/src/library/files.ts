// The logs in whatever is dropped or chosen: files, folders, gzip and zips.

import { unzipSync } from "fflate";

/** As the engine's own limit. */
const LARGEST_LOG = 16 * 1024 * 1024;
const LARGEST_ZIP = 1024 * 1024 * 1024;
/** How many bytes of a zip are unpacked at a time. */
const PIECE = 32 * 1024 * 1024;

export type FileFault = "empty" | "tooLarge" | "largeZip" | "zipInZip" | "unreadable";
export type LogFile = { name: string; text: string; fault?: undefined } | { name: string; fault: FileFault };

/** What a system leaves in a folder unasked. */
const isLitter = (path: string): boolean =>
  /(^|\/)(\.[^/.]|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/.test(path);

const markOf = async (file: Blob): Promise<string> =>
  new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
export const isZip = async (file: Blob): Promise<boolean> => (await markOf(file).catch(() => "")) === "80,75";

/** Tenhou's .mjlog files are gzip, under any name. */
async function readLog(name: string, file: Blob): Promise<LogFile> {
  if (file.size > LARGEST_LOG) return { name, fault: "tooLarge" };
  if (await isZip(file)) return { name, fault: "zipInZip" };
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LARGEST_LOG) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const unpacked = (): Response =>
    new Response(file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit));
  try {
    const text = await ((await markOf(file)) === "31,139" ? unpacked() : file).text();
    return size > LARGEST_LOG
      ? { name, fault: "tooLarge" }
      : text.trim() === ""
        ? { name, fault: "empty" }
        : { name, text };
  } catch {
    return { name, fault: "unreadable" };
  }
}

export class Zip {
  /** The size of each file, by its path. */
  readonly sizes = new Map<string, number>();
  readonly #bytes: Uint8Array;

  /** Throws if it is damaged. */
  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    unzipSync(bytes, { filter: ({ name, originalSize }) => this.sizes.set(name, originalSize) && false });
  }

  static async open(file: Blob): Promise<Zip | FileFault> {
    if (file.size > LARGEST_ZIP) return "largeZip";
    try {
      return new Zip(new Uint8Array(await file.arrayBuffer()));
    } catch {
      return "unreadable";
    }
  }

  /** Each of these paths with its bytes, or with none if it is missing, damaged or too large. */
  *files(paths: string[]): Generator<[string, Uint8Array<ArrayBuffer> | undefined]> {
    const sizeOf = (path: string): number => this.sizes.get(path) ?? 0;
    for (let next = 0; next < paths.length; ) {
      const piece = [];
      for (let size = 0; next < paths.length && size < PIECE; size += sizeOf(paths[next++]))
        piece.push(paths[next]);
      const whole = this.#unpack(piece);
      for (const path of piece) yield [path, (whole ?? this.#unpack([path]))?.get(path)];
    }
  }

  #unpack(paths: string[]): Map<string, Uint8Array<ArrayBuffer>> | undefined {
    const wanted = new Set(paths);
    try {
      const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean =>
        wanted.has(name) && originalSize <= LARGEST_LOG;
      return new Map(Object.entries(unzipSync(this.#bytes, { filter })));
    } catch {
      return undefined;
    }
  }
}

export async function* logsInZip(zip: Zip): AsyncGenerator<LogFile> {
  for (const [name, bytes] of zip.files([...zip.sizes.keys()].filter((path) => !isLitter(path)))) {
    if (bytes) yield readLog(name, new Blob([bytes]));
    else yield { name, fault: (zip.sizes.get(name) ?? 0) > LARGEST_LOG ? "tooLarge" : "unreadable" };
  }
}

export const logIn = (file: File): Promise<LogFile> => readLog(file.name, file);

export const chosenFiles = (files: FileList | null): File[] =>
  [...(files ?? [])].filter((file) => !isLitter(file.webkitRelativePath || "."));

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder gives its entries a hundred at a time.
  for (let some: FileSystemEntry[]; ; ) {
    some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (some.length === 0) return files;
    for (const each of some) if (!isLitter(each.fullPath)) files.push(...(await filesUnder(each)));
  }
}

/** Must be called while the drop is being handled. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const dropped = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(dropped)).flat();
}
