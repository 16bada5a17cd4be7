/** One finding. A warning leaves Keywright usable; a failure makes `doctor` end with status 1. */
export interface Check {
  readonly name:
    'driver' | 'keyboard' | 'permissions' | 'serial' | 'console' | 'port' | 'database' | 'catalog';
  readonly status: 'ok' | 'warning' | 'failed';
  readonly detail: string;
  readonly cure?: string;
}
