/** A shortcut as it is printed: `mod` is ⌘ on a Mac, and Ctrl elsewhere. */
export const keysText = (keys: string): string =>
  keys.replace("mod", navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl");
