import { runOrder } from "../core/workbench/jobs/run-order.ts";

const { parentPort } = process;
parentPort.on("message", ({ data }) => runOrder(data, (reply) => parentPort.postMessage(reply)));
