// @ts-nocheck: Tests have no type annotations.
import { sample } from "../../../exercises/rock-paper-scissors/check/sample.ts";
import { range } from "../../support/games.ts";
import designer from "../programs/rps_designer/Form1.Designer.cs" with {
  type: "text",
};
import form from "../programs/rps_designer/Form1.cs" with { type: "text" };
import resources from "../programs/rps_designer/Resources.resx" with {
  type: "text",
};
import stackedText from "../programs/rps_stacked.cs" with { type: "text" };
import { edited, program, project } from "../support/programs.ts";

const code = { "Form1.cs": form, "Form1.Designer.cs": designer };
const designed = project("rps_designer", {
  ...code,
  "Resources.resx": resources,
});
const stacked = program("rps_stacked.cs", stackedText);
const ALL_RULES = range(1, 12).map((number) => `R${number}`);
const END_OF_ROUND =
  "if (player != computer) drawStreak = 0;\n        ShowTallies();";

function behindStartScreen(constructor) {
  return edited(sample, {
    "Run(new GameForm())": "Run(new StartForm())",
    "// Says what the program is.": `class StartForm : Form {
      public StartForm() { Text = "Rock, paper, scissors"; ${constructor} }
      void AddButton(string text, Action action) {
        Button button = new Button { Text = text, Top = 30 * Controls.Count, Parent = this };
        button.Click += (sender, e) => action();
      }
    }`,
  });
}

/** After every seventh round, it says so and starts again with new controls. */
function rebuilding() {
  const CONTROL =
    /private readonly (RadioButton|PictureBox|Label) (\w+)( = .*)/g;
  const [{ path, text }] = sample.sources;
  const makeAll = [...text.matchAll(CONTROL)].map(([, , name, made]) =>
    name + made
  );
  return edited(program(path, text.replace(CONTROL, "private $1 $2;")), {
    "public GameForm()\n    {": `public GameForm() { Build(); }
      void Build() { ${makeAll.join("\n")}`,
    [END_OF_ROUND]: `${END_OF_ROUND}
      if (playerWins + computerWins + draws == 7) {
        MessageBox.Show("That makes seven.");
        Controls.Clear(); Build(); StartNewGame();
      }`,
  });
}

function worded(win, loss, draw, edits) {
  return edited(sample, {
    '"You win!"': `"${win}"`,
    '"The computer wins."': `"${loss}"`,
    [`"It's a draw."`]: `"${draw}"`,
    ...edits,
  });
}

/** Its words are read only as guesses, and it has the wrong ones for a loss. */
export const wronglyWorded = worded(
  "You beat me.",
  "I didn't win.",
  "Nobody won.",
);

