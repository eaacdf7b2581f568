// Which value a pointer on a slider asks for.
import type { Slider } from "#engine";
import type { Area } from "./place.ts";

/** A pointer that has moved less than this many pixels is still a tap. */
const SLACK = 4;
/** This many pixels at each end of a bar count as that end, so that a thumb can reach it. */
const END = 16;

/** It holds the slider as it was when the pointer went down. */
export class PointerDrag {
  #slider: Slider;
  #start: PointerEvent;
  #hasMoved = false;

  constructor(slider: Slider, start: PointerEvent) {
    [this.#slider, this.#start] = [slider, start];
  }

  /** `box` is where the slider's `area` lies on screen. Gives nothing while this may be a tap or a scroll. */
  valueAt(event: PointerEvent, [x, y, width]: Area, box: DOMRect): number | undefined {
    const { value, min, max, drag } = this.#slider;
    const [across, up] = [event.x - this.#start.x, this.#start.y - event.y];
    const [unit, isLifted] = [box.width / width, event.type === "pointerup"];
    this.#hasMoved ||= Math.hypot(across, up) >= SLACK;
    switch (drag.type) {
      case "up":
        return this.#hasMoved ? value + (up / unit) * drag.rate : undefined;
      case "across": {
        const share = (event.x - box.left - END) / (box.width - 2 * END);
        return this.#hasMoved || isLifted ? min + share * (max - min) : undefined;
      }
      case "snap": {
        // A finger may only have come to scroll the page, so it must first move along the slider.
        const mayScroll = event.pointerType === "touch" && !drag.upright && Math.abs(across) <= Math.abs(up);
        if (mayScroll && !isLifted) return undefined;
        const point = drag.upright ? y + (event.y - box.top) / unit : x + (event.x - box.left) / unit;
        const distances = drag.stops.map((stop) => Math.abs(stop - point));
        return min + distances.indexOf(Math.min(...distances));
      }
    }
  }
}
