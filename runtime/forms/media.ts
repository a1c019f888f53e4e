// Pictures, sounds and the resources that hold them. Each file is known by its name, and a picture also by its size.
import type { Size } from "../../engine/shapes.ts";
import { mayExcuse } from "../assumptions.ts";
import {
  each,
  forNames,
  harmless,
  type Members,
  stored,
} from "../binder/library.ts";
import {
  fileName,
  findAsset,
  givenFile,
  isMissing,
  PICTURE,
  SOUND,
} from "../common/assets.ts";
import { guessedSize } from "../common/guessed_sizes.ts";
import { perRun } from "../common/per_run.ts";
import { explained, library, plainObject, thrown } from "../csharp/objects.ts";
import { cantTell } from "../csharp/project.ts";
import { isElsewhere } from "../csharp/system.ts";
import { Picture, withoutFill } from "../drawing/picture.ts";
import { placed } from "../drawing/placing.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import type { Type } from "../evaluator/types.ts";
import { Instance, type Thrown, type Value } from "../evaluator/values.ts";
import { type Stop, unsupported } from "../problem.ts";
import type { Sound } from "../screen.ts";
import type { ColorValue } from "./colors.ts";
import { desktop } from "./desktop.ts";
import { DISPOSABLE, usable } from "./disposal.ts";
import { contains, INTS } from "./geometry.ts";

/** In milliseconds. Less than this of a sound is no more than a click. */
const BRIEFEST_SOUND = 50;
const LONG_SOUND = 2000;

const playing = perRun((): { sound?: Sound } => ({}));

export class Bitmap extends Instance implements Size {
  /** What the program has drawn on it. */
  readonly picture: Picture = new Picture(() => this);
  /** Its file wasn't given, so its size is our guess. */
  isUnmeasured = false;
  tag: Value = null;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly file?: string,
  ) {
    super();
    if (width <= 0 || height <= 0) {
      throw thrown("ArgumentException", "Parameter is not valid.");
    }
  }

  /** For a program that depends on it. */
  ownSize(): Size {
    const { width, height } = usable(this);
    return this.isUnmeasured ? guessedSize(this) : { width, height };
  }

  /** A resource is taken for a picture unless its `.resx` file says otherwise. */
  override recast(type: Type): Instance | undefined {
    if (this.file && String(type) === "byte[]") {
      return Object.assign(new FileBytes(this.file), { type });
    }
    if (this.file) throw unsupported(`a resource of the type ${type}`);
  }
}

/** Visual Studio keeps some icon files as bitmaps. */
class Icon extends Instance {
  constructor(readonly file: string) {
    super();
  }

  override recast(type: Type): Instance | undefined {
    return ["Bitmap", "Image"].includes(type.name)
      ? loadBitmap(this.file)
      : undefined;
  }
}

/** A resource that is read as bytes. All that can be done with them is to make a stream. */
class FileBytes extends Instance {
  constructor(readonly file: string) {
    super();
  }

  get items(): never {
    throw unsupported("reading the bytes of a resource");
  }
}

/** A sound player, a system sound or a stream. */
export class NamedFile extends Instance {
  close?(): void;

  constructor(public file = "", public isResource = true) {
    super();
  }
}

/** As with any file, each is known by the last part of its path. */
const saved = perRun(() => new Map<string, Bitmap>());

function savedAs(path: string): Bitmap | undefined {
  return saved().get(fileName(path).toLowerCase());
}

export function saveBitmap(bitmap: Bitmap, path: string): void {
  machine.spend(1000 + bitmap.picture.shapes.length);
  saved().set(fileName(path).toLowerCase(), resized(bitmap, bitmap));
}

export function loadBitmap(name: string): Bitmap {
  const own = savedAs(name);
  if (own) return resized(own, own);
  const { path, width, height } = findAsset(name, PICTURE);
  const isUnmeasured = givenFile(path)?.width === undefined;
  return Object.assign(new Bitmap(width, height, path), { isUnmeasured });
}

export function isPictureMissing(path: string): boolean {
  return !/^https?:/i.test(path) && !savedAs(path) && isMissing(path, PICTURE);
}

