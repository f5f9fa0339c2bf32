import { serveAlone } from "./model-server";

/** One server for every test that needs no settings of its own. The workers find its address in their environment. */
export default async function start() {
  const server = await serveAlone();
  process.env.SINCERELY_TEST_URL = server.url;
  return async () => void process.stderr.write((await server.stop()).stderr);
}
