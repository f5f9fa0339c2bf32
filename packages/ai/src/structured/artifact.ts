import type { z } from "zod";

/** A named, versioned shape for something that is stored or passed between parts of the assistant. */
export type Artifact<Kind extends string, Data> = {
  readonly kind: Kind;
  readonly version: number;
  readonly schema: z.ZodType<Data>;
};

export const defineArtifact = <const Kind extends string, Data>(
  kind: Kind,
  version: number,
  schema: z.ZodType<Data>,
): Artifact<Kind, Data> => ({ kind, version, schema });

export class InvalidArtifactError extends Error {
  override readonly name = "InvalidArtifactError";
}

/** Gives the value back typed, or throws. The error may be logged, so it names faults and quotes nothing. */
export function assertArtifact<Data>(artifact: Artifact<string, Data>, value: unknown): Data {
  const parsed = artifact.schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ code, path }) => `${code} at ${path.join(".") || "the top level"}`);
  throw new InvalidArtifactError(`Not a valid ${artifact.kind} (version ${artifact.version}): ${faults.join("; ")}.`);
}
