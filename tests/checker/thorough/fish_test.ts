// @ts-nocheck: Tests have no type annotations.
import { mistakes } from "../cases/fish.ts";
import { testMistakes, testOwnGame } from "../support/suite.ts";

testOwnGame("fish", ["F2"]);
testMistakes("fish", mistakes);
