//! See [`robot_fuzz::validate`].
#![cfg_attr(fuzzing, no_main)]

robot_fuzz::target!(validate);
