import { type DownloadProgress, pullModel, requireModel } from "@sincerely/models/downloads";
import { progressResponse } from "@/lib/progress-response";
import { type RouteContext, route } from "@/lib/route";
import { signedInOwner } from "@/lib/signed-in";

export const POST = route<RouteContext<{ name: string }>>(async (request, { params }) => {
  const { config } = await signedInOwner(request);
  const model = requireModel((await params).name);
  return progressResponse<DownloadProgress>((onProgress) =>
    pullModel(config.dataDir, model, { signal: request.signal, onProgress }),
  );
});
