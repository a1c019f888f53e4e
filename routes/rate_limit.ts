import type { MiddlewareHandler } from "hono";
import { rateLimiter, type Store } from "hono-rate-limiter";
import { HTTPException } from "hono/http-exception";
import QuickLRU from "quick-lru";
import type { Env } from "./site.ts";

/** A class of 300 shares one address, and each student tries a few times. */
export const LOGINS_PER_MINUTE = 1200;
export const MOST_ADDRESSES = 10_000;
const WINDOW_MS = 60_000;

/** Counts by address and never by account, which everyone shares. */
export function limitByAddress(): MiddlewareHandler<Env> {
  return rateLimiter<Env>({
    windowMs: WINDOW_MS,
    limit: LOGINS_PER_MINUTE,
    store: boundedStore(),
    keyGenerator: (c) => c.var.site.addressOf(c),
    handler: (c) => {
      const seconds = c.res.headers.get("Retry-After");
      const wait = seconds === "1" ? "1 second" : `${seconds} seconds`;
      const message =
        `Too many logins have come from your network, so this one wasn't checked. Try again in ${wait}.`;
      throw new HTTPException(429, { message });
    },
  });
}

/** The library's own store grows with each new address, and needs a timer that edge hosts forbid. */
function boundedStore(): Store<Env> {
  const counts = new QuickLRU<string, { totalHits: number; resetTime: Date }>({
    // It keeps two generations of this size.
    maxSize: MOST_ADDRESSES / 2,
  });
  return {
    increment(address) {
      let count = counts.get(address);
      if (!count || count.resetTime.getTime() <= Date.now()) {
        count = { totalHits: 0, resetTime: new Date(Date.now() + WINDOW_MS) };
        counts.set(address, count);
      }
      count.totalHits++;
      return { ...count };
    },
    decrement(address) {
      const count = counts.get(address);
      if (count) count.totalHits--;
    },
    resetKey: (address) => void counts.delete(address),
  };
}
