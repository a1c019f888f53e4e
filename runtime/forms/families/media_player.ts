// Windows Media Player, as a player of sounds. As a control it shows as a blank panel.
import { addFamily } from "./family.ts";
import { each, harmless, type Members, stored } from "../../binder/library.ts";
import { findAsset, isMissing, SOUND } from "../../common/assets.ts";
import { library } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import { unsupported } from "../../problem.ts";
import { Control } from "../control.ts";
import { cosmetic } from "../properties.ts";

class Player extends Control {
  file = "";
  startsItself = true;
  isMuted = false;
  /** A `play` straight after it has started by itself changes nothing. */
  #startedAt: number | undefined;

  /** A file that is missing is silent. */
  play(): void {
    const { file } = this;
    if (!file || this.#startedAt === machine.now) return;
    if (!SOUND.test(file)) throw unsupported("playing this kind of file");
    this.#startedAt = machine.now;
    if (!this.isMuted && !isMissing(file, SOUND)) {
      machine.play(findAsset(file, SOUND).path);
    }
  }

  stop(): void {
    this.#startedAt = undefined;
  }
}

/** Its controls and settings are the player itself, seen as another type. */
function playerMembers(controls: string): Members {
  return {
    "new()": () => new Player(),
    "string URL": {
      get: ({ file }: Player) => file,
      set: (player: Player, file: string) => {
        player.stop();
        player.file = file;
        if (player.startsItself) player.play();
      },
    },
    ...each(
      `IWMPControls ${controls} | IWMPSettings settings`,
      (player: Player) => player,
    ),
    "void close()": (player: Player) => player.stop(),
    ...cosmetic("string", "uiMode"),
  };
}

addFamily(() => {
  library.define("class WMPLib.IWMPControls", {
    "void play()": (player: Player) => player.play(),
    ...each("void stop() | void pause()", (player: Player) => player.stop()),
    ...cosmetic("double", "currentPosition"),
  });
  library.define("class WMPLib.IWMPSettings", {
    "bool autoStart": stored<Player>("startsItself"),
    "bool mute": stored<Player>("isMuted"),
    ...cosmetic("int", "volume", 50),
    ...cosmetic("int", "playCount", 1),
    "void setMode(string, bool)": harmless,
  });
  library.define("class WMPLib.WindowsMediaPlayer", playerMembers("controls"));
  library.define(
    "class System.Windows.Forms.AxHost : Control, ISupportInitialize",
    {
      ...cosmetic("State?", "OcxState"),
    },
  );
  library.define("class System.Windows.Forms.AxHost.State");
  library.define(
    "class AxWMPLib.AxWindowsMediaPlayer : AxHost",
    playerMembers("Ctlcontrols"),
  );
});
