import { once } from 'node:events';
import { createServer } from 'node:net';
import { messageOf } from '../../../protocol/problem';
import { findDaemon } from '../../daemon-record';
import { errorCode } from '../../files';
import type { IdsByVersion } from '../../store/catalog-table';
import { openDatabase } from '../../store/database';
import { Upstream } from '../../store/upstream';
import type { CommonOptions } from '../options';
import type { Check } from './check';

/** A diagnosis waits less long than a download. */
const UPSTREAM_SILENCE_MS = 10_000;

export async function checkPort(dataDir: string, port: number): Promise<Check> {
  try {
    const daemon = await findDaemon(dataDir);
    if (daemon) return { name: 'port', status: 'ok', detail: `Keywright runs at ${daemon.url}.` };
    const server = createServer().listen(port, '127.0.0.1');
    await once(server, 'listening');
    server.close();
    return { name: 'port', status: 'ok', detail: `Port ${port} is free.` };
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') {
      return { name: 'port', status: 'failed', detail: messageOf(error) };
    }
    const cure = 'Stop the program that uses it, or start Keywright with another --port.';
    return { name: 'port', status: 'failed', detail: `Port ${port} is in use.`, cure };
  }
}

export async function checkCatalog({ dataDir, upstreamUrl }: CommonOptions): Promise<Check> {
  let stored: number;
  try {
    const database = await openDatabase(dataDir);
    try {
      stored = await database.catalog.count();
    } finally {
      await database.close();
    }
  } catch (error) {
    return { name: 'catalog', status: 'failed', detail: messageOf(error) };
  }
  const local = `Definitions in ${dataDir}: ${stored}.`;
  const cure =
    'Without an upstream, use "keywright definitions import FOLDER" or "keywright definitions add FILE".';
  if (upstreamUrl === undefined) {
    const detail = `${local} Offline, so the upstream was not asked.`;
    if (stored === 0) return { name: 'catalog', status: 'warning', detail, cure };
    return { name: 'catalog', status: 'ok', detail };
  }
  try {
    const listed = count(
      await new Upstream(upstreamUrl, { silenceMs: UPSTREAM_SILENCE_MS }).supportedIds(),
    );
    const detail = `${local} At ${upstreamUrl}: ${listed}.`;
    return { name: 'catalog', status: 'ok', detail };
  } catch (error) {
    return { name: 'catalog', status: 'warning', detail: `${local} ${messageOf(error)}`, cure };
  }
}

function count({ v2, v3 }: IdsByVersion): number {
  return v2.length + v3.length;
}
