// Language tags as browsers really give them, which Intl may refuse.

/** Takes a system's name for a locale too, such as "en_US.UTF-8" or "en-US@posix". */
export function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replace(/[.@].*/, "").replaceAll("_", "-"));
  } catch {
    return undefined;
  }
}

/** The reader's languages, the preferred one first. */
export function browserLocales(): Intl.Locale[] {
  return (navigator.languages ?? []).flatMap((tag) => localeOf(tag) ?? []);
}
