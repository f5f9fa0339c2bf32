import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { ROOT } from "../run.mjs";

/** Laid out like the checkout, because the bundles find each other and their libraries by relative paths. */
export const DIST = join(ROOT, "dist");
export const CLI_BUILD = "apps/cli/dist";
export const WEB_BUILD = "apps/web/.next";

export const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** @param {string} path */
export const withSlashes = (path) => path.split(sep).join("/");

/**
 * Regular files at any depth, relative to the folder. Links are not followed.
 * @param {string} folder
 */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => withSlashes(relative(folder, join(entry.parentPath, entry.name))));

/** @param {string} file */
export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/**
 * @param {string} from
 * @param {string} to
 */
export function copy(from, to) {
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, to);
}

/**
 * @param {string} file
 * @param {(text: string) => string} change
 */
export const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));
