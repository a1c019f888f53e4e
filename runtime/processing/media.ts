// Pictures, and the two usual sound libraries.
import { each, harmless, type Members, stored } from "../binder/library.ts";
import { findAsset } from "../common/assets.ts";
import { machine } from "../evaluator/machine.ts";
import { Instance, type Value } from "../evaluator/values.ts";
import { library } from "../java/objects.ts";
import { C } from "./constants.ts";
import { boxOf } from "./shapes.ts";
import { takingFloats } from "./signatures.ts";
import { sketch } from "./sketch.ts";

export class Image extends Instance {
  constructor(
    readonly path: string,
    public width: number,
    public height: number,
  ) {
    super();
  }
}

/** We don't know how long a sound is, so one that is played once is over at once. */
class SoundFile extends Instance {
  isLooping = false;

  constructor(readonly path: string) {
    super();
  }
}

const SOUND: Members = {
  ...each(
    "void play() | void trigger()",
    ({ path }: SoundFile) => machine.play(path),
  ),
  "void loop()": (
    sound: SoundFile,
  ) => (sound.isLooping = true, machine.play(sound.path)),
  ...each(
    "void stop() | void pause() | void close()",
    (sound: SoundFile) => sound.isLooping = false,
  ),
  "boolean isPlaying()": ({ isLooping }: SoundFile) => isLooping,
  ...each(
    "void rewind() | void cue(float) | void amp(float) | void rate(float) | void pan(float) | void setGain(float) | void setVolume(float)",
    harmless,
  ),
};

function loadSound(_: Value, file: string): SoundFile {
  return new SoundFile(findAsset(file).path);
}

export function defineMedia(): void {
  library.define("class processing.core.PImage", {
    "int width": stored<Image>("width"),
    "int height": stored<Image>("height"),
    "void resize(int, int)": (image: Image, width: number, height: number) =>
      Object.assign(image, {
        width: width || image.width * height / image.height | 0,
        height: height || image.height * width / image.width | 0,
      }),
    ...each(
      "PImage copy() | PImage get()",
      ({ path, width, height }: Image) => new Image(path, width, height),
    ),
  }, { instances: Image });
  library.define("class processing.sound.SoundFile", {
    "new(Object, String)": loadSound,
    ...SOUND,
  });
  library.define("class ddf.minim.AudioPlayer", SOUND, {
    instances: SoundFile,
  });
  library.define("class ddf.minim.AudioSample", SOUND);
  library.define("class ddf.minim.Minim", {
    "new(Object)": () => new Instance(),
    ...each(
      "AudioPlayer loadFile(String) | AudioPlayer loadFile(String, int)",
      loadSound,
    ),
    ...each(
      "AudioSample loadSample(String) | AudioSample loadSample(String, int)",
      (minim: Value, file: string) =>
        Object.assign(loadSound(minim, file), {
          type: library.type("AudioSample"),
        }),
    ),
    "void stop()": harmless,
  });
}

function image(
  { path, width, height }: Image,
  a: number,
  b: number,
  c?: number,
  d?: number,
): void {
  const current = sketch();
  const { imageMode } = current.style;
  const mode = c === undefined && imageMode === C.CORNERS
    ? C.CORNER
    : imageMode;
  current.picture.image(
    current.ink(),
    path,
    boxOf(mode, a, b, c ?? width, d ?? height),
  );
}

export const IMAGES: Members = {
  ...each(
    "PImage loadImage(String) | PImage loadImage(String, String) | PImage requestImage(String)",
    (file: string) => {
      const { path, width, height } = findAsset(file);
      return new Image(path, width, height);
    },
  ),
  ...takingFloats("void image(PImage,", [2, 4], image),
  "void imageMode(int)": (mode: number) => sketch().style.imageMode = mode,
  // A picture is known only by its name, so its tint changes nothing that we show.
  ...takingFloats("void tint", [1, 2, 3, 4], harmless),
  "void noTint()": harmless,
};
