interface Handlers {
  onSubmit(event: SubmitEvent): void;
  onClick(event: MouseEvent): void;
}

/**
 * A form's handlers that call `submit` instead of sending it. A frame without `allow-forms` fires
 * no submit event, but its button is still clicked, by Enter too.
 */
export function submitting(
  submit: (form: HTMLFormElement, button?: HTMLButtonElement) => void,
): Handlers {
  function handle(event: Event, button?: HTMLButtonElement): void {
    event.preventDefault();
    submit(event.currentTarget as HTMLFormElement, button);
  }
  return {
    onSubmit: handle,
    onClick(event: MouseEvent): void {
      const button = (event.target as Element).closest("button");
      if (button?.type === "submit") handle(event, button);
    },
  };
}
