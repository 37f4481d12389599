// The ways in and out of the page: the clipboard and files.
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
