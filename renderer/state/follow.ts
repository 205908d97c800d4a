import { shallow } from "zustand/shallow";
import { messageOf } from "../../core/domain/errors.ts";
import type { ProjectState } from "../../core/domain/project.ts";
import { api, subscribe } from "../connection.ts";
import { notifyFailure } from "../kit/notify.ts";
import { type Saved, savedSchema, type State, useStore } from "./store.ts";

const savedPart = ({ screen, units, theme, recipe, settings, views }: State): Saved => ({
  screen,
  units,
  theme,
  recipe,
  settings,
  views,
});

function restore(text: string | null): Saved {
  const { units, theme } = useStore.getState();
  try {
    return savedSchema.parse({ units, theme, ...JSON.parse(text ?? "{}") });
  } catch {
    return savedSchema.parse({ units, theme });
  }
}

function showProject(project: ProjectState): void {
  if (project.folder === useStore.getState().project?.folder) return useStore.setState({ project });
  useStore.setState({ project, ...restore(project.settings) });
  useStore.temporal.getState().clear();
  document.title = `${project.name} – ROP Workbench`;
}

/** Saves at once, and whatever changes meanwhile is saved next, so that closing the window loses nothing. */
function keepSaved(): void {
  let [saving, unsaved, warned] = [false, false, false];
  async function save(): Promise<void> {
    for (saving = true; unsaved;) {
      unsaved = false;
      const state = useStore.getState();
      if (!state.project || state.lost) break;
      await api
        .saveSettings({ folder: state.project.folder, settings: JSON.stringify(savedPart(state)) })
        .catch((error) => {
          if (!warned) notifyFailure(error, "Settings are not being saved");
          warned = true;
        });
    }
    saving = false;
  }
  useStore.subscribe((now, before) => {
    if (now.project?.folder !== before.project?.folder || shallow(savedPart(now), savedPart(before))) return;
    unsaved = true;
    if (!saving) void save();
  });
}

/** Keeps the store in step with the workbench, and the window's state saved with the project. */
export function followWorkbench(): void {
  subscribe("project", showProject);
  subscribe("jobs", (jobs) => useStore.setState({ jobs }));
  subscribe("lost", (lost) => useStore.setState({ lost, jobs: [] }));
  keepSaved();
  Promise.all([api.getProject(), api.listJobs()]).then(
    ([project, jobs]) => {
      showProject(project);
      useStore.setState({ jobs });
    },
    (error) => useStore.setState({ lost: messageOf(error) }),
  );
}
