import type { ApplicationStatus } from "@sincerely/core";
import type { ApplicationJson } from "@/lib/api-types";
import { describeNearDeadline } from "./deadline";

const STATUS_LABELS: Record<ApplicationStatus, string> = {
  drafting: "Drafting",
  sent: "Sent",
  interviewing: "Interviewing",
  offer: "Offer",
  closed: "Closed",
};

export function StatusOptions() {
  return Object.entries(STATUS_LABELS).map(([status, label]) => (
    <option key={status} value={status}>
      {label}
    </option>
  ));
}

/** A deadline matters only until the application is sent. */
export function StatusLine({ status, deadline }: Pick<ApplicationJson, "status" | "deadline">) {
  const due = status === "drafting" && deadline ? describeNearDeadline(deadline, new Date()) : null;
  return (
    <span className="mt-0.5 truncate text-muted-foreground text-xs">
      {STATUS_LABELS[status]}
      {due && <span className="font-semibold text-foreground"> · {due}</span>}
    </span>
  );
}
