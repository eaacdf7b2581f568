// What an author's own site may be built with. Each serves a file from another folder, at another address.
import type { Text } from "#engine";
import { text } from "../lib/words.ts";

export interface Builder {
  name: Text;
  /** Where a file goes, to complete “Put it in …”. */
  folder: Text;
  /** The file's address in a post, as markup. It holds on list pages too, and on a site under a sub-path. */
  address(file: string): string;
  /** What must be done once before a post can hold HTML. */
  setUp?: Text;
}

export const BUILDERS = {
  plain: {
    name: text("HTML", "HTML"),
    folder: text("the same folder as your page's HTML file", "글의 HTML 파일과 같은 폴더"),
    address: (file) => file,
  },
  jekyll: {
    name: text("Jekyll", "Jekyll"),
    folder: text("the folder assets/, beside _config.yml", "_config.yml 옆의 assets/ 폴더"),
    address: (file) => `{{ '/assets/${file}' | relative_url }}`,
  },
  hugo: {
    name: text("Hugo", "Hugo"),
    folder: text("the folder static/, beside content/", "content/ 옆의 static/ 폴더"),
    // A post cannot call relURL, but it can ask for the home page's address.
    address: (file) => `{{< relref "/" >}}${file}`,
    setUp: text(
      "Hugo drops HTML until hugo.toml has unsafe = true under [markup.goldmark.renderer].",
      "hugo.toml의 [markup.goldmark.renderer] 아래에 unsafe = true를 적어야 Hugo가 HTML을 지우지 않습니다.",
    ),
  },
} satisfies Record<string, Builder>;
