import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { databaseError } from "../database-fault";

type OpenStep = "creating" | "backing-up" | "migrating";

export type Upgrade = {
  migrationsFolder: string;
  /** Told as each slow step of a start begins. */
  onStep(step: OpenStep): void;
};

export const readMigrations = ({ migrationsFolder }: Upgrade): MigrationMeta[] =>
  readMigrationFiles({ migrationsFolder });

/** How many migrations the database has had. Only reads, and refuses one that has had more than this version knows. */
export async function countApplied(rowsOf: (sql: string) => Promise<object[]>, known: number): Promise<number> {
  const journal = await rowsOf("select 1 where to_regclass('drizzle.__drizzle_migrations') is not null");
  const applied = journal.length > 0 ? (await rowsOf("select id from drizzle.__drizzle_migrations")).length : 0;
  if (applied > known) throw newerData();
  return applied;
}

export const newerData = () =>
  databaseError(
    "newer-data",
    "The data was last used by a newer version of Sincerely, and this one cannot read it. Nothing was changed. Install the newer version again, or restore a backup from before the upgrade.",
  );
