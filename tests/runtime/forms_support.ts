// @ts-nocheck: Tests have no type annotations.
import { startFiles } from "./support.ts";

/** The constructor's code begins on line 2. There is no `Main`, so the form starts by itself. */
export function startForm(constructor, members = "", options = {}) {
  const text = `class Game : Form { public Game() {\n${constructor}\n}
    void Say(object what) { Console.WriteLine(what); }
    Button AddButton(string text, Action action) {
      var button = new Button { Text = text, Top = 30 * Controls.Count };
      button.Click += (sender, e) => action();
      Controls.Add(button);
      return button;
    }
    ${members} }`;
  return startFiles({ "Game.cs": text, ...options.files }, options);
}

/** The frontmost control that reads like this. */
export function controlOf(running, text) {
  return running.screen().windows.flatMap(({ controls }) => controls).findLast((
    control,
  ) => control.text === text);
}

export function press(running, text) {
  running.input({ type: "press", control: controlOf(running, text).id });
}

export function titlesOf(running) {
  return running.screen().windows.map(({ title }) => title);
}
