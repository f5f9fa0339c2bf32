export const DIALECTS = ["us", "uk", "ca", "au"] as const;

export type Dialect = (typeof DIALECTS)[number];
