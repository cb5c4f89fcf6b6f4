// The page's one Python. It loads at the first call or ahead of it, takes calls in turn, and is
// stopped by ending its worker: interrupting one needs headers that a static site cannot set.
import { isLocal, noteDownloaded } from "./ahead";
import { download, downloadIndex, type Index, type Kit } from "./download";
import type { Call, FromWorker, Pack, ToWorker, Unpacked } from "./messages";
import unpackingSource from "./unpacking.worker";
import pythonSource from "./worker";

export interface Watcher {
  signal: AbortSignal;
  /** `share` is given while it is known how far the work has come. */
  status(text: string, share?: number): void;
}

export interface Job<Event> extends Call {
  kits?: Kit[];
  onEvent(event: Event): void;
}

const START_MS = 120_000;
const [LOADING, STARTING] = ["Python yükleniyor…", "Python başlatılıyor…"];
const NOT_LOADED =
  location.protocol === "file:"
    ? "Python'un dosyaları bulunamadı. Zip dosyasının tamamını bir klasöre çıkarıp sayfayı oradan aç."
    : "Python indirilemedi. Bağlantını denetleyip yeniden dene.";
const NOT_STARTED = "Python başlatılamadı. Yeniden dene; olmazsa tarayıcını güncelle.";
const CRASHED = "Python beklenmedik biçimde kapandı; bellek yetmemiş olabilir. Yeniden deneyebilirsin.";

/** Rejects as soon as the signal aborts, whatever becomes of the work. */
function unlessStopped<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    work.then(resolve, reject);
  });
}

const startWorker = (source: string) => new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });

/** The worker's next result. A `limit` of 0 waits for ever. */
function reply<Result>(worker: Worker, failure: string, limit: number, onEvent?: (event: string) => void): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Result>((resolve, reject) => {
    const fail = (cause = "") => reject(new Error(cause ? `${failure} (${cause})` : failure));
    if (limit) timer = setTimeout(fail, limit);
    worker.onerror = (error) => fail(error.message);
    worker.onmessage = ({ data }: MessageEvent<FromWorker<Result>>) => {
      if ("event" in data) onEvent?.(data.event);
      else if ("result" in data) resolve(data.result);
      else fail(data.crash);
    };
  }).finally(() => clearTimeout(timer));
}

async function unpack({ files, data }: Pack): Promise<Unpacked> {
  const worker = startWorker(unpackingSource);
  worker.postMessage(data);
  return { files, bytes: await reply<ArrayBuffer>(worker, NOT_STARTED, START_MS).finally(() => worker.terminate()) };
}

class Python {
  private index: Index | undefined;
  private readonly packs = new Map<string, Pack>();
  private readonly installed = new Set<string>();
  private worker: Worker | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private calls = 0;

  /** Fails with a message for the reader, or with the signal's reason. */
  call<Result, Event>(job: Job<Event>, watcher: Watcher): Promise<Result> {
    watcher.status(this.calls++ ? "Sırada: bu sayfada başka bir kod çalışıyor…" : STARTING);
    const mine = this.turn.then(() => this.work(job, watcher)).finally(() => this.calls--);
    this.turn = mine.catch(() => undefined);
    return unlessStopped(watcher.signal, mine as Promise<Result>);
  }

  /** Starts Python from what costs no data, as far as that goes. The first call does the rest, and tells of any fault. */
  loadAhead(kits: Kit[]): void {
    const unwatched = { signal: new AbortController().signal, status() {} };
    const start = async () => {
      if (this.worker) return;
      await this.install(kits, unwatched, isLocal ? "default" : "only-if-cached");
      await this.ask({ module: "kumeleme.browser.ahead", request: null }, NOT_STARTED, START_MS);
    };
    this.turn = this.turn.then(start).catch((error: Error) => error.message === NOT_LOADED || this.forget());
  }

  private async work<Event>({ kits = [], onEvent, ...call }: Job<Event>, watcher: Watcher) {
    const { signal, status } = watcher;
    signal.throwIfAborted();
    try {
      await unlessStopped(signal, this.install(kits, watcher, "default"));
    } catch (error) {
      // The packs may be what is damaged, so after a fault the next try gets them again.
      if (signal.aborted) this.end();
      else this.forget();
      throw error;
    }
    try {
      status("Çalışıyor…");
      return await unlessStopped(signal, this.ask(call, CRASHED, 0, onEvent));
    } catch (error) {
      this.end();
      throw error;
    }
  }

  /** A pack is downloaded, the one before it unpacked and the one before that installed, side by side. */
  private async install(kits: Kit[], { signal, status }: Watcher, cache: RequestCache): Promise<void> {
    const notLoaded = () => Promise.reject(new Error(NOT_LOADED));
    if (!this.index) status(LOADING);
    const index = (this.index ??= await downloadIndex(signal).catch(notLoaded));
    const listed = [...new Set(["python", ...kits])].flatMap((kit) => Object.entries(index[kit] ?? {}));
    const wanted = listed.filter(([path]) => !this.installed.has(path));
    const total = wanted.reduce((sum, [path, size]) => (this.packs.has(path) ? sum : sum + size), 0);
    let received = 0;
    const arrived = (bytes: number) => signal.aborted || status(LOADING, Math.min(1, (received += bytes) / total));
    let installing = Promise.resolve();
    try {
      for (const [path] of wanted) {
        signal.throwIfAborted();
        const pack = this.packs.get(path) ?? (await download<Pack>(path, cache, signal, arrived).catch(notLoaded));
        this.packs.set(path, pack);
        if (path === listed[0]?.[0]) noteDownloaded(path);
        const unpacking = unpack(pack);
        installing = installing.then(async () => {
          const unpacked = await unpacking;
          signal.throwIfAborted();
          await this.ask(unpacked, NOT_STARTED, START_MS);
          this.installed.add(path);
        });
        // A fault is told below, in its turn.
        void Promise.allSettled([unpacking, installing]);
      }
      if (wanted.length && !signal.aborted) status(STARTING);
    } finally {
      await installing;
    }
  }

  private async ask<Event>(message: ToWorker, failure: string, limit: number, onEvent?: (event: Event) => void) {
    const worker = (this.worker ??= startWorker(pythonSource));
    const answer = reply<string>(worker, failure, limit, (event) => onEvent?.(JSON.parse(event)));
    worker.postMessage(message, "bytes" in message ? [message.bytes] : []);
    return JSON.parse(await answer) as unknown;
  }

  private end(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.installed.clear();
  }

  private forget(): void {
    this.end();
    this.packs.clear();
    this.index = undefined;
  }
}

declare global {
  interface Window {
    kumelemePython?: Python;
  }
}

// On the window, because each bundle has its own copy of this module.
export const python = (window.kumelemePython ??= new Python());
