/** Shared by every text field. 16px on a phone, where anything smaller makes Safari zoom in on focus. */
export const FIELD_CLASSES =
  "w-full min-w-0 rounded-md border border-input bg-paper px-3 text-base text-foreground placeholder:text-muted-foreground focus-visible:outline-offset-0 disabled:cursor-not-allowed disabled:opacity-60 aria-invalid:border-destructive md:text-sm";
