// The checker's part of the playground's first load. Everything else is fetched when the view opens.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say } from "#store";
import { siteFile } from "../lib/load.ts";
import { text } from "../lib/words.ts";
import { Failure, Part } from "../ui/part.tsx";
import { megabytes } from "./download.ts";

/** All that the view loads before it shows. */
const VIEW_FILES = ["check/view.js", "tools.js", "check/javascript.js"];

const NEEDS_SERVER = text(
  "The checker needs a web server, and this page was opened as a file. Run “npm start” and open the address that it prints. The other views work as they are.",
  "파일로 연 페이지에서는 웹 서버가 없어 코드를 검사할 수 없습니다. “npm start”를 실행하고 표시되는 주소로 접속해 주세요. 다른 화면은 지금도 쓸 수 있습니다.",
);

const checker = new Part("check/view.js");
const isFromDisk = location.protocol === "file:";

export function CheckPlace(): VNode {
  useLayoutEffect(() => void (isFromDisk || checker.request()), []);
  const [Checker, failure] = [checker.component.value, checker.failure.value];
  if (Checker) return <Checker />;
  if (failure) return <Failure failure={failure} retry={() => checker.request()} />;
  const size = megabytes(VIEW_FILES.reduce((sum, name) => sum + siteFile(name).size, 0));
  return (
    <div class="card stack">
      <p role="status">
        {isFromDisk
          ? say(NEEDS_SERVER)
          : say(`Loading the editor (${size})…`, `편집기를 불러오는 중 (${size})…`)}
      </p>
      {!isFromDisk && <progress aria-hidden="true" />}
    </div>
  );
}
