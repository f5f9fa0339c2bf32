import { runCommand } from "./run-command";
import { terminal } from "./terminal";

// Through `exit`, which ends the programs that are running. They are in groups of their own and get no signal.
process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));

process.exitCode = await runCommand(process.argv.slice(2), process.cwd(), terminal);
