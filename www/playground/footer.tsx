import type { VNode } from "preact";
import { choose, isDark, problem, say } from "#store";
import { Button } from "../ui/controls.tsx";
import { DraftsFile } from "./drafts-file.tsx";

const MOON = "M20 14.5A8 8 0 0 1 9.5 4a8 8 0 1 0 10.5 10.5z";
const SUN =
  "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5";

export function Footer(): VNode {
  const [{ editorial }, dark] = [problem.value.intro, isDark.value];
  return (
    <footer>
      <div>
        <Button
          look="quiet"
          icon={dark ? SUN : MOON}
          onClick={() => choose("theme", dark ? "light" : "dark")}
        >
          {dark ? say("Light theme", "밝은 테마") : say("Dark theme", "어두운 테마")}
        </Button>
        <DraftsFile />
      </div>
      <p class="links">
        {editorial && (
          <a href={editorial} target="_blank" rel="noopener">
            {say("Kakao's editorial", "카카오 해설")}
          </a>
        )}
        <a href={say("post/en.html", "post/index.html")}>
          {say("A sample post with embedded players", "움직이는 그림을 넣은 예시 글")}
        </a>
        <a href="notices.txt">{say("Licences", "오픈 소스 라이선스")}</a>
      </p>
    </footer>
  );
}
