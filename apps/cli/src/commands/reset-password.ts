import { randomBytes } from "node:crypto";
import { readConfig } from "@sincerely/config";
import { resetPassword } from "@sincerely/web/reset-password";
import { EXIT, type ExitCode, parseArguments, usageError } from "../terminal/command";
import { print, warn } from "../terminal/output";
import { readPassword } from "../terminal/read-password";

export async function run(args: string[]): Promise<ExitCode> {
  const [email, ...more] = parseArguments({ args, allowPositionals: true }).positionals;
  if (!email || more.length > 0) throw usageError("Give one e-mail address, and no password.");

  const generated = randomBytes(12).toString("hex");
  let given = "";
  await resetPassword(readConfig(), email, async () => {
    given = await readPassword();
    return given || generated;
  });
  warn(`The password of ${email} is changed, and its logins are ended.${given ? "" : " The new one is:"}`);
  if (!given) print(generated);
  return EXIT.done;
}
