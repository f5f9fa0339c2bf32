/** A failure that the user can do something about. The message names the cause and the remedy. */
export class UserError extends Error {
  override readonly name = "UserError";

  constructor(
    /** Kebab-case and stable. `not-found`, `conflict`, `too-large` and `model-*` decide HTTP statuses and exit codes. */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

// By name, because the server and the pages are bundled apart and each has its own copy of the class.
export const isUserError = (error: unknown): error is UserError => error instanceof Error && error.name === "UserError";
