import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

/** Any port, since a tunnel from another machine may use its own. */
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

const secret = (): string => randomBytes(24).toString("hex");
const same = (given: string, wanted: string): boolean =>
  Buffer.byteLength(given) === wanted.length && timingSafeEqual(Buffer.from(given), Buffer.from(wanted));

export interface Guard {
  token: string;
  /** Lets the page fetch its own files. Browsers show cookies to every local port, so it opens nothing else. */
  cookie: string;
  /** Stands for the token in one request. It is for a browser's command line, which other users can read. */
  ticket: string;
  redeem(given: string): boolean;
  /** Why a request is turned away, or null. */
  refusal(request: IncomingMessage, wants: "page" | "api"): { status: number; reason: string } | null;
}

export function createGuard(port: number): Guard {
  const token = secret();
  const cookie = `rop-${port}=${secret()}`;

  const ticket = secret();
  let redeemed = false;
  const redeem = (given: string): boolean => !redeemed && (redeemed = same(given, ticket));

  const refusal: Guard["refusal"] = ({ headers, url = "" }, wants) => {
    const { host = "", origin } = headers;
    // A foreign Host is a page that has pointed its own name at this machine.
    if (!LOOPBACK.test(host)) return { status: 403, reason: "The workbench answers only at 127.0.0.1 or localhost." };
    if (origin !== undefined && origin !== `http://${host}`)
      return { status: 403, reason: "The workbench answers only its own page." };
    if (same(new URLSearchParams(url.split("?")[1]).get("token") ?? "", token)) return null;
    if (wants === "page" && headers.cookie?.split("; ").some((given) => same(given, cookie))) return null;
    return { status: 401, reason: "Open the whole address that rop serve printed, with its token." };
  };

  return { token, cookie, ticket, redeem, refusal };
}
