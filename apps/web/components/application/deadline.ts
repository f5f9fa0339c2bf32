const DAY_MS = 86_400_000;
// A week is about when a deadline starts to decide what to work on next.
const NEAR_DAYS = 7;
const IN_DAYS = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

/** Counts calendar days where the user is. Null while the deadline is far off. */
export function describeNearDeadline(deadline: string, now: Date): string | null {
  const days = (Date.parse(deadline) - Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())) / DAY_MS;
  if (days < 0) return "Past deadline";
  return days <= NEAR_DAYS ? `Due ${IN_DAYS.format(days, "day")}` : null;
}
