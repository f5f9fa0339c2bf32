// Text that the server does not have yet, in the browser's own storage. It outlasts a reload, the tab and the login.

type Kind = "draft" | "message" | "resume";
/** `id` is what it is a copy of. */
export type LocalCopy<Value> = { key: string; id: string; applicationId: string | null; value: Value };

// Each page writes under a name of its own, so two tabs never overwrite each other's copy.
const PAGE = crypto.getRandomValues(new Uint32Array(2)).join("-");
let prefix: string | null = null;

/** Nothing is kept or found before this, and after it only that user's copies. */
export function keepCopiesFor(userId: string): void {
  prefix = `sincerely:unsaved:${userId}:`;
}

/** Storage can be switched off or full. */
function withStorage<Result>(use: (storage: Storage, prefix: string) => Result): Result | null {
  try {
    return prefix === null ? null : use(localStorage, prefix);
  } catch {
    return null;
  }
}

const keysFrom = (start: string): string[] =>
  withStorage((storage, prefix) => Object.keys(storage).filter((key) => key.startsWith(prefix + start))) ?? [];

export const ownKey = (kind: Kind, id: string): string => `${prefix}${kind}:${id}:${PAGE}`;

/** False when the browser would not keep it. */
export function writeCopy<Value>(kind: Kind, copy: Omit<LocalCopy<Value>, "key">): boolean {
  return withStorage((storage) => storage.setItem(ownKey(kind, copy.id), JSON.stringify(copy))) !== null;
}

export function readCopy<Value>(key: string): LocalCopy<Value> | null {
  const copy = withStorage((storage) => JSON.parse(storage.getItem(key) ?? "null"));
  return copy?.value ? { ...copy, key } : null;
}

/** From every page, open or closed. */
export const listCopies = <Value>(kind: Kind): LocalCopy<Value>[] =>
  keysFrom(`${kind}:`).flatMap((key) => readCopy<Value>(key) ?? []);

export const removeCopy = (key: string): void => void withStorage((storage) => storage.removeItem(key));

export const hasCopies = (): boolean => keysFrom("").length > 0;

export function removeCopiesOf(applicationId: string): void {
  for (const key of keysFrom("")) if (readCopy(key)?.applicationId === applicationId) removeCopy(key);
}

/** Also stops this page from keeping any more. */
export function removeAllCopies(): void {
  for (const key of keysFrom("")) removeCopy(key);
  prefix = null;
}
