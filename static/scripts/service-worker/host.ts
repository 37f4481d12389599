// Asks the host for what it has today.

/** Milliseconds that a reader waits for the host, if there is a copy to show instead. */
const patience = 2000;

/** Asks past the browser's cache. A page has not arrived until all of it has. */
export async function fetchFresh(request: Request): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.headers.get("Content-Type")?.startsWith("text/html")) await response.clone().blob();
  return response;
}

/** Returns an answer, unless it is late or says only that the host is in trouble. */
export async function ifPrompt(answer: Promise<Response>): Promise<Response | undefined> {
  const isTrouble = ({ status }: Response) => status >= 500 || status === 408 || status === 429;
  const usable = async () => {
    const response = await answer;
    if (isTrouble(response)) return undefined;
    // Followed, it would leave the visitor's games behind without a word.
    if (response.type === "opaqueredirect" && (await hasMoved())) return undefined;
    return response;
  };
  const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  return Promise.race([usable().catch(() => undefined), timeUp]);
}

/** Whether this very script is redirected. No browser follows that, so no update can ever come. */
export async function hasMoved(): Promise<boolean> {
  const asked = fetch(location.href, { method: "HEAD", redirect: "manual", cache: "no-store" });
  return (await asked.catch(() => undefined))?.type === "opaqueredirect";
}
