// The choices of what the picture shows: an approach, two of them, or a chart.
import type { VNode } from "preact";
import {
  change,
  codeLanguage,
  isChart,
  isReadyRace,
  player,
  problem,
  rivalsOf,
  say,
  showPicture,
  showRace,
  view,
} from "#store";
import { Button, Options, Select } from "../ui/controls.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";

interface ApproachMenuProps {
  attribute: "approach" | "versus";
  label: string;
  /** A word before the name. */
  lead?: string;
}

function ApproachMenu({ attribute, label, lead }: ApproachMenuProps): VNode {
  const { approaches } = problem.value;
  const chosen = approaches.find(({ id }) => id === view.value[attribute]?.trim().toLowerCase());
  const name = chosen ? say(chosen.name) : say("Choose one", "고르기");
  const face = (
    <span>
      {lead && <small>{lead} </small>}
      {name}
    </span>
  );
  return (
    <Menu label={`${label}: ${name}`} face={face}>
      {approaches.map(({ id, name, about }) => (
        <MenuItem
          key={id}
          name={say(name)}
          aside={about.time}
          isChosen={id === chosen?.id}
          choose={() => change({ [attribute]: id })}
        />
      ))}
    </Menu>
  );
}

async function toggleCode(): Promise<void> {
  change({ code: view.value.code === undefined ? codeLanguage.value : undefined }, "replace");
  await player.ready;
  // On a phone the code opens under the picture.
  if (view.value.code && player.getBoundingClientRect().bottom > innerHeight + 100) player.scrollIntoView();
}

function CodeButton(): VNode {
  return (
    <Button aria-pressed={view.value.code !== undefined} onClick={toggleCode}>
      {say("Code", "코드")}
    </Button>
  );
}

export function WatchToolbar(): VNode {
  const [approach, firstIdea] = [say("Approach", "풀이"), say("First idea", "처음 떠오르는 풀이")];
  const isFirstIdea = view.value.approach === problem.value.intro.firstIdea;
  return (
    <div class="toolbar">
      <ApproachMenu
        attribute="approach"
        label={isFirstIdea ? `${approach}: ${firstIdea}` : approach}
        lead={isFirstIdea ? firstIdea : approach}
      />
      <CodeButton />
    </div>
  );
}

/** Over the picture. The lanes name their approaches, so the menus for those can wait under it. */
export function CompareToolbar(): VNode {
  const { recipe } = view.value;
  const race = () => change({ chart: undefined, ...rivalsOf(view.value) });
  const chart = () => change({ chart: recipe?.split(":")[0] ?? problem.value.generators[0]?.id });
  const options = [
    { label: say("Race", "나란히 실행"), isChosen: !isChart.value, choose: race },
    { label: say("Growth chart", "크기별 그래프"), isChosen: isChart.value, choose: chart },
  ];
  return (
    <div class="toolbar">
      <Options look="segments" options={options} />
    </div>
  );
}

export function Rivals(): VNode {
  const { generators } = problem.value;
  return isChart.value ? (
    <div class="toolbar rivals">
      <Select
        label={say("Kind of data", "입력 종류")}
        value={view.value.chart || (generators[0]?.id ?? "")}
        options={generators.map(({ id, name }) => [id, say(name)])}
        onChoose={(chart) => change({ chart })}
      />
    </div>
  ) : (
    <div class="toolbar rivals">
      <ApproachMenu attribute="approach" label={say("First approach", "첫 번째 풀이")} />
      <span class="muted">vs</span>
      <ApproachMenu attribute="versus" label={say("Second approach", "두 번째 풀이")} />
      <CodeButton />
    </div>
  );
}

/** The reader's own input may be too small to tell two approaches apart. */
export function RaceOffer(): VNode | null {
  const { race } = problem.value.intro;
  const take = (): void => {
    showRace({ ...view.value, recipe: race.recipe });
    showPicture(true);
  };
  return isChart.value || isReadyRace(view.value) ? null : (
    <Button onClick={take}>{say("Race on our test input", "비교용 입력으로 보기")}</Button>
  );
}
