import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { migrationsFolder } from "../migrations-folder";

/** Fills `folder` with the migrations of a version yet to come: the real ones, then these. */
export function writeLaterMigrations(folder: string, migrations: string[]): string {
  cpSync(migrationsFolder, folder, { recursive: true });
  const file = join(folder, "meta/_journal.json");
  const journal = JSON.parse(readFileSync(file, "utf8"));
  for (const sql of migrations) {
    const last = journal.entries.at(-1);
    const tag = `later_${last.idx + 1}`;
    journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag });
    writeFileSync(join(folder, `${tag}.sql`), sql.replaceAll(";", ";--> statement-breakpoint"));
  }
  writeFileSync(file, JSON.stringify(journal));
  return folder;
}
