//! Any text gives a placed error, or inputs that read back the same from their own text.

#![no_main]

use stepstones::{Problem, read::read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for id in ["crane", "tuple", "banned", "hotel", "stones"] {
        let problem = Problem::find(id).unwrap();
        match read(problem, &text) {
            Err(error) => assert!(error.place.is_some()),
            Ok(readings) => {
                let input = &readings[0].input;
                let again = read(problem, &input.text()).expect("its own text is readable");
                assert_eq!(again[0].input.case.args(), input.case.args());
            }
        }
    }
});