export const correct = {
  "the sample": { project: sample },
  "the computer speaks for itself, after a countdown in the same label": {
    project: worded("You beat me.", "I won that one.", "Neither of us won.", {
      "int player = PlayerPick();": `int player = PlayerPick();
        resultLabel.Text = "Ready"; Refresh(); System.Threading.Thread.Sleep(600);`,
    }),
  },
  "a bare winner after a heading, and the computer on the left": {
    project: worded("Player", "CPU", "Nobody", {
      "Place(resultLabel, 20, 220, 340, 24);":
        `Place(resultLabel, 90, 220, 200, 24);
        Place(new Label { Text = "Winner:" }, 20, 220, 60, 24);
        foreach (Control one in Controls) {
          if (one.Top == 78 || one.Top == 100) one.Left = 270 - one.Left;
        }`,
    }),
  },
  "a designer file, a combo box, resources, a timer and bare numbers": {
    project: designed,
  },
  "a list, stacked picture boxes, a sleep and the older menu": {
    project: stacked,
  },
  "resources whose .resx file is missing": {
    project: project("rps_designer", code),
  },
  "a match to three, with a click, and a message box before the pictures are cleared":
    {
      project: edited(sample, {
        "int player = PlayerPick();":
          'int player = PlayerPick(); PlaySound("click.wav");',
        [END_OF_ROUND]: `${END_OF_ROUND}
        MessageBox.Show(resultLabel.Text);
        playerPicture.Image = computerPicture.Image = null;
        resultLabel.Text = "";
        if (playerWins == 3 || computerWins == 3) { MessageBox.Show("That ends the match."); StartNewGame(); }`,
      }),
    },
  "takes no pick until New Game is chosen, and each pick has a sound": {
    project: edited(sample, {
      "Controls.Add(menu);":
        "Controls.Add(menu); rockButton.Enabled = paperButton.Enabled = scissorsButton.Enabled = false;",
      "        draws = 0;":
        "draws = 0; rockButton.Enabled = paperButton.Enabled = scissorsButton.Enabled = true;",
      "int player = PlayerPick();":
        'int player = PlayerPick(); PlaySound("pick" + player + ".wav");',
    }),
  },
  "a start screen whose second button opens the game": {
    project: behindStartScreen(
      `AddButton("Rules", () => MessageBox.Show("Rock beats scissors."));
      AddButton("Against the computer", () => new GameForm().Show());`,
    ),
  },
  "a start screen that wants a name typed": {
    project: behindStartScreen(`AddButton("Join", () => {
        Form ask = new Form();
        TextBox name = new TextBox { Parent = ask };
        name.TextChanged += (sender, e) => new GameForm().Show();
        ask.Show();
      });`),
    unsure: ALL_RULES,
  },
  "the menu is on a main form, whose New Game opens the game": {
    project: edited(
      behindStartScreen(`MenuStrip bar = new MenuStrip { Parent = this };
        bar.Items.Add("New Game", null, (sender, e) => {
          if (MessageBox.Show("Sure?", "", MessageBoxButtons.YesNo) == DialogResult.Yes) new GameForm().Show();
        });
        bar.Items.Add("About", null, (sender, e) => new AboutForm().Show());
        bar.Items.Add("Exit", null, (sender, e) => Close());`),
      { "        Controls.Add(menu);\n": "" },
    ),
    unsure: ["R2"],
  },
  "Go spins the computer's picture, and the pick plays the round": {
    project: edited(sample, {
      "goButton.Click += PlayRound;":
        `goButton.Click += (sender, e) => computerPicture.Image = PictureOf(spun = random.Next(1, 4));
        rockButton.Click += PlayRound; paperButton.Click += PlayRound; scissorsButton.Click += PlayRound;`,
      "int computer = random.Next(1, 4);": "int computer = spun;",
      "private int draws;": "private int draws; private int spun = 1;",
    }),
    unsure: ALL_RULES,
  },
  "a countdown plays each round, and asks for a pick when there is none": {
    project: edited(sample, {
      "goButton.Click += PlayRound;":
        `Timer countdown = new Timer { Interval = 5000, Enabled = true };
        goButton.Click += (sender, e) => Tag = "picked";
        countdown.Tick += (sender, e) => {
          countdown.Stop();
          if (Tag != null) PlayRound(sender, e);
          else { computerPicture.Image = PictureOf(random.Next(1, 4)); resultLabel.Text = ""; }
          MessageBox.Show("Make your pick.");
          Tag = null;
          countdown.Start();
        };`,
    }),
    unsure: ALL_RULES,
  },
  "makes its controls anew after seven rounds": {
    project: rebuilding(),
    unsure: ["R7", "R8"],
  },
  "results in words that we can't read": {
    project: edited(sample, {
      "You win!": "You beat me!",
      "The computer wins.": "You didn't win.",
      "It's a draw.": "Great minds.",
    }),
    unsure: ["R8"],
  },
};

/** It has no result label, tallies or sounds. */
export const resultInAPicture = edited(sample, {
  "Place(resultLabel, 20, 220, 340, 24);":
    "Place(resultPicture, 20, 220, 340, 24);",
  "private int draws;":
    "private int draws; PictureBox resultPicture = new PictureBox();",
  "computerPicture.Image = PictureOf(computer);":
    `computerPicture.Image = PictureOf(computer);
    resultPicture.Image = Image.FromFile(player == computer ? "a.png" : Beats(player, computer) ? "b.png" : "c.png");
    if (Visible) return;`,
});

