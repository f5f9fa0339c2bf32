import { ApiError } from "./api-client";

type Line<Progress, Result> =
  { progress: Progress } | { result: Result } | { error: { code: string; message: string } };

const CUT_OFF = "The answer was cut off. Check that Sincerely is running, then try again.";

/** Reads what `progressResponse` wrote. Throws an `ApiError` if the work failed or the answer broke off. */
export async function readProgress<Progress, Result>(
  response: Response,
  onProgress: (progress: Progress) => void,
): Promise<Result> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const nextChunk = async () => (await reader?.read().catch(() => undefined))?.value;
  let unfinished = "";
  for (let chunk = await nextChunk(); chunk !== undefined; chunk = await nextChunk()) {
    const lines = (unfinished + chunk).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines.map((json): Line<Progress, Result> => JSON.parse(json))) {
      if ("result" in line) return line.result;
      if ("error" in line) throw new ApiError(response.status, line.error.code, line.error.message);
      onProgress(line.progress);
    }
  }
  throw new ApiError(0, "cut-off", CUT_OFF);
}
