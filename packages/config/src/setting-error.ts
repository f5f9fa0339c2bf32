/** Has the name and shape of prose's `UserError`, which this package stands beside and cannot import. */
export class SettingError extends Error {
  override readonly name = "UserError";

  constructor(
    readonly code: "bad-setting" | "bad-secret",
    message: string,
  ) {
    super(message);
  }
}
