import { homedir } from "node:os";
import { join, resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

export function findDataDir(env: Environment, platform = process.platform, home = homedir()): string {
  const chosen = env.SINCERELY_DATA_DIR?.trim();
  // npm runs scripts in the package's folder, and names the folder that the user was in INIT_CWD.
  if (chosen) return /^~[\\/]/.test(chosen) ? join(home, chosen.slice(2)) : resolve(env.INIT_CWD ?? "", chosen);
  if (platform === "darwin") return join(home, "Library", "Application Support", "Sincerely");
  if (platform === "win32") return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "Sincerely");
  return join(env.XDG_DATA_HOME || join(home, ".local", "share"), "sincerely");
}
