//! See [`robot_fuzz::parse`].
#![cfg_attr(fuzzing, no_main)]

robot_fuzz::target!(parse);
