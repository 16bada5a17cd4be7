// Keeps the app usable when its server is gone. It imports nothing, so that it is a classic script.

/** What a page asks the worker to keep. */
export interface KeepRequest {
  /** These are fetched again. With `withApp`, the app's scripts and styles are kept too. */
  readonly paths?: readonly string[];
  readonly withApp?: boolean;
  /** JSON that the page already has, by the path that serves it. Null stands for a 404. */
  readonly documents?: Readonly<Record<string, unknown>>;
}

interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: WorkerEvent;
  activate: WorkerEvent;
  message: WorkerEvent & { data: KeepRequest; ports: readonly MessagePort[] };
  fetch: WorkerEvent & { request: Request; respondWith(response: Promise<Response>): void };
}

declare const self: {
  readonly location: Location;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
};

const CACHE = 'keywright';
/** How long a server that says nothing may hold up a definition of which there is a copy. */
const PATIENCE_MS = 3000;
/** An asset's name holds a hash of its content, so a cached one is never out of date. */
const isAsset = (path: string): boolean => path.startsWith('/assets/');
/** Firmware is never cached, because an old copy would be flashed in place of the update. */
const isData = (path: string): boolean =>
  /^\/(definitions|locales|tabkb)\/.*\.json$|^\/icon/.test(path);

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) =>
  event.waitUntil(
    keep(event.data).then(
      () => event.ports[0]?.postMessage(null),
      (error: unknown) => event.ports[0]?.postMessage(String(error)),
    ),
  ),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin) return;
  if (isAsset(pathname) || isData(pathname)) event.respondWith(file(event, pathname));
  else if (request.mode === 'navigate') event.respondWith(page(request, pathname));
});

async function file(event: WorkerEvents['fetch'], path: string): Promise<Response> {
  const kept = await caches.match(path);
  if (kept && isAsset(path)) return kept;
  const fetched = fetch(event.request);
  const keepCopy = async (response: Response): Promise<void> => {
    const copy = response.ok && response.clone();
    if (copy) await (await caches.open(CACHE)).put(path, copy);
  };
  event.waitUntil(fetched.then(keepCopy, () => undefined));
  if (!kept) return fetched;
  const freshest = fetched.then(
    (response) => (response.status >= 500 ? kept : response),
    () => kept,
  );
  if (!path.startsWith('/definitions/')) return freshest;
  return Promise.race([
    freshest,
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

async function page(request: Request, path: string): Promise<Response> {
  try {
    return await fetch(request);
  } catch (error) {
    const kept = await caches.match(path);
    if (kept) return kept;
    if (await caches.match('/')) return Response.redirect('/');
    throw error;
  }
}

async function keep({ paths = [], withApp, documents = {} }: KeepRequest): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const [path, value] of Object.entries(documents))
    await cache.put(path, Response.json(value, { status: value === null ? 404 : 200 }));
  if (withApp) await keepApp(cache, paths);
  await cache.addAll(paths);
}

async function keepApp(cache: Cache, paths: readonly string[]): Promise<void> {
  const files = (await (await fetch('/offline-files.json')).json()) as Record<
    'keep' | 'all',
    string[]
  >;
  const present = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  await cache.addAll(files.keep.filter((path) => !present.includes(path)));
  // Cached pages of an earlier build are dropped too, since they would ask for scripts that are
  // gone.
  const isCurrent = (path: string): boolean =>
    isData(path) || files.all.includes(path) || paths.includes(path);
  await Promise.all(present.filter((path) => !isCurrent(path)).map((path) => cache.delete(path)));
}
