import { useState } from "react";

/** The state of something that the user asked the server to do. `run` never throws: a failure lands in `error`. */
export function useRequest() {
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<unknown>(null);

  async function run(request: () => Promise<unknown>): Promise<boolean> {
    setRunning((count) => count + 1);
    setError(null);
    try {
      await request();
      return true;
    } catch (cause) {
      setError(cause);
      return false;
    } finally {
      setRunning((count) => count - 1);
    }
  }

  return { run, pending: running > 0, error };
}
