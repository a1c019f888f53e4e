// Has the checking worker do a class's or a whole paper's tasks.
import type { ClassRequest } from "../../workers/check/protocol.ts";
import { askAll, type Pool } from "../../workers/class/pool.ts";
import type { ClassReplies, ClassTask } from "../../workers/class/protocol.ts";
import type { RunPageData } from "./page_data.ts";

/** All of a page's questions share one worker. */
type Page = { questions: Pick<RunPageData, "workerUrl" | "wasmUrls">[] };

type Task<Name> = Extract<ClassTask, { task: Name }>;

/** Works through them on all the computer's cores. */
export function doTasks<Name extends keyof ClassReplies>(
  { questions: [{ workerUrl, wasmUrls }] }: Page,
  { taskFor, ...pool }:
    & Pick<Pool<ClassReplies[Name]>, "count" | "onDone" | "onFailed" | "signal">
    & {
      taskFor(index: number): Task<Name> | Promise<Task<Name>>;
    },
): Promise<void> {
  return askAll({
    ...pool,
    requestFor: async (index): Promise<ClassRequest> => ({
      ...await taskFor(index) as ClassTask,
      type: "class",
      wasmUrls,
    }),
    startWorker: () => new Worker(workerUrl, { type: "module" }),
    size: navigator.hardwareConcurrency,
  });
}

/** It gives nothing if the task fails or `signal` aborts. */
export async function doTask<Name extends keyof ClassReplies>(
  page: Page,
  task: ClassTask & { task: Name },
  signal?: AbortSignal,
): Promise<ClassReplies[Name] | undefined> {
  let reply: ClassReplies[Name] | undefined;
  await doTasks<Name>(page, {
    count: 1,
    taskFor: () => task as Task<Name>,
    onDone: (_, value) => reply = value,
    onFailed() {},
    signal,
  });
  return reply;
}
