// The page's one store, imported as `#store`. The parts that load on demand are given this very module.
import { connectAddress } from "./address.ts";
import { connectEditing } from "./editing.ts";
import { connectPlayer } from "./player.ts";
import { connectUndo } from "./undo.ts";
import { view } from "./view.ts";
import { rememberVisit } from "./visits.ts";

export * from "./actions.ts";
export { isInputOmitted } from "./address.ts";
export * from "./draft.ts";
export { isEditing, setEditing } from "./editing.ts";
export * from "./inputs.ts";
export * as kept from "./kept.ts";
export * from "./places.ts";
export { drawn, isPlaying, player, position, sharedView, showPicture } from "./player.ts";
export { canGo, editInput, go, type Way } from "./undo.ts";
export * from "./view.ts";

/** Opens the address, and from then on keeps all that derives from the store in step with it. */
export async function startStore(): Promise<void> {
  await connectAddress();
  connectPlayer();
  connectUndo();
  connectEditing();
  view.subscribe(rememberVisit);
}
