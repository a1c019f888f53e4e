// Turns a setting's description into the zod schema that checks its text.
import * as z from "zod/mini";
import {
  type Field,
  highestValue,
  type NumberField,
  type Setting,
  type Settings,
} from "../engine/settings.ts";

/** A bare name, as in `?wind`, means on. */
export const switchSchema = z.stringbool({
  truthy: ["", "on", "1", "true", "yes", "y"],
  falsy: ["off", "0", "false", "no", "n"],
});

/** `earlier` holds the settings listed before this one, on which its range may depend. */
export function schemaFor(
  field: Field,
  earlier: Settings,
): z.ZodMiniType<Setting> {
  if (field.kind === "switch") return switchSchema;
  if (field.kind === "choice") {
    const spelledAs = (text: string): string =>
      field.options.find((option) =>
        option.toLowerCase() === text.toLowerCase()
      ) ?? text;
    return z.pipe(
      z.pipe(z.string(), z.transform(spelledAs)),
      z.enum(field.options),
    );
  }
  const whole = z.string().check(
    z.regex(/^\+?\d+(\.0*)?$/),
    z.refine((text) => !couldBeThousands(text, field)),
  );
  return z.pipe(
    z.pipe(whole, z.transform(Number)),
    z.number().check(z.gte(field.min), z.lte(highestValue(field, earlier))),
  );
}

/** "1.000" is a thousand in much of the world, so it isn't guessed at where either would do. */
function couldBeThousands(text: string, { max }: NumberField): boolean {
  return /^[1-9]\d{0,2}\.000$/.test(text) && Number(text) * 1000 <= max;
}

export function describeAccepted(field: Field, earlier: Settings): string {
  if (field.kind === "switch") return "on or off";
  if (field.kind === "choice") return `one of ${field.options.join(", ")}`;
  const range = `a whole number from ${field.min} to ${
    highestValue(field, earlier)
  }`;
  return field.cap ? `${range} (${field.cap.reason})` : range;
}
