import { type DownloadProgress, requireModel, sizeOf } from "@sincerely/models/downloads";
import { progressResponse } from "@/lib/progress-response";
import { type RouteContext, route } from "@/lib/route";
import { signedInOwner } from "@/lib/signed-in";

type Context = RouteContext<{ name: string }>;

/** The download goes on after the caller has hung up. */
export const POST = route<Context>(async (request, { params }) => {
  const { pulls } = await signedInOwner(request);
  const model = requireModel((await params).name);
  return progressResponse<DownloadProgress>((onProgress) => {
    // The headers go out with the first line, and a page waits for them.
    onProgress({ bytes: 0, total: sizeOf(model) });
    return pulls.pull(model, onProgress);
  });
});

export const DELETE = route<Context>(async (request, { params }) => {
  const { pulls } = await signedInOwner(request);
  await pulls.stop(requireModel((await params).name));
  return new Response(null, { status: 204 });
});
