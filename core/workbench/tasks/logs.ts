import { channelKey, takeRows } from "../../domain/well.ts";
import type { WellLog } from "../../figures/tracks.ts";
import { slides } from "../../prepare/conditions.ts";
import { newHoleRows } from "../../prepare/new-hole.ts";
import { steepCoal } from "../../prepare/steep-coal.ts";
import type { Task } from "./task.ts";

/** What every log needs, whatever its tracks: depth, and what is drawn across them. */
const ALWAYS = ["depth", "formation", "bitRun", "rpm"];

export const wellLogs: Task<{ wells: string[]; keys: string[] }, WellLog[]> = async (input, { wells }) => {
  const wanted = new Set([...ALWAYS, ...input.keys]);
  return (await wells(input.wells)).map((well) => {
    const channels = well.channels.filter((channel) => wanted.has(channelKey(channel)));
    const drilled = takeRows({ ...well, channels }, newHoleRows(well));
    return { well: drilled, coal: steepCoal(well), slides: slides(drilled) };
  });
};
