import * as z from "zod";
import { continueUpload, discardUpload, startUpload } from "../../project/uploads.ts";
import { id, method } from "./method.ts";

/** How a file reaches the workbench, since no method takes a path. `uploadFile` makes these calls. */
export const uploadMethods = {
  startUpload: method(z.object({ name: z.string().max(1000) }), ({ name }, session) =>
    startUpload(session.project, name),
  ),

  continueUpload: method(z.object({ upload: id, bytes: z.instanceof(Uint8Array) }), ({ upload, bytes }, session) =>
    continueUpload(session.project, upload, bytes),
  ),

  /** An upload waits until it is imported or discarded, or the workbench is next opened. */
  discardUpload: method(z.object({ upload: id }), ({ upload }, session) => discardUpload(session.project, upload)),
};
