/**
 * Offers what is pasted or dropped into a field, before the field joins its lines. The handler says whether it took it.
 * @param {Element} field
 * @param {(text: string) => boolean} handler
 */
export function onPaste(field, handler) {
  const stopped = new AbortController();
  const { signal } = stopped;
  /**
   * @param {Event} event
   * @param {string | null | undefined} text
   */
  const offer = (event, text) => {
    if (text && handler(text.normalize())) event.preventDefault();
  };
  /** @param {Event} event */
  const pasted = (event) => event instanceof ClipboardEvent && offer(event, event.clipboardData?.getData("text/plain"));
  /** @param {Event} event */
  const dropped = (event) => event instanceof DragEvent && offer(event, event.dataTransfer?.getData("text/plain"));
  /**
   * A phone's keyboard pastes by typing everything at once.
   * @param {Event} event
   */
  const typed = (event) => event instanceof InputEvent && /[\n\t]/.test(event.data ?? "") && offer(event, event.data);
  field.addEventListener("paste", pasted, { signal });
  field.addEventListener("drop", dropped, { signal });
  field.addEventListener("beforeinput", typed, { signal });
  return () => stopped.abort();
}
