/** Opens the system's file dialog. Resolves to no files where it is cancelled. */
export function chooseFiles(options: {
  multiple?: boolean;
  webkitdirectory?: boolean;
  accept?: string;
}): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
