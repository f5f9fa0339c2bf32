export const APPLICATION_STATUSES = ["drafting", "sent", "interviewing", "offer", "closed"] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];