/** It throws as .NET does, unless the file is there or is excused. */
export function openBitmap(
  path: string,
  exception = "FileNotFoundException",
): Bitmap {
  if (!isPictureMissing(path)) return loadBitmap(path);
  throw notFound(
    path,
    exception,
    exception === "ArgumentException" ? "Parameter is not valid." : path,
  );
}

export function notFound(
  path: string,
  exception: string,
  message: string,
): Thrown | Stop {
  const name = fileName(path);
  return isElsewhere(path)
    ? cantTell(
      `"${name}" is in a folder on your own computer, and isn't among the files that were given.`,
    )
    : explained(
      thrown(exception, message),
      `There is no file called "${name}" among the files that were given`,
    );
}

/** The path of a player's sound, which must be there and be a WAV file. */
function loadSound({ file, isResource }: NamedFile): string {
  if (!file) return "SystemSounds.Beep";
  if (!isResource && isMissing(file, SOUND)) {
    throw notFound(
      file,
      "FileNotFoundException",
      "Please be sure a sound file exists at the specified location.",
    );
  }
  return findAsset(file, SOUND).path;
}

function play(player: NamedFile): void {
  const { file } = player;
  const path = loadSound(player);
  if (
    !(givenFile(file)?.isWave ?? (!SOUND.test(file) || /\.wav$/i.test(file)))
  ) {
    throw explained(
      thrown(
        "InvalidOperationException",
        "Sound API only supports playing PCM wave files.",
      ),
      `SoundPlayer plays only WAV files, and "${fileName(file)}" isn't one`,
    );
  }
  stop();
  playing().sound = machine.play(path);
}

/** All of a program's players share one voice. */
function stop(): void {
  const { sound } = playing();
  if (sound && machine.now - sound.time < BRIEFEST_SOUND) {
    sound.cutOffBy ??= machine.source();
  }
}

function* playToEnd(player: NamedFile): Task {
  play(player);
  playing().sound = undefined;
  if (
    mayExcuse(
      "PlaySync waits until its sound is over, and we don't know how long that takes.",
    )
  ) {
    yield* machine.sleep(LONG_SOUND);
  }
}

export function resized(source: Bitmap, size: Size): Bitmap {
  const { width, height } = size;
  const copy = new Bitmap(width, height, usable(source).file);
  copy.isUnmeasured = source.isUnmeasured && size === source;
  for (const shape of source.picture.shapes) {
    copy.picture.add(
      placed(shape, 0, 0, width / source.width, height / source.height),
    );
  }
  return copy;
}

/** Without a colour, it takes that of the bottom-left corner. A file's own pixels aren't known. */
function makeTransparent(
  { picture, height }: Bitmap,
  color?: ColorValue,
): void {
  const shapes = picture.endFrame();
  machine.spend(shapes.length);
  const clear = color?.argb ??
    shapes.findLast((shape) =>
      shape.kind === "rect" && shape.fill !== undefined &&
      contains(shape, 0, height - 1)
    )?.fill;
  picture.shapes = withoutFill(shapes, clear);
}

function namedFile(typeName: string, file: string): NamedFile {
  return Object.assign(new NamedFile(file), { type: library.type(typeName) });
}

/** A `.resx` file says which file a resource is. Without it, the resource's own name must do. */
function fileOfResource(name: string): string {
  return desktop().resources.files.get(name) ?? name;
}

const RESOURCES: Members = {
  ...each(
    "object GetObject(string) | object GetObject(string, CultureInfo?)",
    (_: Value, name: string) => {
      if (name.endsWith(".ImageStream")) {
        return plainObject("ImageListStreamer");
      }
      if (name.endsWith(".OcxState")) return null;
      const file = fileOfResource(name);
      return desktop().resources.texts.get(name) ??
        (/\.ico(n)?$/i.test(file) ? new Icon(file) : loadBitmap(file));
    },
  ),
  ...each(
    "UnmanagedMemoryStream GetStream(string) | UnmanagedMemoryStream GetStream(string, CultureInfo?)",
    (_: Value, name: string) =>
      namedFile("UnmanagedMemoryStream", fileOfResource(name)),
  ),
  ...each(
    "string GetString(string) | string GetString(string, CultureInfo?)",
    (_: Value, name: string) => {
      const text = desktop().resources.texts.get(name);
      if (text === undefined) {
        throw unsupported(
          "a text resource whose .resx file wasn't given",
        );
      }
      return text;
    },
  ),
};

