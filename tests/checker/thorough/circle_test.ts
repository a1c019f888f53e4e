// @ts-nocheck: Tests have no type annotations.
import { correct, mistakes } from "../cases/circle.ts";
import {
  testCorrectPrograms,
  testMistakes,
  testOwnGame,
} from "../support/suite.ts";

testCorrectPrograms("circle", correct);
testOwnGame("circle");
testMistakes("circle", mistakes);
