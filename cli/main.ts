#!/usr/bin/env node
import { Command } from "commander";
import { messageOf } from "../core/domain/errors.ts";
import manifest from "../package.json" with { type: "json" };
import { addInspect } from "./commands/inspect.ts";
import { addServe } from "./commands/serve.ts";

/** Each adds one command. An action imports the core when it runs, so that `--help` answers at once. */
const COMMANDS: ((program: Command) => void)[] = [addInspect, addServe];

const program = new Command("rop").description(manifest.description).version(manifest.version);
for (const addCommand of COMMANDS) addCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`rop: ${messageOf(error)}`);
  process.exitCode = 1;
}
