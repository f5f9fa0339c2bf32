import type { SavedModelView } from "@sincerely/workspace";

/** The form as it is typed. An empty `apiKey` keeps the saved key, and null removes it. */
export type ModelEntry = { baseUrl: string; id: string; apiKey: string | null; contextTokens: string };

export const entryOf = (saved: SavedModelView | null): ModelEntry => ({
  baseUrl: saved?.baseUrl ?? "",
  id: saved?.id ?? "",
  apiKey: "",
  contextTokens: String(saved?.contextTokens ?? ""),
});

export const requestOf = (entry: ModelEntry) => ({
  ...entry,
  apiKey: entry.apiKey === "" ? undefined : entry.apiKey,
  contextTokens: entry.contextTokens ? Number(entry.contextTokens) : null,
});
