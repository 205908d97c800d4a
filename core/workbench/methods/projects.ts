import * as z from "zod";
import { InputError } from "../../domain/errors.ts";
import { saveSettings } from "../../project/project.ts";
import { createProject, listProjects } from "../../project/workspace.ts";
import { method, name, nothing } from "./method.ts";

export const projectMethods = {
  /** The open project. One always is. */
  getProject: method(nothing, (_, session) => session.state()),

  /** The last opened first. */
  listProjects: method(nothing, (_, session) => listProjects(session.workspace)),

  newProject: method(z.object({ name }), async ({ name }, session) =>
    session.open((await createProject(session.workspace, name)).folder),
  ),

  /** Takes the folder of a listed project, and no other path. */
  openProject: method(z.object({ folder: z.string() }), async ({ folder }, session) => {
    const listed = (await listProjects(session.workspace)).some((project) => project.folder === folder);
    if (!listed) throw new InputError("That project is not in the workspace.");
    return session.open(folder);
  }),

  /** Keeps the window's state with the project. It is dropped where `folder` is no longer the open one. */
  saveSettings: method(
    z.object({ folder: z.string(), settings: z.string().max(2 ** 21) }),
    async ({ folder, settings }, session) => {
      if (folder === session.project) await saveSettings(folder, settings);
    },
  ),
};