/** Each is [rule, what is wrong, program, edits]. */
export const mistakes = [
  ["R1", "Quit for Exit", sample, { '"Exit"': '"Quit"' }],
  ["R1", "no About", designed, {
    "{ this.fileItem, this.helpItem }": "{ this.fileItem }",
  }],
  ["R1", "the menu is never added", sample, {
    "        Controls.Add(menu);\n": "",
  }],
  ["R2", "it doesn't ask", sample, {
    'MessageBox.Show("Start a new game?", "New Game", MessageBoxButtons.YesNo)':
      "DialogResult.Yes",
  }],
  ["R2", "the answer is ignored", sample, {
    "if (answer == DialogResult.Yes) ": "",
  }],
  ["R2", "it tests for an answer that isn't offered", designed, {
    "!= DialogResult.OK": "!= DialogResult.Yes",
  }],
  ["R2", "the draws aren't cleared", sample, { "        draws = 0;\n": "" }],
  ["R2", "only the labels are cleared", stacked, {
    "Application.Restart();":
      'foreach (var tally in tallies) tally.Text = "0";',
  }],
  ["R3", "the form is never shown", sample, {
    "new AboutForm().ShowDialog()": "new AboutForm()",
  }],
  ["R3", "it shows nothing, beside a clock that runs", designed, {
    "this.aboutItem.Click += new System.EventHandler(this.aboutItem_Click);":
      `var clock = new System.Windows.Forms.Label { Top = 195, Left = 300, Text = "Time: 0" };
      this.Controls.Add(clock);
      var pulse = new System.Windows.Forms.Timer { Interval = 50, Enabled = true };
      int pulses = 0;
      pulse.Tick += (s, e) => clock.Text = "Time: " + ++pulses;`,
  }],
  ["R3", "the handler isn't attached", designed, {
    "this.aboutItem.Click += new System.EventHandler(this.aboutItem_Click);":
      "",
  }],
  ["R4", "it only hides", sample, { "Application.Exit()": "Hide()" }],
  ["R4", "it tests for an answer that isn't offered", designed, {
    "== DialogResult.Yes) Close": "== DialogResult.OK) Close",
  }],
  ["R5", "Play for Go", sample, { '"Go"': '"Play"' }],
  ["R5", "the handler isn't attached", sample, {
    "        goButton.Click += PlayRound;\n": "",
  }],
  ["R5", "scissors are played as paper", sample, {
    "        return Scissors;": "        return Paper;",
  }],
  ["R5", "the pick is ignored", sample, {
    "player = PlayerPick()": "player = Rock",
  }],
  ["R6", "never the third, with nameless pictures", stacked, {
    "Next(300) % 3": "Next(300) % 2",
  }],
  ["R6", "it copies the player", sample, { "random.Next(1, 4)": "player" }],
  ["R6", "it always beats the player", sample, {
    "random.Next(1, 4)": "player % 3 + 1",
  }],
  ["R6", "it never draws", sample, {
    "random.Next(1, 4)": "(player + random.Next(2)) % 3 + 1",
  }],
  ["R6", "the same seed in every round", sample, {
    "random.Next(1, 4)": "new Random(5).Next(1, 4)",
  }],
  ["R6", "it picks only once", sample, {
    "        int computer = random.Next(1, 4);\n": "",
    "private int draws;":
      "private int draws; private int computer = new Random().Next(1, 4);",
  }],
  ["R7", "|| for &&", sample, {
    "first == Rock && second == Scissors":
      "first == Rock || second == Scissors",
  }],
  ["R7", "one pairing is left out", designed, {
    ' || me == "Paper" && it == "Rock"': "",
  }],
  ["R7", "every winner is the wrong one", sample, {
    "Beats(player, computer)": "Beats(computer, player)",
  }],
  ["R7", "the larger number wins", stacked, {
    "(mine - its + 3) % 3": "mine == its ? 0 : mine > its ? 1 : 2",
  }],
  ["R8", "one picture for two picks", sample, {
    'FromFile("scissors.png")': 'FromFile("paper.png")',
  }],
  ["R8", "both boxes show the player's pick", sample, {
    "PictureOf(computer)": "PictureOf(player)",
  }],
  ["R8", "the computer's pictures are in the wrong order", sample, {
    "PictureOf(computer)": "PictureOf(computer % 3 + 1)",
  }],
  ["R8", "the computer's picture is never set", sample, {
    "        computerPicture.Image = PictureOf(computer);\n": "",
  }],
  ["R8", "a draw leaves the last result", sample, {
    '            resultLabel.Text = "It\'s a draw.";\n': "",
  }],
  ["R8", "the wrong words for a loss", sample, {
    "The computer wins.": "You win.",
  }],
  ["R8", "the result's label is never added", sample, {
    "        Place(resultLabel, 20, 220, 340, 24);\n": "",
  }],
  ["R9", "the wrong count rises", sample, { "computerWins++": "playerWins++" }],
  ["R9", "draws aren't counted", designed, {
    "                Count(lblTies);\n": "",
  }],
  ["R9", "two labels are swapped", sample, {
    '"Player wins: " + playerWins': '"Player wins: " + computerWins',
    '"Computer wins: " + computerWins': '"Computer wins: " + playerWins',
  }],
  ["R9", "=+ for +=", sample, { "playerWins++": "playerWins =+ 1" }],
  ["R9", "the tallies are a round behind", sample, {
    [END_OF_ROUND]: "if (player != computer) drawStreak = 0;",
    "int player = PlayerPick();": "int player = PlayerPick(); ShowTallies();",
  }],
  ["R9", "the number is joined as text", designed, {
    "(int.Parse(label.Text) + 1).ToString()":
      "label.Text.Length < 6 ? label.Text + 1 : label.Text",
  }],
  ["R10", "no sound for a loss", sample, {
    '            PlaySound("groan.wav");\n': "",
  }],
  ["R10", "the cheer for a loss too", designed, {
    "Play(Properties.Resources.sound2)": "Play(Properties.Resources.sound1)",
  }],
  ["R8", "each picture is under the other's heading", sample, {
    "Place(playerPicture, 55,": "Place(playerPicture, 215,",
    "Place(computerPicture, 215,": "Place(computerPicture, 55,",
  }],
  ["R8", "each picture is in the other's group box", sample, {
    "Place(resultLabel,":
      `Controls.Remove(playerPicture); Controls.Remove(computerPicture);
      foreach (Control one in Controls) if (one.Top == 78) one.Visible = false;
      var left = new GroupBox { Text = "Player" };
      var right = new GroupBox { Text = "Computer" };
      Place(left, 50, 75, 120, 135); Place(right, 210, 75, 120, 135);
      playerPicture.Location = computerPicture.Location = new Point(5, 20);
      left.Controls.Add(computerPicture); right.Controls.Add(playerPicture);
      Place(resultLabel,`,
  }],
  ["R11", "no sound for a win", stacked, {
    "if (side == 0 && !isBoring)": "if (side < 2 && !isBoring)",
  }],
  ["R11", "the groan for a win too", sample, { '"cheer.wav"': '"groan.wav"' }],
  ["R12", "every draw plays it", sample, {
    "drawStreak >= 2": "drawStreak >= 1",
  }],
  ["R12", "only the third does", sample, {
    "drawStreak >= 2": "drawStreak > 2",
  }],
  ["R12", "a loss doesn't end the run", designed, {
    "lastWasTie = false; // after a loss": "",
  }],
  ["R12", "all draws are counted, and only the second plays", sample, {
    "drawStreak >= 2": "draws == 2",
  }],
  ["R12", "the groan for boredom", sample, { '"yawn.wav"': '"groan.wav"' }],
];
