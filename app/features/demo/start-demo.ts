import type { DemoId } from '../../../protocol/virtual/demos/list';
import { call, selectKeyboard } from '../../connection/store';
import { attempt } from '../../ui/toasts';

export function startDemo(demo: DemoId): Promise<boolean> {
  return attempt(async () => selectKeyboard((await call('demo.start', { demo })).keyboard));
}
