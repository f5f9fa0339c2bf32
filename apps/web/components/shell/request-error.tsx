import { Alert, AlertDescription, AlertTitle } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { CircleAlert } from "lucide-react";
import { ApiError } from "@/lib/api-client";
import { ErrorText } from "./error-text";

type RequestErrorProps = { error: unknown; title?: string; onRetry?: () => void };

/** Shows nothing while there is no error. */
export function RequestError({ error, title, onRetry }: RequestErrorProps) {
  if (!error) return null;
  return (
    <Alert variant="destructive">
      <CircleAlert />
      {title && <AlertTitle>{title}</AlertTitle>}
      <AlertDescription>
        <ErrorText error={error} /> {error instanceof ApiError && error.status === 401 && <SignInLink />}
      </AlertDescription>
      {onRetry && (
        <Button variant="outline" size="sm" className="mt-1 w-fit" onClick={() => onRetry()}>
          Try again
        </Button>
      )}
    </Alert>
  );
}

/** A new tab, so that what was typed in this one is still here afterwards. */
export function SignInLink() {
  return (
    <a href="/sign-in" target="_blank" rel="noopener" className="font-medium underline underline-offset-4">
      Sign in, in a new tab
    </a>
  );
}
