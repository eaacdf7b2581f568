//! What the playground opens on.

use crate::{problems::TOOLS, read::read, show::Show};

#[test]
fn the_opening_race_is_short_and_the_first_idea_clearly_loses() {
    for tools in TOOLS {
        let (problem, first, (rival, recipe)) = (tools.problem, tools.intro.first_idea, tools.intro.race);
        let show = Show::new(&problem.from_recipe(recipe).unwrap(), first.id, rival.id).unwrap();
        let (slow, fast) = (show.lanes[0].operations, show.lanes[1].operations);
        // Both of the tuple's approaches read each number once, so no input parts them by more than a step.
        let least = if problem.id == "tuple" { fast + 1.0 } else { 3.0 * fast };
        assert!((least..4000.0).contains(&slow), "{}: {slow} against {fast}", problem.id);
    }
}

#[test]
fn a_first_idea_gives_no_better_one_away() {
    let spoilers = [
        ("crane", ["stack", "스택"].as_slice()),
        ("tuple", &["count", "frequen", "개수", "빈도"]),
        ("banned", &["bitmask", "비트마스크"]),
        ("hotel", &["pointer", "union", "compress", "shortcut", "포인터", "유니온", "압축", "지름길"]),
        ("stones", &["window", "largest", "deque", "binary", "구간", "최댓값", "가장 큰", "덱", "이분"]),
    ];
    for tools in TOOLS {
        let (problem, first, teaching) = (tools.problem, tools.intro.first_idea, &tools.intro.teaching);
        let mut shown = format!("{:?}", [first.name, first.about.idea, first.about.limits]);
        shown.extend(teaching.iter().map(|it| format!("{:?}", it.name)));
        for text in problem.examples.iter().copied().chain(teaching.iter().map(|it| it.input)) {
            let mut show = Show::new(&read(problem, text).unwrap()[0].input, first.id, "").unwrap();
            for step in 0..=show.steps() {
                show.seek(step);
                shown += &format!("{:?}", show.caption());
            }
        }
        let (_, words) = spoilers.iter().find(|(id, _)| *id == problem.id).expect("its spoilers are listed");
        for word in *words {
            assert!(!shown.to_lowercase().contains(word), "{} says {word}", first.id);
        }
    }
}
