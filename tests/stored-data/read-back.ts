/** What a user would miss, read through the routes. It leaves out what is worked out afresh, such as problems. */
export async function readBack(user) {
  const get = (path) => user.ok("GET", path);
  const [{ id }] = (await get("/api/applications")).applications;
  const { drafts, job, status, deadline, answers } = await get(`/api/applications/${id}`);
  return {
    profile: await get("/api/profile"),
    preferences: await get("/api/user/preferences"),
    style: await get("/api/user/writing-style").then(({ overrides, sampleCount }) => ({ overrides, sampleCount })),
    model: (await get("/api/model")).saved,
    application: { job, status, deadline, answers },
    chat: (await get(`/api/chat?applicationId=${id}`)).messages.map(({ id, role, parts }) => ({
      id,
      role,
      parts: parts.map(({ type, text }) => ({ type, ...(text && { text }) })),
    })),
    drafts: await Promise.all(
      drafts.map(async ({ id, kind, text, limit, proposal }) => ({
        kind,
        text,
        limit,
        patches: proposal?.patches.map(({ quote, replacement }) => ({ quote, replacement })) ?? [],
        versions: (await get(`/api/drafts/${id}/versions`)).versions,
      })),
    ),
  };
}
