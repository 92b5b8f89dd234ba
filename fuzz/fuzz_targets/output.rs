//! See [`robot_fuzz::output`].
#![cfg_attr(fuzzing, no_main)]

robot_fuzz::target!(output);
