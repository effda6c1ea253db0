const NEAR_END_PX = 24;

/** Follows the newest text, until the reader scrolls up. Then `marker`, a button, is shown. */
export class KeptScroll {
  #view;
  #marker;
  #following = true;
  #lastTop = 0;

  /** `view` scrolls; `content` is the element inside it that grows. */
  constructor(view, content, marker) {
    this.#view = view;
    this.#marker = marker;
    marker.addEventListener("click", () => this.toEnd());
    view.addEventListener("scroll", () => this.#scrolled(), { passive: true });
    // A keyboard that opens, or a picture that loads, must not hide the newest message.
    const resized = new ResizeObserver(() => this.#follow());
    resized.observe(view);
    resized.observe(content);
  }

  /** Call it after adding text that the reader has not seen. */
  added() {
    this.#follow();
    if (!this.#following) this.#marker.hidden = false;
  }

  toEnd() {
    this.#following = true;
    this.#marker.hidden = true;
    this.#view.scrollTop = this.#view.scrollHeight;
    this.#lastTop = this.#view.scrollTop;
  }

  #follow() {
    // The scroll event comes a frame late, by when new text would have pulled the view back.
    this.#scrolled();
    if (this.#following) this.toEnd();
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#view;
    const fromEnd = scrollHeight - scrollTop - clientHeight;
    if (scrollTop < this.#lastTop && fromEnd > 1) {
      this.#following = false;
    } else if (fromEnd <= 1 || (scrollTop > this.#lastTop && fromEnd < NEAR_END_PX)) {
      this.#following = true;
      this.#marker.hidden = true;
    }
    this.#lastTop = scrollTop;
  }
}
