//! Races and growth charts.

use crate::{
    Problem,
    problems::PROBLEMS,
    scene::{Form, Theme, svg},
    show::{GrowthChart, Show},
    text::{Lang, Message},
    timeline::Run,
    value::Args,
};

use super::inputs::example;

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
    assert!(falling.caption().en.contains("operations, not"), "{}", falling.caption().en);
}

#[test]
fn a_chart_reaches_the_official_size_with_the_counts_of_real_runs() {
    for problem in PROBLEMS {
        for generator in problem.generators {
            let chart = GrowthChart::new(problem, generator.id).unwrap();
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
            for group in &scene.groups {
                for shape in &group.shapes {
                    // A box's later numbers are sizes.
                    let places = if shape.form == Form::Box { &shape.points[..2] } else { &shape.points };
                    let is_inside = |at: &[f32]| {
                        (0.0..=scene.width).contains(&(group.x + at[0]))
                            && (0.0..=scene.height).contains(&(group.y + at[1]))
                    };
                    assert!(places.chunks(2).all(is_inside), "{}", generator.id);
                }
            }
        }
    }
}

#[test]
fn a_race_ends_on_why_its_loser_lost() {
    let ending = |problem, recipe, approach, versus| {
        let input = Problem::find(problem).unwrap().from_recipe(recipe).unwrap();
        let mut race = Show::new(&input, approach, versus).unwrap();
        race.seek(u32::MAX);
        race.caption().en
    };
    assert!(ending("stones", "falling:60:1", "deque", "rescan").ends_with("reads all k stones again."));
    assert!(ending("hotel", "same:60:1", "links", "pointers").ends_with("one by one."));
    assert!(ending("hotel", "chain:60:1", "links", "pointers").contains("on shortcuts"));
    assert!(ending("hotel", "same:60:1", "links", "array-scan").contains("neither saves"));
}

#[test]
fn a_race_that_passes_the_budget_says_so_in_its_caption_and_its_lanes() {
    let hotel = Problem::find("hotel").unwrap();
    let huge = hotel.input((10_u64.pow(12), vec![1_u64; 6000]).into_args()).unwrap();
    let crowded = hotel.from_recipe("same:6000:1").unwrap();
    let races = [
        (&crowded, "array-scan", "pointers", 1),
        (&crowded, "pointers", "links", 1),
        (&crowded, "array-scan", "links", 2),
        (&huge, "map-scan", "links", 1),
    ];
    for (input, approach, versus, stopped) in races {
        let mut race = Show::new(input, approach, versus).unwrap();
        for (step, stopped) in [(race.steps() - 1, 0), (race.steps(), stopped)] {
            race.seek(step);
            let Message { en, ko } = race.caption();
            assert_eq!(
                [en.contains("our limit of 16,000,000"), ko.contains("한도")],
                [stopped > 0; 2],
                "{en}"
            );
            let picture = svg::paint(&race.scene(race.frame(360.0, None, Lang::En)), Theme::Light, 1.0, "");
            assert_eq!(picture.matches("stopped at 16,000,000").count(), stopped, "{approach} {versus}");
        }
    }
}

#[test]
fn a_race_fits_a_phone_either_way_up_without_shrinking() {
    let race = Show::new(&example("stones"), "deque", "windows").unwrap();
    for (width, height) in
        [(340.0, 590.0), (340.0, 412.0), (374.0, 450.0), (720.0, 290.0), (600.0, 700.0), (1000.0, 440.0)]
    {
        let frame = race.frame(width, Some(height), Lang::En);
        assert_eq!(race.scene(frame).height, frame.height);
        assert!(frame.zoom >= 1.0 && frame.height * frame.zoom <= height + 0.01, "{frame:?}");
    }
}

#[test]
fn a_race_keeps_its_dolls_on_a_short_phone_and_its_answer_in_a_frame_that_is_a_little_short() {
    let mut race = Show::new(&example("crane"), "scan", "columns").unwrap();
    let mut picture = |step: u32, height: f32| {
        race.seek(step);
        svg::paint(&race.scene(race.frame(356.0, Some(height), Lang::En)), Theme::Light, 1.0, "")
    };
    // Both lanes name their columns, which a miniature would not.
    assert_eq!(picture(0, 400.0).matches(">col 5<").count(), 2);
    assert!(picture(u32::MAX, 500.0).contains("Answer"));
}

#[test]
fn an_approach_that_is_out_of_memory_has_a_key_but_no_marker_on_the_chart() {
    let mut show = Show::of_chart(GrowthChart::new(Problem::find("hotel").unwrap(), "scattered").unwrap());
    show.seek(u32::MAX);
    let scene = show.scene(show.frame(360.0, None, Lang::En));
    let discs = |number: &str| {
        let numbers = scene.groups.iter().filter_map(|group| group.shapes.get(1));
        numbers.filter(|shape| matches!(&shape.form, Form::Text(label) if label.text == number)).count()
    };
    assert_eq!(["1", "2", "3", "4"].map(discs), [1, 1, 2, 2]);
}
