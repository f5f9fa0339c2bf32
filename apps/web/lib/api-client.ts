/** A request that failed. `message` is written for the user; `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** Whether the same request may succeed later: the server is away, busy or failing, or the login has expired. */
export const mayPassLater = (error: unknown): boolean =>
  !(error instanceof ApiError) || [0, 401, 408, 429].includes(error.status) || error.status >= 500;

type ApiOptions = Pick<RequestInit, "method" | "body" | "signal" | "keepalive"> & { json?: unknown };

/** Calls one of the app's routes. Fits SWR as a fetcher: `useSWR("/api/profile", api)`. */
export async function api<T = void>(path: string, { json, ...init }: ApiOptions = {}): Promise<T> {
  const request =
    json === undefined
      ? init
      : { ...init, body: JSON.stringify(json), headers: { "content-type": "application/json" } };
  const response = await fetchOk(path, request);
  return (response.status === 204 ? undefined : await response.json()) as T;
}

/** Like `fetch`, but throws an `ApiError` for anything other than success. */
export async function fetchOk(path: string, request: RequestInit): Promise<Response> {
  const response = await fetch(path, request).catch((cause: unknown) => {
    if (request.signal?.aborted) throw cause;
    throw new ApiError(0, "unreachable", "Sincerely could not be reached. Check that it is running, then try again.");
  });
  if (!response.ok) throw await readError(response);
  return response;
}

/** What to tell the user about anything that `api` or the code around it threw. */
export function errorMessage(error: unknown): string {
  return error instanceof Error && error.message ? error.message : "Something went wrong. Try again.";
}

async function readError(response: Response): Promise<ApiError> {
  // A proxy in front of the app may answer with a page of its own.
  const body: { error?: { code?: string; message?: string } } | null = await response.json().catch(() => null);
  return new ApiError(
    response.status,
    body?.error?.code ?? "unexpected",
    body?.error?.message ?? `The server answered with an error (${response.status}). Try again.`,
  );
}
