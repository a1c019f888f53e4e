// Every Speaker shares these, since browsers allow only a few audio contexts.
let context: AudioContext | undefined;
const downloads = new Map<string, Promise<ArrayBuffer | undefined>>();

/** Plays one sound at a time, through Web Audio: Safari's <audio> would need range requests. */
export class Speaker {
  #source?: AudioBufferSourceNode;
  /** Counts the stops, so that a sound that finishes loading after one isn't played. */
  #turn = 0;

  /** A failed download is forgotten, so that the next round tries again. */
  preload(url: string): Promise<ArrayBuffer | undefined> {
    if (!downloads.has(url)) {
      const download = fetch(url, { priority: "low" })
        .then((response) =>
          response.ok ? response.arrayBuffer() : Promise.reject()
        )
        .catch(() => void downloads.delete(url));
      downloads.set(url, download);
    }
    return downloads.get(url)!;
  }

  /** False if the sound couldn't be fetched or decoded. */
  async play(url: string): Promise<boolean> {
    const turn = this.#turn;
    try {
      context ??= new AudioContext();
      // Browsers suspend audio at will, and let only a click or a key wake it.
      const awake = context.resume();
      const bytes = await this.preload(url) ?? await this.preload(url);
      // Decoding uses up the bytes that it is given.
      const [buffer] = await Promise.all([
        context.decodeAudioData(bytes!.slice(0)),
        awake,
      ]);
      if (turn !== this.#turn) return true;
      this.#source = new AudioBufferSourceNode(context, { buffer });
      this.#source.connect(context.destination);
      this.#source.start();
      return true;
    } catch {
      downloads.delete(url);
      return turn !== this.#turn;
    }
  }

  stop(): void {
    this.#turn++;
    this.#source?.stop();
    this.#source = undefined;
  }
}
