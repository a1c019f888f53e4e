import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Exercise } from "../../../engine/exercise.ts";
import {
  formFields,
  type Variant,
  variantPath,
  variantQuery,
} from "../../../engine/links.ts";
import { type Field, withDefaults } from "../../../engine/settings.ts";
import { Live } from "../../ui/Live.tsx";
import { Choice, FORM_ID, HiddenFields, NumberBox } from "./setting_inputs.tsx";
import { SkipList } from "./SkipList.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";

type Texts = Record<string, string>;

interface Props {
  exercise: Exercise;
  variant: Variant;
  /** The seed of the game on show, for when the variant states none. */
  drawnSeed?: number;
  /** Settings that the page shows elsewhere, tied to this form by its id. */
  omit?: string[];
  /** What was typed and why it was refused, by setting. */
  errors?: Record<string, { given: string; message: string }>;
  /** An example is on show, so nothing may be applied. */
  isLocked?: boolean;
  /** What has been typed but not applied, by setting. */
  drafts?: Texts;
  onDrafts?(drafts: Texts): void;
}

/** A plain form: the server checks it with the query's own schema, and redirects to the variant. */
export function SettingsForm(
  {
    exercise,
    variant,
    drawnSeed,
    omit = [],
    errors = {},
    isLocked,
    drafts = {},
    onDrafts,
  }: Props,
): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const fields = Object.entries(formFields(exercise)).filter(([name]) =>
    !omit.includes(name)
  );
  const query = variantQuery(exercise, variant);
  const action = `/${exercise.slug}/settings`;
  // The redirect keeps this anchor, so the next page opens on the form. An embedded page has none.
  const anchor = variant.embed ? "" : `#${FORM_ID}`;
  const defaults = variantPath(exercise, {
    ...variant,
    settings: withDefaults(exercise.fields),
    stated: [],
    skip: [],
  });

  /** What the link doesn't state is sent empty, so that Apply doesn't make it bind. */
  function appliedText(name: string, field: Field): string {
    return query[name] ?? (field.kind === "switch" ? "off" : "");
  }

  function defaultText(name: string): string | undefined {
    const others = { ...variant.settings, [name]: undefined };
    return withDefaults(exercise.fields, others)[name]?.toString();
  }

  function readDrafts(): void {
    const typed = new FormData(form.current!);
    const changed = fields.flatMap(([name, field]) => {
      // A switch that is off isn't sent at all.
      const text = String(typed.get(name) ?? "off");
      return text === appliedText(name, field) ? [] : [[name, text]];
    });
    const skip = typed.getAll("skip").join();
    if (skip !== (query.skip ?? "")) changed.push(["skip", skip]);
    onDrafts?.(Object.fromEntries(changed));
  }
  // This finds what was typed before the scripts came, and drops a draft that has become the setting.
  useLayoutEffect(readDrafts, [JSON.stringify(query)]);

  return (
    <form
      ref={form}
      class="settings"
      id={FORM_ID}
      action={action + anchor}
      autocomplete="off"
      onInput={readDrafts}
    >
      <HiddenFields values={{ code: query.code, embed: query.embed }} />
      {fields.some(([name]) => defaultText(name)) && (
        <p class="empty">
          Type a number, even the grey default, to state it in your links, or
          empty its box to leave it out. Programs are held only to stated sizes
          and counts.
        </p>
      )}
      {fields.map(([name, field]) => {
        const text = errors[name]?.given ?? drafts[name] ??
          appliedText(name, field);
        return (
          <div key={name} class={`field ${field.kind}-field`}>
            {field.kind === "number"
              ? (
                <NumberBox
                  name={name}
                  field={field}
                  text={text}
                  placeholder={defaultText(name)}
                  isInvalid={name in errors}
                />
              )
              : (
                <Choice
                  name={name}
                  field={field}
                  text={errors[name] ? appliedText(name, field) : text}
                  isStated={variant.stated?.includes(name)}
                />
              )}
            {name in drafts && <small class="unapplied">Not applied yet</small>}
            {errors[name] && (
              <p class="error" id={`${name}-error`}>{errors[name].message}</p>
            )}
          </div>
        );
      })}
      <div class="field skip-field">
        <SkipList exercise={exercise} variant={variant} draft={drafts.skip} />
        {"skip" in drafts && <small class="unapplied">Not applied yet</small>}
        {errors.skip && <p class="error">{errors.skip.message}</p>}
      </div>
      <div class="form-end">
        <button type="submit" class="primary" disabled={isLocked}>Apply</button>
        {isLocked && (
          <span key="locked">Go back to your game to apply settings.</span>
        )}
        <a
          href={defaults.replace(/^[^?]*/, action) + anchor}
        >
          Back to the defaults
        </a>
        {drawnSeed !== undefined && (
          <span>
            This game's seed is{" "}
            <code data-seed="" {...UNTRANSLATED}>
              <Live text={drawnSeed} />
            </code>
          </span>
        )}
      </div>
    </form>
  );
}
