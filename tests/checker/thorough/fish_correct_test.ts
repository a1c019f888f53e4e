// @ts-nocheck: Tests have no type annotations.
import { correct } from "../cases/fish.ts";
import { testCorrectPrograms } from "../support/suite.ts";

testCorrectPrograms("fish", correct);
