/** Browsers can deny storage; an option then lasts until the page is left. */
export function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

/** What `keepForTab` has left under this name before a reload. */
export function keptForTab<Value>(name: string): Partial<Value> | undefined {
  try {
    const text = tabStorage()?.getItem(name);
    return text ? (JSON.parse(text) as Partial<Value>) : undefined;
  } catch {
    return undefined;
  }
}

export function keepForTab(name: string, value: object | undefined): void {
  try {
    tabStorage()?.setItem(name, JSON.stringify(value ?? {}));
  } catch {
    // Where storage is full, it lasts until the page is left.
  }
}

const options = new Map<string, string>();

export function setPageOption(name: string, value: string | undefined): void {
  if (value === undefined) {
    options.delete(name);
    tabStorage()?.removeItem(name);
  } else {
    options.set(name, value);
    tabStorage()?.setItem(name, value);
  }
}

/** Reads an option from the URL's query, and remembers it for the rest of this tab's life. */
export function pageOption(name: string): string | undefined {
  const given = new URLSearchParams(location.search).get(name);
  if (given !== null) setPageOption(name, given);
  return options.get(name) ?? tabStorage()?.getItem(name) ?? undefined;
}
