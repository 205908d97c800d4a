import { method, nothing } from "./method.ts";

export const engineMethods = {
  listEngines: method(nothing, (_, session) => session.engines()),
};
