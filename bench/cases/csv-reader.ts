import { readWells } from "../../core/logs/read.ts";

export interface Read {
  seconds: number;
  rows: number;
  /** Of the whole process, Node itself included. */
  peakBytes: number;
}

/** Reads one file to warm up, as the peer does, and times the reading of another. */
async function timeReading(warmUp: string, path: string): Promise<Read> {
  await readWells(warmUp);
  const start = performance.now();
  const [{ rows }] = await readWells(path);
  return { seconds: (performance.now() - start) / 1000, rows, peakBytes: process.resourceUsage().maxRSS * 1024 };
}

void timeReading(process.argv[2], process.argv[3]).then((read) => console.log(JSON.stringify(read)));
