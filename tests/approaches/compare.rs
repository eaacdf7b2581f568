//! Races and growth charts.

use stepstones::{
    PROBLEMS, Problem,
    show::{Chart, Show},
    text::Lang,
    timeline::Run,
};

use crate::inputs::example;

#[test]
fn a_race_gives_each_lane_one_operation_at_a_step() {
    let mut race = Show::new(&example("stones"), "deque", "windows").unwrap();
    let ends = [0, 1].map(|lane| race.lanes[lane].steps());
    assert_ne!(ends[0], ends[1]);
    assert_eq!(race.steps(), ends[0].max(ends[1]));
    for step in 0..=race.steps() {
        race.seek(step);
        assert_eq!([0, 1].map(|lane| race.lanes[lane].step()), ends.map(|end| end.min(step)));
        assert_eq!(race.step_at(race.position(step)), step);
    }
}

#[test]
fn round_by_round_play_passes_the_same_stops_both_ways() {
    for problem in PROBLEMS {
        let [first, .., last] = problem.approaches else { panic!("{} has one approach", problem.id) };
        for (approach, versus) in [(first.id, ""), (first.id, last.id), (last.id, first.id)] {
            let show = Show::new(&example(problem.id), approach, versus).unwrap();
            let mut step = 0;
            while step < show.steps() {
                let next = show.stop(step, true);
                assert!(next > step && show.stop(next, false) == step, "{approach} {versus} at {step}");
                step = next;
            }
        }
    }
}

#[test]
fn the_deque_beats_the_rescan_on_falling_stones_alone() {
    let stones = Problem::find("stones").unwrap();
    let race = |recipe| Show::new(&stones.from_recipe(recipe).unwrap(), "rescan", "deque").unwrap();
    assert!(race("random:200000:1").lanes.iter().all(|lane| lane.answer.is_some()));
    let mut falling = race("falling:200000:1");
    assert!(falling.lanes[0].operations > 1e9 && falling.lanes[1].operations < 1e6);
    falling.seek(1_000_000);
    assert!(falling.caption().en.contains("finished in"), "{}", falling.caption().en);
}

#[test]
fn a_chart_reaches_the_official_size_with_the_counts_of_real_runs() {
    for problem in PROBLEMS {
        for generator in problem.generators {
            let chart = Chart::new(problem, generator.id).unwrap();
            assert_eq!(chart.sizes.last(), Some(&(generator.official_size as u32)), "{}", generator.id);
            for (&size, counts) in chart.sizes.iter().zip(&chart.counts).filter(|(size, _)| **size <= 200) {
                let input = problem.generate(generator, size as usize, 1).unwrap();
                for (approach, &count) in problem.approaches.iter().zip(counts).filter(|(_, n)| **n < 1e6) {
                    let run = Run::new(input.clone(), approach);
                    let is_right = run.is_blocked() || f64::from(run.steps()) == count;
                    assert!(is_right, "{} on {}:{size}", approach.id, generator.id);
                }
            }
            let mut show = Show::of_chart(chart);
            show.seek(u32::MAX);
            let scene = show.scene(show.frame(360.0, None, Lang::Ko));
            let mut points =
                scene.groups.iter().flat_map(|group| &group.shapes).flat_map(|shape| &shape.points);
            assert!(points.all(|point| (0.0..=360.0).contains(point)), "{}", generator.id);
        }
    }
}
