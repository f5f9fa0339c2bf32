import { exportData, importData, MAX_DATA_FILE_BYTES } from "@sincerely/workspace";
import { attachment } from "@/lib/attachment";
import { readBytes } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { db, userId } = await signedIn(request, "model");
  const data = await exportData(db, userId);
  return attachment({
    name: `sincerely-${data.exportedAt.toISOString().slice(0, 10)}.json`,
    mediaType: "application/json",
    bytes: new TextEncoder().encode(JSON.stringify(data)),
  });
});

export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request, "model");
  return Response.json(await importData(db, userId, await readBytes(request, MAX_DATA_FILE_BYTES)));
});
