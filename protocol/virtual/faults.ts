export interface Reply {
  readonly bytes: Uint8Array;
  readonly delayMs: number;
}

interface Skip {
  /** How many replies pass unharmed first. */
  readonly skip?: number;
}

interface ReplyFault {
  skip: number;
  count: number;
  readonly harm: (reply: Reply) => Reply | undefined;
}

/**
 * What goes wrong between a keyboard and its host. A request is still applied when its reply is
 * damaged or lost.
 */
export class Faults {
  /** Like a receiver whose keyboard sleeps: requests are neither applied nor answered. */
  asleep = false;
  openProblem: 'no-permission' | 'device-busy' | undefined;
  private replyFaults: ReplyFault[] = [];
  private unplug: { reports: number; readonly applied: boolean } | undefined;

  drop(count = 1, { skip = 0 }: Skip = {}): void {
    this.replyFaults.push({ count, skip, harm: () => undefined });
  }

  /** Later replies wait behind a delayed one. */
  delay(count: number, { ms, skip = 0 }: Skip & { readonly ms: number }): void {
    const harm = ({ bytes, delayMs }: Reply): Reply => ({ bytes, delayMs: delayMs + ms });
    this.replyFaults.push({ count, skip, harm });
  }

  /** Flips a bit of one byte: the command's, unless `at` names another. */
  damageEcho(count = 1, { at = 0, skip = 0 }: Skip & { readonly at?: number } = {}): void {
    const harm = ({ bytes, delayMs }: Reply): Reply => ({
      bytes: bytes.map((byte, index) => (index === at ? byte ^ 0x40 : byte)),
      delayMs,
    });
    this.replyFaults.push({ count, skip, harm });
  }

  /** By default the echo survives and the values after it do not. */
  shorten(count = 1, { length = 4, skip = 0 }: Skip & { readonly length?: number } = {}): void {
    const harm = ({ bytes, delayMs }: Reply): Reply => ({ bytes: bytes.slice(0, length), delayMs });
    this.replyFaults.push({ count, skip, harm });
  }

  /** The cable comes out at the nth report from now, which is never answered. */
  unplugAfter(reports: number, { applied = true }: { readonly applied?: boolean } = {}): void {
    this.unplug = { reports, applied };
  }

  clear(): void {
    this.asleep = false;
    this.openProblem = undefined;
    this.replyFaults = [];
    this.unplug = undefined;
  }

  /** Counts a report, and returns the planned unplug if this one sets it off. */
  takeUnplug(): { readonly applied: boolean } | undefined {
    const { unplug } = this;
    if (!unplug || --unplug.reports > 0) return undefined;
    this.unplug = undefined;
    return unplug;
  }

  /** Counts a reply against every planned fault, and returns what is left of it. */
  harm(reply: Reply): Reply | undefined {
    let harmed: Reply | undefined = reply;
    this.replyFaults = this.replyFaults.filter(({ count }) => count > 0);
    for (const fault of this.replyFaults) {
      if (fault.skip-- > 0) continue;
      fault.count--;
      harmed &&= fault.harm(harmed);
    }
    return harmed;
  }
}
