import { SAMPLE_RATE } from "./signal.ts";

/** Three seconds at this rate stay under 40 kB. */
const KILOBITS_A_SECOND = 96;

export async function encodeMp3(samples: Float32Array): Promise<Uint8Array> {
  const sox = startSox();
  // Read while writing, or a full pipe would leave each waiting for the other.
  const [result, feeding] = await Promise.allSettled([
    sox.output(),
    ReadableStream.from([new Uint8Array(samples.buffer)]).pipeTo(sox.stdin),
  ]);
  if (result.status === "rejected") throw result.reason;
  // What sox says explains a failure better than the broken pipe it causes.
  if (!result.value.success) {
    const reason = new TextDecoder().decode(result.value.stderr).trim();
    throw new Error(
      `sox could not encode MP3 (is libsox-fmt-mp3 installed?): ${reason}`,
    );
  }
  if (feeding.status === "rejected") throw feeding.reason;
  return result.value.stdout;
}

function startSox(): Deno.ChildProcess {
  const input = ["-t", "f32", "-r", `${SAMPLE_RATE}`, "-c", "1", "-"];
  const output = ["-t", "mp3", "-C", `${KILOBITS_A_SECOND}`, "-"];
  try {
    return new Deno.Command("sox", {
      // -R makes sox repeatable: the same samples give the same bytes.
      args: ["-R", ...input, ...output],
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new Error(
      "sox was not found. Install it with MP3 support " +
        "(on Debian: apt install sox libsox-fmt-mp3).",
    );
  }
}
