// The two usual sound libraries, Sound and Minim.
import { isOtherwise } from "../assumptions.ts";
import { each, harmless, type Members } from "../binder/library.ts";
import { SOUND } from "../common/assets.ts";
import { fault, machine } from "../evaluator/machine.ts";
import { Instance, type Value } from "../evaluator/values.ts";
import { library } from "../java/objects.ts";
import { findFile } from "./files.ts";
import { takingFloats } from "./signatures.ts";

/** We don't know how long a sound is, so one that is played once is over at once. */
class SoundFile extends Instance {
  isLooping = false;
  isAtEnd = false;
  isMuted = false;

  /** It has no path if its file couldn't be loaded. */
  constructor(readonly path: string | undefined) {
    super();
  }
}

function play({ path, isMuted }: SoundFile): void {
  if (!path) throw fault("null");
  if (!isMuted) machine.play(path);
}

function loop(sound: SoundFile): void {
  sound.isLooping = true;
  play(sound);
}

/** In milliseconds. */
function guessedLength(): number {
  return isOtherwise(
      "Your sketch asks how long a sound is, which Windfall doesn't know.",
    )
    ? 60_000
    : 2000;
}

const PLAYER: Members = {
  ...each("void play() | void trigger()", play),
  "void loop()": loop,
  ...each(
    "void stop() | void pause() | void close()",
    (sound: SoundFile) => sound.isLooping = sound.isAtEnd = false,
  ),
  "boolean isPlaying()": ({ isLooping }: SoundFile) => isLooping,
  ...each(
    "void rewind() | void cue(float)",
    (sound: SoundFile) => sound.isAtEnd = false,
  ),
  ...each(
    "void amp(float) | void rate(float) | void pan(float) | void setGain(float) | void setVolume(float) | void setPan(float) | void setBalance(float) | void shiftGain(float, float, int)",
    harmless,
  ),
};

const MINIM_PLAYER: Members = {
  ...PLAYER,
  "void mute()": (sound: SoundFile) => sound.isMuted = true,
  "void unmute()": (sound: SoundFile) => {
    const resumes = sound.isMuted && sound.isLooping;
    sound.isMuted = false;
    if (resumes) play(sound);
  },
  "void skip(int)": harmless,
  "int length()": guessedLength,
  "int position()": ({ isAtEnd }: SoundFile) => isAtEnd ? guessedLength() : 0,
  "boolean isMuted()": ({ isMuted }: SoundFile) => isMuted,
};

function loadingAs(typeName: string): (minim: Value, name: string) => Value {
  return (_, name) => {
    const file = findFile(name, SOUND);
    const type = library.type(typeName);
    return file ? Object.assign(new SoundFile(file.path), { type }) : null;
  };
}

export function defineSounds(): void {
  library.define("class processing.sound.SoundFile", {
    "new(Object, String)": (_: Value, name: string) =>
      new SoundFile(findFile(name, SOUND)?.path),
    ...PLAYER,
    // The numbers are its rate, volume, pan and the like.
    ...takingFloats("void play", [1, 2, 3, 4, 5], play),
    ...takingFloats("void loop", [1, 2, 3, 4, 5], loop),
    "void jump(float)": play,
    "float duration()": () => guessedLength() / 1000,
  });
  library.define("class ddf.minim.AudioPlayer", {
    ...MINIM_PLAYER,
    "boolean isLooping()": PLAYER["boolean isPlaying()"],
    // It goes on from where it is, so it is silent until it is rewound.
    "void play()": (sound: SoundFile) => {
      if (!sound.isAtEnd) play(sound);
      sound.isAtEnd = true;
    },
    ...each(
      "void play(int) | void loop(int)",
      (sound: SoundFile) => (play(sound), sound.isAtEnd = true),
    ),
  });
  library.define("class ddf.minim.AudioSample", MINIM_PLAYER);
  library.define("class ddf.minim.AudioSnippet : AudioPlayer");
  library.define("class processing.sound.Sound", {
    "new(Object)": () => new Instance(),
    "void volume(float)": harmless,
  });
  library.define("class ddf.minim.Minim", {
    "AudioSnippet loadSnippet(String)": loadingAs("AudioSnippet"),
    "new(Object)": () => new Instance(),
    ...each(
      "AudioPlayer loadFile(String) | AudioPlayer loadFile(String, int)",
      loadingAs("AudioPlayer"),
    ),
    ...each(
      "AudioSample loadSample(String) | AudioSample loadSample(String, int)",
      loadingAs("AudioSample"),
    ),
    "void stop()": harmless,
  });
}
