import { recentLessons } from "@sincerely/ai/writing-style";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { db, userId } = await signedIn(request);
  return Response.json({ lessons: await recentLessons(db, userId) });
});
