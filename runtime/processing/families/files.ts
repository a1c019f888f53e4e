// `java.io.File`, and a reader of a text file's lines.
import { each, harmless } from "../../binder/library.ts";
import { fileName, PICTURE, SOUND } from "../../common/assets.ts";
import { machine } from "../../evaluator/machine.ts";
import { Instance, Sequence } from "../../evaluator/values.ts";
import { library } from "../../java/objects.ts";
import { unsupported } from "../../problem.ts";
import { SKETCH_FOLDER, withinSketch } from "../files.ts";
import { loadStrings, saved, TEXTS } from "../text_files.ts";
import { addFamily } from "./family.ts";

class File extends Instance {
  constructor(readonly path: string) {
    super();
  }

  /** The paths that go on from its own. An empty one is the file itself. */
  get below(): string[] {
    if (!this.path.startsWith(SKETCH_FOLDER)) {
      throw unsupported(
        "a File whose path doesn't come from sketchPath() or dataPath()",
      );
    }
    if (
      /\.\w+$/.test(this.path) &&
      ![PICTURE, SOUND, TEXTS].some((kind) => kind.test(this.path))
    ) {
      throw unsupported(`looking for a file like "${fileName(this.path)}"`);
    }
    const start = withinSketch(
      `${this.path}/`.replaceAll("\\", "/").replace(/\/+/g, "/"),
    );
    const paths = [
      ...machine.image.assets.map(({ path }) => path),
      ...saved().keys(),
    ];
    machine.spend(10 * paths.length);
    return paths.filter((path) => `${path}/`.startsWith(start)).map((path) =>
      path.slice(start.length)
    );
  }

  /** A folder that seems empty more likely holds files that we weren't given. */
  names(): string[] {
    const names = new Set(
      this.below.filter(Boolean).map((path) => path.split("/")[0]),
    );
    if (names.size === 0) {
      throw unsupported("listing a folder whose files weren't given");
    }
    return [...names].sort();
  }

  override toText(): string {
    return this.path;
  }
}

function defineFiles(): void {
  library.define("class java.io.File", {
    ...each(
      "new(String) | new(String, String)",
      (...parts: string[]) => new File(parts.join("/")),
    ),
    "boolean exists()": ({ below }: File) => below.length > 0,
    "boolean isFile()": ({ below }: File) => below.includes(""),
    "boolean isDirectory()": ({ below }: File) => below.some(Boolean),
    "String getName()": ({ path }: File) => fileName(path),
    ...each(
      "String getPath() | String getAbsolutePath()",
      ({ path }: File) => path,
    ),
    "String[] list()": (folder: File) => new Sequence(folder.names()),
    "File[] listFiles()": (folder: File) =>
      new Sequence(
        folder.names().map((name) => new File(`${folder.path}/${name}`)),
      ),
  }, { instances: File });
  library.define("class java.io.BufferedReader", {
    "String readLine()": (
      { items }: Sequence,
    ) => (machine.spend(items.length / 64), items.shift() ?? null),
    "void close()": harmless,
  });
}

addFamily(defineFiles, {
  "File dataFile(String)": (name: string) =>
    new File(`${SKETCH_FOLDER}/data/${name}`),
  "File sketchFile(String)": (name: string) =>
    new File(`${SKETCH_FOLDER}/${name}`),
  "BufferedReader createReader(String)": loadStrings,
});
