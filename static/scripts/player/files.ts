// The ways in and out of the page: the clipboard, the share sheet and files.
import type { Host } from "go:protocol";
import { report } from "./report.ts";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    report("copied", true);
  } catch {
    queueMicrotask(() => report("copied", false));
  }
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.click();
  // Safari reads the file only after it has asked the player.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const asFile = (name: string, text: string) => new File([text], name, { type: "text/plain" });

/** A player who closes the sheet wants nothing else done. */
async function share(data: ShareData, instead: () => unknown): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    if ((error as Error).name !== "AbortError") instead();
  }
}

export const shareHost = {
  canShare: (files) =>
    files ? !!navigator.canShare?.({ files: [asFile("backup.txt", " ")] }) : "share" in navigator,
  shareLink: (text, url) => share(text ? { text, url } : { url }, () => copy(`${text} ${url}`.trim())),
  shareFile: (name, text) => share({ files: [asFile(name, text)] }, () => download(name, text)),
} satisfies Partial<Host>;

let maxBytes = 0;

export function limitFiles(bytes: number): void {
  maxBytes = bytes;
}

export function readFile(input: HTMLInputElement): void {
  const file = input.files?.[0];
  input.value = ""; // so that the same file can be chosen again
  if (!file) return;
  // FileReader, unlike Blob.text, follows a UTF-16 byte order mark.
  const reader = new FileReader();
  reader.onloadend = () => report("file", file.size, String(reader.result ?? ""), reader.error !== null);
  reader.readAsText(file.size > maxBytes ? new Blob() : file);
}
