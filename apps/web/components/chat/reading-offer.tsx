import { Button } from "@sincerely/ui/button";
import { useState } from "react";
import { megabytes, useLocalModels } from "@/hooks/use-local-models";
import { ErrorText } from "../shell/error-text";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";

const ANSWERED = "sincerely-reading-offer-answered";

/** Storage can be switched off or full. The offer then comes back with the next visit. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** Made to the owner beside a letter, until they take it or turn it down. Settings has the same download. */
export function ReadingOffer() {
  const { models, start } = useLocalModels();
  const { run, pending, error } = useRequest();
  const [answered, setAnswered] = useState(() => withStorage((storage) => storage.getItem(ANSWERED)) !== null);
  const model = models?.find(({ name }) => name === "reading");
  if (answered || !model || model.ready || (model.download && !pending)) return null;

  function close() {
    withStorage((storage) => storage.setItem(ANSWERED, "yes"));
    setAnswered(true);
    // The button that was pressed is about to go.
    document.getElementById("main")?.focus();
  }

  return (
    <section aria-label={model.title} className="grid gap-2 rounded-lg border bg-background p-3.5">
      <h2 className="font-medium">Your letters can be checked for meaning too</h2>
      <p className="text-muted-foreground leading-relaxed">
        Two small models can question a sentence that your resume does not support, and find the line that meets a
        requirement in other words. They are downloaded once from {model.host} while you keep writing, and send your
        text nowhere.
      </p>
      {model.runtimeFault && (
        <p>
          They take {megabytes(model.bytes)} MB. <ErrorText error={new Error(model.runtimeFault)} />
        </p>
      )}
      <RequestError error={error} />
      <div className="flex flex-wrap gap-1.5">
        {!model.runtimeFault && (
          <Button size="sm" variant="outline" onClick={() => run(() => start(model).then(close))}>
            Get them ({megabytes(model.bytes)} MB)
          </Button>
        )}
        <Button size="sm" variant="ghost" onClick={close}>
          Leave it for Settings
        </Button>
      </div>
    </section>
  );
}
