import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Tabs } from "../../ui/Tabs.tsx";
import { FORM_ID } from "./setting_inputs.tsx";

type Props = Record<"log" | "rules" | "settings" | "share", ComponentChildren>;

/** The four tabs of every exercise's page. Their ids are anchors that people have linked to. */
export function Panels({ log, rules, settings, share }: Props): JSX.Element {
  // Apply's anchor has opened its tab by now, and mustn't travel on in a copied address.
  useLayoutEffect(() => {
    if (location.hash !== `#${FORM_ID}`) return;
    history.replaceState(
      history.state,
      "",
      location.pathname + location.search,
    );
  }, []);
  return (
    <Tabs
      label="About this exercise"
      tabs={{
        log: { title: "What happened", content: log },
        rules: { title: "Rules", content: rules },
        settings: { title: "Settings", content: settings },
        share: { title: "Share", content: share },
      }}
    />
  );
}
