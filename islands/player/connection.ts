import type { Reply, Request } from "../../workers/protocol.ts";

export type Send = (request: Request) => void;
export type Receive = (reply: Reply) => void;

/** Starts a game's loop. Its replies go to `receive`, and requests go through the result. */
export type Connect = (receive: Receive) => Send;
