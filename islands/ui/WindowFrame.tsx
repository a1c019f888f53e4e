import type { ComponentChildren, JSX, Ref } from "preact";

interface TitleBarProps {
  title: string;
  /** For `aria-labelledby`. */
  id?: string;
  children?: ComponentChildren;
}

export function TitleBar({ title, id, children }: TitleBarProps): JSX.Element {
  return (
    <div class="title-bar">
      <span class="title" id={id}>{title}</span>
      {children}
    </div>
  );
}

interface WindowFrameProps {
  frameRef: Ref<HTMLElement>;
  title: string;
  /** True once it takes input. */
  ready: boolean;
  hidden?: boolean;
  class: string;
  status?: string;
  children: ComponentChildren;
}

/** An exercise's own window. */
export function WindowFrame(props: WindowFrameProps): JSX.Element {
  return (
    <section
      ref={props.frameRef}
      class={`window ${props.class}`}
      aria-label={`${props.title} window`}
      data-stage=""
      data-ready={props.ready ? "" : undefined}
      hidden={props.hidden}
      tabIndex={-1}
    >
      <TitleBar title={props.title}>
        {props.status && (
          <span class="status" key={props.status}>{props.status}</span>
        )}
      </TitleBar>
      {props.children}
    </section>
  );
}