export function defineMedia(): void {
  defineImages();
  library.define(
    "class System.IO.Stream",
    {
      ...each(
        "void Dispose() | void Close()",
        (stream: NamedFile) => stream.close?.(),
      ),
      "long Position": { set: harmless },
    },
  );
  library.define("class System.IO.UnmanagedMemoryStream : Stream");
  library.define("class System.IO.MemoryStream : Stream", {
    "new(byte[])": (bytes: Value) => {
      if (bytes instanceof FileBytes) return new NamedFile(bytes.file);
      throw unsupported("a stream of bytes that aren't a resource");
    },
  });
  library.define("class System.Resources.ResourceManager", {
    "new(string, Assembly?)": () => new Instance(),
    ...RESOURCES,
  });
  library.define(
    "class System.ComponentModel.ComponentResourceManager : ResourceManager",
    { "new(Type)": () => new Instance() },
  );
  library.define("class System.Media.SoundPlayer", {
    ...each(
      "new() | new(string)",
      (file?: string) => new NamedFile(file, false),
    ),
    "new(Stream)": ({ file }: NamedFile) => new NamedFile(file),
    "string SoundLocation": {
      get: ({ file }: NamedFile) => file,
      set: (player: NamedFile, file: string) =>
        Object.assign(player, { file, isResource: false }),
    },
    "Stream Stream": {
      set: (player: NamedFile, { file }: NamedFile) =>
        Object.assign(player, { file, isResource: true }),
    },
    ...each(
      "void Play() | void PlayLooping()",
      play,
    ),
    "void PlaySync()": playToEnd,
    "void Stop()": stop,
    "void Load()": loadSound,
    ...each(
      "void LoadAsync() | void Dispose()",
      harmless,
    ),
  });
  library.define("class System.Media.SystemSound", {
    "void Play()": ({ file }: NamedFile) => machine.play(file),
  });
  library.define(
    "class System.Media.SystemSounds",
    forNames("Asterisk Beep Exclamation Hand Question", (name) => ({
      [`static SystemSound ${name}`]: () =>
        namedFile("SystemSound", `SystemSounds.${name}`),
    })),
  );
}

function defineImages(): void {
  library.defineEnum(
    "System.Drawing.Imaging.PixelFormat",
    "Format24bppRgb=137224 Format32bppRgb=139273 Format32bppPArgb=925707 Format32bppArgb=2498570",
  );
  library.define("class System.Drawing.Icon", {
    "new(string)": (file: string) => new Icon(file),
    "Bitmap ToBitmap()": ({ file = "icon" }: Icon) => loadBitmap(file),
  }, { instances: Icon });
  library.define(
    "class System.Drawing.SystemIcons",
    forNames(
      "Application Asterisk Error Exclamation Hand Information Question Shield Warning WinLogo",
      (name) => ({ [`static Icon ${name}`]: () => plainObject("Icon") }),
    ),
  );
  library.define("class System.Drawing.Image", {
    "static Image FromFile(string)": (path: string) => openBitmap(path),
    "static Image FromStream(Stream)": ({ file }: NamedFile) =>
      loadBitmap(file),
    "int Width": (bitmap: Bitmap) => bitmap.ownSize().width,
    "int Height": (bitmap: Bitmap) => bitmap.ownSize().height,
    "Size Size": (bitmap: Bitmap) => INTS.size(bitmap.ownSize()),
    "object Tag": stored<Bitmap>("tag"),
    "object Clone()": (bitmap: Bitmap) => resized(bitmap, bitmap),
    ...DISPOSABLE,
  });
  library.define("class System.Drawing.Bitmap : Image", {
    "new(string)": (path: string) => openBitmap(path, "ArgumentException"),
    "new(Stream)": ({ file }: NamedFile) => loadBitmap(file),
    ...each(
      "new(int, int) | new(int, int, PixelFormat)",
      (width: number, height: number) => new Bitmap(width, height),
    ),
    ...each(
      "new(Image) | new(Image, Size)",
      (source: Bitmap, size: Size = source) => resized(source, size),
    ),
    "new(Image, int, int)": (source: Bitmap, width: number, height: number) =>
      resized(source, { width, height }),
    ...each(
      "void MakeTransparent() | void MakeTransparent(Color)",
      makeTransparent,
    ),
  }, { instances: Bitmap });
}
