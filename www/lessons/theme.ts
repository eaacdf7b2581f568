// Runs before a lesson is first painted.
import { recall } from "../lib/storage.ts";

const [root, theme] = [document.documentElement, recall("theme")];
root.classList.add("scripted");
if (theme === "light" || theme === "dark") root.dataset.theme = theme;
