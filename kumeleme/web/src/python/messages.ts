// What the page and the worker say to each other.

/** Written by `kumeleme/site/packs.py`: each file's path and size, and all their bytes. */
export interface Pack {
  files: [path: string, size: number][];
  data: string;
}

export interface Call {
  /** A Python module with a `handle(request, send)`. */
  module: string;
  request: unknown;
  /** The reader's file, for the module to find at `/tmp/dosya`. */
  file?: ArrayBuffer;
}

export interface Unpacked {
  files: Pack["files"];
  bytes: ArrayBuffer;
}

export type ToWorker = Unpacked | Call;

/** Any number of events, then a result or a crash. Python's events and results are JSON. */
export type FromWorker<Result = string> = { event: string } | { result: Result } | { crash: string };

/** See `Explained` in `kumeleme/browser/explaining.py`. */
export interface Failure {
  line: number;
  message: string;
  original: string;
}
